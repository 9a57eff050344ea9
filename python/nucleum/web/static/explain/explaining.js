// When the card opens: for a pointer that rests, a finger that holds, and the key E.

import { card, closeCard, isCardOpen, openCard, turnCard } from "./card.js";
import { beneath, EXPLAINED, keysOf, symbolKey, wordAt } from "./terms.js";

/** @import { Subject } from "./card.js" */

const REST_MS = 450;
/** A finger that moves further is scrolling. */
const SLIP_PX = 10;
/** A click on these does something else. */
const ACTIVE = "button, a, input, select, label, summary, .choice, .refused";
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let timer = 0;
/** Where a finger came down. @type {PointerEvent | null} */
let touch = null;
/** Whether the touch under way has opened the card, so that it must not pick too. */
let held = false;
/** What the keyboard has come to. @type {Element | null} */
let visited = null;
/** The browser's own tooltips that the card stands in for, with their words. @type {Map<Element, string>} */
const muted = new Map();

export function explainsOnHover() {
  return localStorage.getItem("explain") !== "off";
}

/** @param {boolean} [byKey] false on a screen that has another use for the key E */
export function startExplaining(byKey = true) {
  const first = { capture: true };
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && dismiss(), first);
  addEventListener("pointermove", onmove, first);
  addEventListener("pointerdown", ondown, first);
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => clearTimeout(timer));
  addEventListener("contextmenu", (event) => touch && event.preventDefault());
  addEventListener("click", onclick, first);
  addEventListener("keydown", byKey ? onkey : dismiss, first);
  addEventListener("scroll", () => visited || dismiss(), first);
  document.documentElement.addEventListener("mouseleave", () => touch || dismiss());
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(".term:focus-visible")) visit(target);
  });
}

function dismiss() {
  clearTimeout(timer);
  closeCard();
  visited?.classList.remove("visited");
  visited = null;
  for (const [element, words] of muted) setTooltip(element, words);
  muted.clear();
}

/** @param {PointerEvent} event */
function onmove(event) {
  if (event.pointerType !== "mouse") {
    if (touch && Math.hypot(event.x - touch.x, event.y - touch.y) > SLIP_PX) clearTimeout(timer);
    return;
  }
  if (event.buttons || !explainsOnHover() || !(event.target instanceof Element)) return;
  clearTimeout(timer);
  // The dock describes a lit place, and a card would hide the places that it is weighed against.
  if (event.target.matches(".spot")) return;
  timer = setTimeout(() => explainAt(event, "mouse"), isCardOpen() ? 0 : REST_MS);
  if (!event.target.closest(EXPLAINED)) return;
  for (let at = /** @type {Element | null} */ (event.target); at; at = at.parentElement) {
    if (muted.has(at) || !tooltipOf(at)) continue;
    muted.set(at, tooltipOf(at));
    setTooltip(at, "");
  }
}

/** @param {PointerEvent} event */
function ondown(event) {
  [touch, held] = [event.pointerType === "mouse" ? null : event, false];
  if (event.composedPath().includes(card)) return;
  dismiss();
  if (!touch) return;
  timer = setTimeout(() => {
    explainAt(event, "touch");
    held = isCardOpen();
  }, REST_MS);
}

/** @param {MouseEvent} event */
function onclick(event) {
  if (!(event.target instanceof Element) || !event.isTrusted) return;
  if (held) {
    held = false;
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest(ACTIVE) && !event.target.closest(".held > *")) return;
  else if (card.contains(event.target)) dismiss();
  else explainAt(event, touch ? "touch" : "mouse");
}

/** @param {MouseEvent} event @param {"mouse" | "touch"} by */
function explainAt({ x, y }, by) {
  const target = document.elementFromPoint(x, y);
  if (!target || target.closest(".help")) return closeCard();
  const [thing, word] = [target.closest(`.term, ${EXPLAINED}`), wordAt(x, y)];
  const whole = thing && subjectOf(thing);
  const half = target.closest(".half")?.querySelector(".effect [data-icon]") ?? null;
  const keys = [word?.key, symbolKey(target), symbolKey(half), ...(whole?.keys ?? [])];
  const box = whole?.box ?? word?.box ?? target.getBoundingClientRect();
  openCard({ box, keys, words: whole?.words ?? (by === "touch" ? wordsOf(target) : "") }, by);
}

/** @param {Element} thing @returns {Subject} */
function subjectOf(thing) {
  const [box, key] = [thing.getBoundingClientRect(), thing.getAttribute("data-term")];
  if (key) return { box, words: "", keys: [key] };
  const words = wordsOf(beneath(thing));
  return { box, words, keys: keysOf(beneath(thing), words) };
}

/** @param {Element | null} element @returns {string} */
function wordsOf(element) {
  return element
    ? (muted.get(element) ?? (tooltipOf(element) || wordsOf(element.parentElement)))
    : "";
}

/** @param {Element} element */
function tooltipOf(element) {
  const drawn = element instanceof SVGElement && element.querySelector(":scope > title");
  return (drawn ? drawn.textContent : element.getAttribute("title")) ?? "";
}

/** @param {Element} element @param {string} words */
function setTooltip(element, words) {
  const drawn = element instanceof SVGElement && element.querySelector(":scope > title");
  if (drawn) drawn.textContent = words;
  else element.setAttribute("title", words);
}

/** @param {KeyboardEvent} event */
function onkey(event) {
  const { key, target, ctrlKey, altKey, metaKey } = event;
  held = false;
  if (!(target instanceof Element) || target.matches("input, select")) return;
  if (document.querySelector("dialog[open]")) return;
  if (key.toLowerCase() === "e" && !(ctrlKey || altKey || metaKey)) {
    const here =
      target.closest(EXPLAINED) ??
      target.querySelector(EXPLAINED) ??
      document.querySelector(EXPLAINED);
    if (visited) turnCard();
    else if (here) visit(here);
  } else if (visited && key in ARROWS) visit(neighbour(visited, ARROWS[key]));
  else if (visited && key === "Escape") dismiss();
  else return dismiss();
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Element} thing */
function visit(thing) {
  // Enter must not pick something other than what is being read.
  const [lit, focused] = [thing.closest(".choice"), document.activeElement];
  if (lit instanceof HTMLElement) lit.focus({ preventScroll: true });
  else if (focused instanceof HTMLElement && focused !== thing) focused.blur();
  dismiss();
  visited = thing;
  thing.classList.add("visited");
  thing.scrollIntoView({ block: "nearest", inline: "nearest" });
  openCard(subjectOf(thing), "keyboard");
}

/** The nearest thing in a direction, or else the same one. @param {Element} from @param {number[]} direction */
function neighbour(from, [dx, dy]) {
  const centre = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x0, y0] = centre(from);
  let [best, least] = [from, Infinity];
  for (const thing of document.querySelectorAll(`.term, ${EXPLAINED}`)) {
    if (thing.closest(".log") || !thing.checkVisibility()) continue;
    const [x, y] = centre(thing);
    const ahead = (x - x0) * dx + (y - y0) * dy;
    const distance = ahead + 3 * Math.abs((x - x0) * dy + (y - y0) * dx);
    if (ahead > 2 && distance < least) [best, least] = [thing, distance];
  }
  return best;
}
