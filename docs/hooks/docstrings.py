"""A Griffe extension that prepares the package's docstrings and signatures for the reference."""

import ast
import inspect
import re

import griffe

_CITED_PAGE = re.compile(r"docs/([\w/-]+\.md(?:#[\w-]+)?)")
_RECORD_BASES = {"msgspec.Struct", "typing.NamedTuple"}


class Reference(griffe.Extension):
    def on_module_members(self, *, node: object, mod: griffe.Module, **_: object) -> None:
        """Adds the names that unpack an enum, as `GREEN, WHITE = Color`, which Griffe skips."""
        for statement in node.body if isinstance(node, ast.Module) else ():
            match statement:
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Name(id=enum)):
                    kind = griffe.ExprName(enum, mod)
                    for name in map(ast.unparse, names):
                        member = griffe.Attribute(name, lineno=statement.lineno, annotation=kind)
                        mod.set_member(name, member)

    def on_object(self, *, obj: griffe.Object, **_: object) -> None:
        """Hides special methods, and links each page that a docstring cites."""
        if obj.is_special:
            obj.public = False
        if isinstance(obj, griffe.Attribute) and "class-attribute" not in obj.labels:
            # How `__init__` or a module computes it is of no use to a reader.
            obj.value = obj.value if isinstance(obj.value, str | griffe.ExprUnaryOp) else None
        if obj.docstring:
            obj.docstring.value = _CITED_PAGE.sub(r"[docs/\1](../\1)", obj.docstring.value)

    def on_class(self, *, cls: griffe.Class, **_: object) -> None:
        """Gives a signature to the classes that have no `__init__` in their source."""
        bases = {
            getattr(base, "canonical_path", base) for c in (cls, *cls.mro()) for base in c.bases
        }
        if "__init__" in cls.members:
            return
        if isinstance(new := cls.members.get("__new__"), griffe.Function):
            cls.set_member("__init__", griffe.Function("__init__", parameters=new.parameters))
        elif bases & _RECORD_BASES:
            cls.set_member("__init__", griffe.Function("__init__", parameters=_fields(cls)))
        if "__init__" in cls.members:
            cls["__init__"].public = False


def _fields(cls: griffe.Class) -> griffe.Parameters:
    """A record's fields as parameters. Only those with a docstring keep an entry of their own."""
    parameters = [griffe.Parameter("self", kind=griffe.ParameterKind.positional_or_keyword)]
    for name, real in inspect.signature(griffe.dynamic_import(cls.path)).parameters.items():
        field = next(c.members[name] for c in (cls, *cls.mro()) if name in c.members)
        field.public = field.has_docstring
        kind = griffe.ParameterKind[real.kind.name.lower()]
        parameters.append(
            griffe.Parameter(name, annotation=field.annotation, kind=kind, default=field.value)
        )
    return griffe.Parameters(*parameters)
