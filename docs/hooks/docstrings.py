"""A Griffe extension that prepares the package's docstrings and signatures for the reference."""

import ast
import inspect
import re

import griffe

_CITED_PAGE = re.compile(r"docs/([\w/-]+\.md)(#[\w-]+)?")
_RECORD_BASES = {"msgspec.Struct", "typing.NamedTuple"}


class Reference(griffe.Extension):
    def __init__(self) -> None:
        self._hidden: list[griffe.Object] = []
        self._linked = ""

    def on_module_members(self, *, node: object, mod: griffe.Module, **_: object) -> None:
        """Adds the names that unpack an enum, as `GREEN, WHITE = Color`, which Griffe skips."""
        for statement in node.body if isinstance(node, ast.Module) else ():
            match statement:
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Name(id=enum)):
                    kind = griffe.ExprName(enum, mod)
                    for name in map(ast.unparse, names):
                        member = griffe.Attribute(name, lineno=statement.lineno, annotation=kind)
                        mod.set_member(name, member)

    def on_package(self, *, pkg: griffe.Module, **_: object) -> None:
        # `Event` is also a name in `nucleum.rules`, and small names are often arguments.
        self._linked = "|".join(n for n in pkg.exports if n[0].isupper() and n != "Event")
        self._prepare(pkg)
        # Only now, because a subclass's signature needs the fields of its bases.
        while self._hidden:
            member = self._hidden.pop()
            member.parent.members.pop(member.name, None)

    def _prepare(self, obj: griffe.Object) -> None:
        if obj.docstring:
            text = _CITED_PAGE.sub(r"[docs/\1](../\1\2)", obj.docstring.value)
            obj.docstring.value = re.sub(f"`({self._linked})`", r"[`\1`][nucleum.\1]", text)
        if obj.is_special and obj.name != "__init__" and not obj.is_module:
            self._hidden.append(obj)
        if isinstance(obj, griffe.Class) and "__init__" not in obj.members:
            self._add_signature(obj)
        if isinstance(obj, griffe.Attribute) and obj.labels == {"instance-attribute"}:
            # How `__init__` computes it is of no use to a reader.
            obj.value = None
        if isinstance(obj, griffe.Attribute):
            obj.annotation = _bare(obj.annotation)
        for member in list(obj.members.values()):
            if not member.is_alias:
                self._prepare(member)

    def _add_signature(self, cls: griffe.Class) -> None:
        """Only `__init__` is shown as a signature, and neither `Game` nor a record has one."""
        bases = {getattr(b, "canonical_path", b) for c in (cls, *cls.mro()) for b in c.bases}
        if isinstance(new := cls.members.get("__new__"), griffe.Function):
            cls.set_member("__init__", griffe.Function("__init__", parameters=new.parameters))
        elif bases & _RECORD_BASES:
            cls.set_member("__init__", griffe.Function("__init__", parameters=self._fields(cls)))

    def _fields(self, cls: griffe.Class) -> griffe.Parameters:
        """A record's fields as parameters. Those with a docstring keep an entry of their own."""
        fields = [griffe.Parameter("self", kind=griffe.ParameterKind.positional_or_keyword)]
        for name, real in inspect.signature(griffe.dynamic_import(cls.path)).parameters.items():
            field = next(c.members[name] for c in (cls, *cls.mro()) if name in c.members)
            kind = griffe.ParameterKind[real.kind.name.lower()]
            fields.append(
                griffe.Parameter(
                    name, annotation=_bare(field.annotation), kind=kind, default=field.value
                )
            )
            if not field.has_docstring:
                self._hidden.append(field)
        return griffe.Parameters(*fields)


def _bare(annotation: str | griffe.Expr | None) -> str | griffe.Expr | None:
    """The type in `Annotated[type, ...]`."""
    if isinstance(annotation, griffe.ExprSubscript) and annotation.canonical_name == "Annotated":
        return annotation.slice.elements[0]
    return annotation
