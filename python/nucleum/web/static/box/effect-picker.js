// The buttons for an effect, on a half, a Building or a Nucleum space.

import { api, Refusal } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { choice, group } from "./controls.js";
import { drawEffect, learn } from "./effects.js";

/** @import { Work } from "./editor.js" */
/** @import { Family } from "./effects.js" */

/**
 * Picks an effect: its kind, then its amount. Any other effect can be typed.
 * @param {Work} work
 * @param {string} title
 * @param {Family[]} families
 * @param {string | null} text the effect now
 * @param {(text: string, newKind: boolean) => unknown} set
 * @param {boolean} [keys]
 */
export function effectPicker(work, title, families, text, set, keys = true) {
  const chosen = families.find(({ variants }) => variants.some((one) => one.text === text));
  /** @param {string} picked @param {boolean} newKind */
  function pick(picked, newKind) {
    work.type({ typed: undefined });
    set(picked, newKind);
  }
  const kinds = families.map((family) => {
    const { label, key, variants } = family;
    const look = { label, key: keys ? key : undefined, face: drawEffect(variants[0].text) };
    return choice(label, look, family === chosen, () => pick(variants[0].text, true));
  });
  const amounts = chosen?.variants.map(({ text: label, key }) => {
    const look = { label, key: keys ? key : undefined, face: drawEffect(label), bare: true };
    return choice(label, look, label === text, () => set(label, false));
  });
  const typing = work.face.typed !== undefined;
  const other = choice("other", { label: "Other…", face: "✎" }, typing, () => {
    work.change({ typed: typing ? undefined : "" });
    document.querySelector(/** @type {"input"} */ (".typed input"))?.focus();
  });
  const hint = h("span", { class: "muted" }, text ?? "Its numbers are chosen here, if it has any.");
  const below = typing ? typedEffect(work, pick) : (amounts ?? hint);
  return [
    h("div", { class: "kinds" }, group(title, kinds, other)),
    h("div", { class: "choices amounts", role: "group", "aria-label": "Amount" }, below),
  ];
}

/** @param {Work} work @param {(text: string, newKind: boolean) => unknown} set */
function typedEffect(work, set) {
  const fault = h("span", { class: "fault", role: "alert" });
  async function use() {
    try {
      const { text, effect } = await api("/api/box/effect", { text: input.value });
      learn(text, effect);

      set(text, true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = error.message;
    }
  }
  const input = h("input", {
    value: work.face.typed,
    placeholder: "such as: 2 thaler + 1 vp",
    "aria-label": "The effect in words",
    autocapitalize: "off",
    oninput: (event) => work.type({ typed: event.target.value }),
    onkeydown(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      use();
    },
  });
  return h("span", { class: "typed row" }, input, button("Use", use), fault);
}
