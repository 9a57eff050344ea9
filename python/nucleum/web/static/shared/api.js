// Calls the server. A refusal that nobody catches is shown to the player.

import { toast } from "./dom.js";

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
  const headers = { "content-type": "application/json" };
  const sent = body === undefined ? {} : { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(address, { ...sent, ...more }).catch((error) => {
    if (error.name === "AbortError") throw error;
    throw new Refusal(0, "Offline", "The server does not answer. Is nucleum serve still running?");
  });
  if (response.ok) return response;
  if (response.status === 413) throw new Refusal(413, "TooLarge", "That is more than 1 MiB.");
  const { error } = await response.json();
  throw new Refusal(response.status, error.type, error.message);
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) toast(event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") {
    event.preventDefault();
  }
});
