// My box: puts the page together, and draws it again whenever something has changed.

import { api } from "../shared/api.js";
import { button, fill, find, h } from "../shared/dom.js";
import { Desk } from "./desk.js";
import { Drafts } from "./drafts.js";
import { learn } from "./effects.js";
import { fileButtons, savedState } from "./file-bar.js";
import { refill } from "./focus.js";
import { guidance, KINDS } from "./kinds.js";
import { drawMap } from "./map.js";
import { Outbox } from "./outbox.js";
import { bar, pileMenu, shelves, tally } from "./overview.js";
import { copiesOf, onMap, progress, withEdits } from "./piles.js";

/** @import { Held } from "./outbox.js" */
/** @import { Pile } from "./piles.js" */

const listing = await api("/api/box/files");
const file = new URLSearchParams(location.search).get("file") ?? listing.default;
const outbox = new Outbox(listing.folder, file, received);
const drafts = new Drafts(listing.folder, file);
const desk = new Desk(find("#desk"), { outbox, drafts, piles, pile, draw });
let title = "";

function piles() {
  const edits = outbox.waiting().map(({ edit }) => edit);
  return outbox.view?.piles.map((one) => withEdits(one, edits)) ?? [];
}

function pile() {
  const all = piles();
  return all.find((one) => one.title === title) ?? all[0];
}

function received() {
  for (const [text, effect] of Object.entries(outbox.view?.effects ?? {})) learn(text, effect);
  if (outbox.view && !title) followAddress();
  desk.editor?.comment();
  draw();
}

function followAddress() {
  const named = piles().find((one) => `#${encodeURIComponent(one.title)}` === location.hash);
  const wanted = (named ?? piles()[0])?.title;
  if (!wanted || wanted === title) return;
  title = wanted;
  desk.next();
  if (!document.activeElement?.matches("select")) desk.element.focus({ preventScroll: true });
}

/** Opens a piece of any pile. @param {string} pileTitle @param {string | null} name */
function show(pileTitle, name) {
  title = pileTitle;
  location.hash = encodeURIComponent(title);
  desk.open(name);
  desk.element.focus({ preventScroll: true });
  desk.element.scrollIntoView({ block: "nearest" });
}

function draw() {
  refill(find("#saved"), savedState(outbox));
  find("main").classList.toggle("empty", !title);
  if (!title) return;
  const [all, now] = [piles(), pile()];
  const { entered, all: size } = progress(now);
  const following = entered === size && all[all.findIndex((one) => one.title === now.title) + 1];
  const href = following && `#${encodeURIComponent(following.title)}`;
  const guesses =
    now.kind === "links" && entered > 0 && now.pieces.some(({ status }) => status === "stand-in");
  refill(find("#piles"), pileMenu(all, now));
  refill(
    find("#pile"),
    h(
      "div",
      { class: "row" },
      h("h1", {}, now.title),
      h("span", { class: "muted" }, guidance(now)),
    ),
    bar(now),
    h(
      "p",
      { class: "row tally" },
      tally(now),
      following && h("a", { href }, `Next: ${following.title}`),
      guesses && button("Remove the other stand-ins", () => desk.removeStandIns()),
    ),
  );
  refill(find("#refused"), outbox.held().map(refused));
  refill(find("#last"), lastSaved(now));
  refill(find("#map"), now.table[0] === "maps" && sketch(all, now));
  const begun = (/** @type {string} */ name) => drafts.get(now.title, name) !== null;
  refill(
    find("#shelves"),
    shelves(now, desk.name, begun, (name) => show(title, name)),
  );
}

/** An edit that the server did not take stays until its owner decides. @param {Held} held */
function refused({ key, edit, refusal }) {
  if (!refusal) return null;
  const from = piles().find((one) => one.title === edit.pile);
  function reopen() {
    // In a pile that is full, the owner may have opened the wrong one.
    const into = from?.unnamed && pile().unnamed && pile().kind === from.kind ? title : edit.pile;
    const name = from?.unnamed ? null : edit.name;
    drafts.set(into, name, { face: edit.face, seen: null });
    outbox.discard(key);
    show(into, name);
  }
  return h(
    "div",
    { class: "row warning", "data-held": key },
    from && KINDS[from.kind].draw(edit.face, edit.name ?? ""),
    h("p", {}, h("b", {}, "Not saved. "), refusal),
    from && button("Open it again", reopen),
    button("Discard", () => outbox.discard(key)),
  );
}

/** @param {Pile} now */
function lastSaved(now) {
  const { pile: where, name } = outbox.last ?? {};
  const piece = now.pieces.find((one) => one.name === name && one.status === "yours");
  if (!piece || where !== now.title || !now.unnamed) return null;
  const copies = copiesOf(now, piece.face).length;
  return [
    h("span", {}, "Saved last:"),
    KINDS[now.kind].draw(piece.face, piece.name),
    copies > 1 && h("b", { class: "caution" }, `You have entered ${copies} of these.`),
    button("Change", () => show(title, piece.name), { "data-id": piece.name }),
  ];
}

/** The map, with the open piece as it is being entered. @param {Pile[]} all @param {Pile} now */
function sketch(all, now) {
  const face = desk.editor?.work.face;
  /** @param {string} kind */
  function pieces(kind) {
    const saved = onMap(all, now, kind)?.pieces ?? [];
    if (kind !== now.kind || !face) return saved;
    const name = desk.name ?? "";
    const open = saved.find((one) => one.name === name) ?? { name, status: "known", unsure: [] };
    return [...saved.filter((one) => one !== open), { ...open, face }];
  }
  const world = { cities: pieces("cities"), links: pieces("links"), lanes: pieces("lanes") };
  const lit = [desk.name ?? "", ...(face?.ends ?? face?.cities ?? [])];
  return drawMap(world, lit, (kind, name) => {
    if (kind === "cities" && ["links", "lanes"].includes(pile().kind)) desk.tapEnd(name);
    else show(onMap(piles(), pile(), kind)?.title ?? title, name);
  });
}

addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const taken =
    target.closest(".editor, dialog") || (event.key === "Enter" && target.matches("button"));
  if (!taken) desk.editor?.press(event);
});
fill(find("#files"), fileButtons(outbox, listing.files));
outbox.sync();
