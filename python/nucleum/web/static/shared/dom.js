// Builds elements. A string always becomes text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | {length: number, [index: number]: Child}} Child Arrays may nest. */
/**
 * Attributes. A name such as `onclick` adds a listener; false, null and undefined are left out.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(setAll(document.createElement(tag), attributes), children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(setAll(made, attributes), children);
}

/**
 * Replaces an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...flatten(children));
  return parent;
}

/**
 * As `fill`, but it keeps the nodes that look the same, which spares laying them out and painting
 * them again. The children must have no listeners.
 * @param {Element} parent
 * @param {...Child} children
 */
export function renew(parent, ...children) {
  const wanted = document.createDocumentFragment();
  wanted.append(...flatten(children));
  match(parent, wanted);
}

/** @param {Element} shown @param {ParentNode} wanted */
function match(shown, wanted) {
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [place, node] of news.entries()) {
    const old = olds[place];
    if (!old) shown.append(node);
    else if (old.isEqualNode(node)) continue;
    else if (old instanceof Element && node instanceof Element && alike(old, node))
      match(old, node);
    else old.replaceWith(node);
  }
  for (const old of olds.slice(news.length)) old.remove();
}

/** Whether they differ only in their children. @param {Element} one @param {Element} other */
function alike(one, other) {
  return one.cloneNode().isEqualNode(other.cloneNode());
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** An element that the page is known to have. @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Shows a message for a few seconds. @param {Child} message */
export function toast(message) {
  const note = h(
    "p",
    { class: "toast", onclick: (event) => event.currentTarget.remove() },
    message,
  );
  find("#toasts").append(note);
  setTimeout(() => note.remove(), 8000);
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const close = button("×", () => box.close(), { class: "quiet", "aria-label": "Close" });
  const box = h("dialog", { "aria-label": title, onclose: (event) => event.target.remove() });
  fill(box, h("header", {}, h("h2", {}, title), close), children);
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Asks before something is lost.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, yes) {
  const stay = button("Go back", () => box.close(), { autofocus: true });
  const go = button(yes, () => box.close("yes"), { class: "danger" });
  const box = dialog(title, h("p", {}, text), h("footer", {}, stay, go));
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}

/** @param {Child} child @returns {(Node | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 */
function setAll(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}
