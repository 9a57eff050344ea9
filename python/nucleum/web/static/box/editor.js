// Edits one face: its picture, the buttons that change it, and their keys.

import { button, fill, h } from "../shared/dom.js";
import { keepingFocus } from "./focus.js";

/** @import { Child } from "../shared/dom.js" */
/**
 * The fields of an entry in a component file. While an effect is being typed, `typed` has its words.
 * @typedef {Record<string, any>} Face
 */
/**
 * What a form works on.
 * @typedef {object} Work
 * @property {Face} face
 * @property {Record<string, any>} cursor the form's own state, such as the half being entered
 * @property {(fields?: Face) => void} change sets fields, and draws the form again
 * @property {(fields: Face) => void} type sets fields, and leaves the form as it is being typed in
 */
/**
 * @typedef {object} Form
 * @property {(work: Work) => Child} picture
 * @property {(work: Work) => Child} fields
 * @property {(face: Face) => string | false} lacks what must still be entered
 * @property {(work: Work, key: string) => boolean} [press] handles a key that no button has
 */
/**
 * @typedef {object} EditorOptions
 * @property {(face: Face) => unknown} onsave gets a complete face
 * @property {(face: Face) => unknown} [onchange] gets the face after each tap
 * @property {(face: Face) => Child} [remark] what to say of a complete face
 * @property {string} [saveLabel]
 * @property {Child} [buttons] beside the one that saves
 */

/**
 * Its keys work while the focus is inside `element`.
 * @param {Form} form
 * @param {Face} face
 * @param {EditorOptions} options
 */
export function editor(form, face, options) {
  const picture = h("div", { class: "picture" });
  const fields = h("div", { class: "fields" });
  const remark = h("p", { class: "remark", "aria-live": "polite" });
  const save = button(
    [options.saveLabel ?? "Save", h("kbd", { "aria-hidden": true }, "Enter")],
    submit,
    {
      class: "primary",
      "data-id": "save",
    },
  );
  const footer = h(
    "div",
    { class: "finish" },
    remark,
    h("div", { class: "row" }, save, options.buttons),
  );
  const element = h("div", { class: "editor", tabindex: -1, onkeydown: press });
  fill(element, picture, fields, footer);

  /** @type {Work} */
  const work = {
    face,
    cursor: {},
    change(changed) {
      if (changed) set(changed);
      draw(true);
    },
    type(changed) {
      set(changed);
      draw(false);
    },
  };

  /** @param {Face} changed */
  function set(changed) {
    work.face = { ...work.face, ...changed };
    options.onchange?.(work.face);
  }

  /** @param {boolean} all */
  function draw(all) {
    keepingFocus(element, () => {
      fill(picture, form.picture(work));
      if (all) fill(fields, form.fields(work));
    });
    comment();
  }

  function lacks() {
    return work.face.typed ? "Press Use to take the effect that you typed." : form.lacks(work.face);
  }

  function comment() {
    const lacking = lacks();
    fill(remark, lacking || options.remark?.(work.face));
    save.disabled = Boolean(lacking);
  }

  function submit() {
    const { typed: _, ...face } = work.face;
    if (!lacks()) options.onsave(face);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = event.target instanceof Element ? event.target : element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.key === "Enter") {
      // Enter presses a button as usual, unless that button has just been chosen.
      if (target.matches("a, summary, select, button:not([aria-pressed=true])")) return;
      event.preventDefault();
      if (!event.repeat) submit();
      return;
    }
    if (target.matches("input:not([type=checkbox]), select")) return;
    const keyed = element.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (keyed instanceof HTMLElement) keyed.click();
    else if (!form.press?.(work, event.key)) return;
    event.preventDefault();
    if (!element.querySelector("input:focus")) element.focus({ preventScroll: true });
  }

  draw(true);
  return { element, work, press, comment };
}
