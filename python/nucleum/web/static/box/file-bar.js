// The file: which one it is, whether all is saved, and sharing it.

import { api, download } from "../shared/api.js";
import { button, dialog, h, toast } from "../shared/dom.js";

/** @import { Outbox } from "./outbox.js" */

const MOST_BYTES = 750_000;

/** @param {string} file */
function openFile(file) {
  location.search = `?${new URLSearchParams({ file })}`;
}

/** @param {Outbox} outbox */
export function savedState(outbox) {
  const waiting = outbox.waiting().length;
  const kept = waiting ? ` This browser keeps ${waiting} unsaved, and tries again.` : "";
  if (outbox.fault) return h("span", { class: "warning" }, outbox.fault + kept);
  if (waiting) return `Saving ${waiting}…`;
  return outbox.view?.exists ? `All saved in ${outbox.file}` : `Entries go to ${outbox.file}`;
}

/** @param {Outbox} outbox @param {string[]} files */
export function fileButtons(outbox, files) {
  const picker = h("input", { type: "file", accept: ".toml", hidden: true, onchange: mergePicked });
  async function mergePicked() {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await merge(outbox, file);
  }
  return [
    button("Play and share", () => share(outbox)),
    button("Merge a file…", () => picker.click()),
    button("Other file…", () => chooseFile(outbox.file, files)),
    picker,
  ];
}

/** @param {Outbox} outbox */
function share({ file, address, view }) {
  if (!view?.exists) return toast(`${file} is written with your first entry.`);
  const word = /^[\w.-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  const content = h(
    "div",
    { class: "stack" },
    h("p", {}, `${file} plays as it is. Stand-ins fill in for what you have not entered.`),
    h(
      "p",
      {},
      "Choose it as the components of a new game under ",
      h("a", { href: "/" }, "Play"),
      ", or in the served folder run:",
    ),
    h("code", {}, `nucleum play --components ${word}`),
    h("p", {}, "Other owners can play with it too, or merge it into their own."),
  );
  const save = button("Download", () => download(file, `${address}/download`), {
    class: "primary",
  });
  dialog("Play and share", content, h("footer", {}, save));
}

/** @param {string} current @param {string[]} files */
function chooseFile(current, files) {
  const input = h("input", { required: true, maxlength: 60, "aria-label": "Name of a new file" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = input.value.trim();
    const file = /\.toml$/i.test(typed) ? typed : `${typed}.toml`;
    if (/[/\\]/.test(file)) return toast("A file's name has no slash: it stays in the folder.");
    await api(`/api/box/files/${encodeURIComponent(file)}`);
    openFile(file);
  }
  const others = [...new Set([current, ...files])].map((file) =>
    button(file, () => openFile(file), { "aria-pressed": file === current }),
  );
  const form = h("form", { class: "row", onsubmit }, input, h("button", {}, "Start a new file"));
  dialog("Component files in the folder", h("div", { class: "stack" }, others, form));
}

/** @param {Outbox} outbox @param {File} file */
async function merge(outbox, file) {
  if (file.size > MOST_BYTES) return toast(`${file.name} is larger than the limit of 750 kB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const sent = { folder: outbox.folder, name: file.name, content };
  /** @type {{added: number, same: number, left_out: string[]}} */
  const { added, same, left_out: leftOut } = await api(`${outbox.address}/merge`, sent);
  outbox.sync();
  const items = leftOut.map((text) => h("li", {}, text));
  dialog(
    `Merged ${file.name}`,
    h("p", {}, `${added} added, ${same} as you have them, ${leftOut.length} left out.`),
    items.length > 0 && h("ul", {}, items),
  );
}
