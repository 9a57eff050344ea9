// An edit stays in the browser's storage until the server has written it. Any tab may send it.

import { api, Refusal } from "../shared/api.js";

/** @import { Face } from "./editor.js" */
/** @import { View } from "./piles.js" */
/**
 * @typedef {object} Edit
 * @property {string} pile
 * @property {"enter" | "take back" | "remove"} verb
 * @property {string | null} name
 * @property {Face} face
 * @property {Face | null} seen
 * @property {number} [copy]
 */
/** @typedef {{key: string, edit: Edit, refusal?: string}} Held */

const MOST_EDITS = 64;
const RETRY_MS = 2000;

export class Outbox {
  /** The file as the server last showed it. @type {View | null} */
  view = null;
  /** Why the server did not take the last request. */
  fault = "";
  /** The piece that this tab last saw written. @type {{pile: string, name: string} | null} */
  last = null;
  #count = 0;
  #asked = false;
  #retry = 0;
  #queue = Promise.resolve();

  /** @param {string} folder @param {string} file @param {() => unknown} onchange */
  constructor(folder, file, onchange) {
    this.folder = folder;
    this.file = file;
    this.onchange = onchange;
    this.address = `/api/box/files/${encodeURIComponent(file)}`;
    this.prefix = `box/${folder}/${file}/edit/`;
    addEventListener("storage", ({ key }) => {
      // With no lock between tabs, only the one in use sends.
      if (key?.startsWith(this.prefix) && (isSecureContext || document.hasFocus())) this.sync();
    });
    addEventListener("focus", () => this.sync());
    addEventListener("beforeunload", (event) => this.waiting().length && event.preventDefault());
  }

  /** Oldest first. @returns {Held[]} */
  held() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    return keys.sort().flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
  }

  waiting() {
    return this.held().filter(({ refusal }) => !refusal);
  }

  /** @param {Edit} edit */
  add(edit) {
    const order = `${Date.now()}/${String(this.#count++).padStart(6, "0")}`;
    const key = `${this.prefix}${order}/${crypto.getRandomValues(new Uint32Array(2))}`;
    localStorage.setItem(key, JSON.stringify({ key, edit }));
    this.sync();
  }

  /** @param {string} key */
  discard(key) {
    localStorage.removeItem(key);
    this.onchange();
  }

  /** Sends what waits, and fetches the file. */
  sync() {
    if (this.#asked) return;
    this.#asked = true;
    clearTimeout(this.#retry);
    this.#inTurn(async () => {
      this.#asked = false;
      try {
        await this.#send(this.waiting().slice(0, MOST_EDITS));
        this.fault = "";
        if (this.waiting().length) this.sync();
      } catch (error) {
        // An answer that breaks off is no Refusal, and is tried again like one.
        this.fault = error instanceof Refusal ? error.message : "The server's answer broke off.";
        const offline = !(error instanceof Refusal && error.status);
        if (offline || this.waiting().length) this.#retry = setTimeout(() => this.sync(), RETRY_MS);
      }
      this.onchange();
    });
  }

  /** One request at a time, so that edits arrive in their order. @param {() => Promise<void>} work */
  #inTurn(work) {
    // Browsers give no locks to a page that came over a network by plain HTTP.
    if (isSecureContext) navigator.locks.request(this.prefix, work);
    else this.#queue = this.#queue.then(work, work);
  }

  /** @param {Held[]} batch */
  async #send(batch) {
    const sent = { folder: this.folder, edits: batch.map(({ edit }) => edit) };
    const answer = await (batch.length ? api(`${this.address}/edits`, sent) : api(this.address));
    this.view = answer;
    batch.forEach(({ key, edit }, place) => {
      const { name, refusal } = answer.outcomes[place];
      if (refusal) localStorage.setItem(key, JSON.stringify({ key, edit, refusal }));
      else localStorage.removeItem(key);
      this.last = refusal || edit.verb !== "enter" ? null : { pile: edit.pile, name };
    });
  }
}
