// Keeps what the player is asked about in sight, where the page or the boards scroll.

import { find } from "../shared/dom.js";
import { isSmall, reveal, showMap } from "./map.js";

/** What answers the present question from the dock, so that nothing else needs showing. */
const IN_THE_DOCK = ".options :is(.main, .recharge)";
/** In pixels. The page's end would jump if it followed every small dock. */
const LEAST_ROOM = 230;

/** A dock that has grown stays so up to this height, since resizing the map is slow and jumpy. */
const MOST_KEPT = 260;

let roomLeft = 0;

/** The page leaves room for the dock, whose height follows its question. @param {HTMLElement} dock */
export function makeRoomFor(dock) {
  new ResizeObserver(() => {
    measure(dock);
    dock.style.minHeight = isSmall() ? "" : `${Math.min(dock.offsetHeight, MOST_KEPT)}px`;
  }).observe(dock);
}

/** @param {Element | null} dock */
function measure(dock) {
  const room = dock && isSmall() ? dock.clientHeight + 12 : 0;
  // Setting these lays out the page again.
  if (room === roomLeft) return;
  roomLeft = room;
  find(".sheet").style.setProperty("--dock-height", `${dock?.clientHeight}px`);
  document.documentElement.style.scrollPaddingBottom = room ? `${room}px` : "";
  find("main").style.paddingBottom = room ? `${Math.max(room, LEAST_ROOM)}px` : "";
}

/** Scrolls to the hint's next step, or else to the choices that are not in the dock. */
export function showChoices() {
  const hinted = document.querySelector(".hinted");
  if (!hinted && !isSmall()) return;
  measure(document.querySelector(".dock"));
  const sheet = document.querySelector(".sheet:has(.choice)");
  show(sheet);
  // The sheet's summary is always in sight.
  if (!hinted?.closest(".summary")) show(hinted);
  if (sheet) return showMap();
  if (!isSmall() || (hinted && !hinted.closest(".options"))) return;
  show(document.querySelector(".spot.picked"));
  if (document.querySelector(".middle .choice")) return show(document.querySelector(".middle"));
  const lit = [...document.querySelectorAll(".thing.choice:not(.faint)")];
  if (document.querySelector(IN_THE_DOCK)) return;
  // The last first, so that as many as fit come into view.
  for (const each of [lit.at(-1), lit[0]]) show(each);
}

/** @param {Element | null | undefined} element */
function show(element) {
  if (element instanceof HTMLElement && element.matches(".spot")) {
    reveal(element.dataset.key?.slice("map:".length) ?? "");
    element = element.closest(".middle");
  }
  element?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
