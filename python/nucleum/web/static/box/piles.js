// The piles as the owner should see them: the file, with the edits that are on their way to it.

/** @import { Effect } from "../shared/faces.js" */
/** @import { Face } from "./editor.js" */
/** @import { Edit } from "./outbox.js" */
/** @typedef {"yours" | "saving" | "known" | "partly known" | "stand-in" | "absent"} Status */
/** @typedef {{name: string, face: Face, status: Status, unsure: string[]}} Piece */
/** @typedef {{title: string, kind: string, table: string[], unnamed: boolean, pieces: Piece[], section: string, label: string, guidance: string}} Pile */
/** @typedef {{exists: boolean, piles: Pile[], effects: Record<string, Effect>}} View */

/** @param {Pile} pile @param {Edit[]} edits @returns {Pile} */
export function withEdits(pile, edits) {
  const pieces = [...pile.pieces];
  for (const { name, face, verb } of edits.filter((edit) => edit.pile === pile.title)) {
    const place = pieces.findIndex((piece) => piece.name === name);
    /** @type {Piece} */
    const piece = { name: name ?? face.ends?.join("-") ?? "", face, status: "saving", unsure: [] };
    if (place < 0) pieces.push(piece);
    else if (verb === "enter") pieces[place] = piece;
    else pieces[place] = { ...piece, status: verb === "remove" ? "absent" : "stand-in" };
  }
  return { ...pile, pieces };
}

/** @param {Piece} piece */
export function isEntered({ status }) {
  return status === "yours" || status === "saving";
}

/** How many pieces have been entered, how many others are known, and all. @param {Pile[]} piles */
export function progress(...piles) {
  const pieces = piles.flatMap((pile) => pile.pieces).filter(({ status }) => status !== "absent");
  // An unnamed piece that is being saved will take another's place.
  const all = pieces.filter(({ name }) => name).length;
  const entered = Math.min(all, pieces.filter(isEntered).length);
  const known = Math.min(all - entered, pieces.filter(({ status }) => status === "known").length);
  return { entered, known, unknown: all - entered - known, all };
}

/** What copies of a piece share. A tile is the same either way round. @param {Face} face */
export function identity(face) {
  /** @type {string[] | undefined} */
  const halves = face.halves;
  if (halves) return String(halves.map((half, side) => `${half}/${face.colors[side]}`).sort());
  const sorted = { ...face, benefit: face.benefit?.toSorted() };
  return JSON.stringify(sorted, Object.keys(sorted).sort());
}

/** The entered pieces that show this face, or for a city its number. @param {Pile} pile @param {Face} face */
export function copiesOf(pile, face) {
  if (pile.kind === "cities") return pile.pieces.filter((city) => city.face.number === face.number);
  const same = pile.pieces.filter((piece) => identity(piece.face) === identity(face));
  return pile.unnamed ? same.filter(isEntered) : [];
}

/** The named piece to look at after this one: the unknown first. @param {Pile} pile @param {string | null} after */
export function nextPiece({ pieces }, after) {
  const start = pieces.findIndex(({ name }) => name === after) + 1;
  const round = [...pieces.slice(start), ...pieces.slice(0, start)];
  return (
    round.find(({ status }) => status === "stand-in" || status === "partly known") ??
    round.find(({ status }) => status === "known")
  );
}

/** Another pile of the same map. @param {Pile[]} piles @param {Pile} pile @param {string} kind */
export function onMap(piles, pile, kind) {
  return piles.find((other) => other.kind === kind && other.table[1] === pile.table[1]);
}
