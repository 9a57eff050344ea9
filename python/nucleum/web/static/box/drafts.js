// Faces that are half entered. Each tab keeps its own, and a new tab finds those left behind.

/** @import { Face } from "./editor.js" */
/** @typedef {{face: Face, seen: Face | null}} Draft */

export class Drafts {
  /** @param {string} folder @param {string} file */
  constructor(folder, file) {
    this.prefix = `box/${folder}/${file}/draft/`;
  }

  /** @param {string} pile @param {string | null} name @returns {Draft | null} */
  get(pile, name) {
    const key = this.#key(pile, name);
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
  }

  /** @param {string} pile @param {string | null} name @param {Draft | null} draft */
  set(pile, name, draft) {
    const key = this.#key(pile, name);
    const old = JSON.stringify(this.get(pile, name));
    sessionStorage.setItem(key, JSON.stringify(draft));
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else if (localStorage.getItem(key) === old) localStorage.removeItem(key);
  }

  /** @param {string} pile @param {string | null} name */
  #key(pile, name) {
    return this.prefix + JSON.stringify([pile, name]);
  }
}
