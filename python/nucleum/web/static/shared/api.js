// Calls the server. A refusal that nobody catches is shown to the player.

import { h, toast } from "./dom.js";
import { secret } from "./secret.js";

export class Refusal extends Error {
  /** @param {number} status @param {string} type @param {string} message */
  constructor(status, type, message) {
    super(message);
    this.status = status;
    this.type = type;
  }
}

/**
 * A GET, or with a body a POST, of JSON.
 * @param {string} address
 * @param {unknown} [body]
 * @param {RequestInit} [more] such as `method` or `signal`
 * @returns {Promise<any>}
 */
export async function api(address, body, more = {}) {
  return (await request(address, body, more)).json();
}

/** As `api`, with the response unread. @param {string} address @param {unknown} body @param {RequestInit} more */
export async function request(address, body, more) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${secret()}` };
  const sent = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(address, { headers, ...sent, ...more }).catch((error) => {
    throw error.name === "AbortError" ? error : offline();
  });
  if (response.ok) return response;
  if (response.status === 413) throw new Refusal(413, "TooLarge", "That is more than 1 MiB.");
  // A proxy answers with a page of its own while the server is down.
  const { error } = await response.json().catch(() => ({}));
  throw error ? new Refusal(response.status, error.type, error.message) : offline();
}

function offline() {
  return new Refusal(0, "Offline", "The server does not answer. Is nucleum serve still running?");
}

/** Saves an answer as a file. @param {string} name @param {string} address @param {unknown} [body] */
export async function download(name, address, body) {
  const href = URL.createObjectURL(await (await request(address, body, {})).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") {
    event.preventDefault();
  }
});
