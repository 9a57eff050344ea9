// The icons. Each fills 16 by 16 around the origin.

import { svg } from "./dom.js";

const INK = "#26221c";
const DISC = "M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0z";

/** Layers of a path and its colour. @type {Record<string, [string, string][]>} */
const DRAWN = {
  thaler: [
    [DISC, "#e9b528"],
    ["M-3.6-4h7.2v1.8H1V4.6H-1V-2.2H-3.6z", INK],
  ],
  workers: [
    [
      "M-2.9-4.6a2.9 2.9 0 1 0 0-.1zM-3-1.2H3L7 2 5.8 3.6 3.4 2.4 5 7.5H1.4L0 4.6-1.4 7.5H-5L-3.4 2.4-5.8 3.6-7 2z",
      "#c9814a",
    ],
  ],
  uranium: [
    ["M0-7.5L6.8-3.8V3.8L0 7.5-6.8 3.8V-3.8z", "#3fae49"],
    ["M0-7.5L6.8-3.8 0 0-6.8-3.8z", "#9be58f"],
  ],
  achievements: [
    ["M0-7.6L2.2-2.7 7.5-2.2 3.5 1.4 4.7 6.7 0 4-4.7 6.7-3.5 1.4-7.5-2.2-2.2-2.7z", "#f08c2e"],
  ],
  vp: [
    ["M-7-7H7V1Q7 5.5 0 8Q-7 5.5-7 1z", "#8153b8"],
    ["M-4-4h2.2L0 1.2 1.8-4H4L1.1 3.8H-1.1z", "#ffffff"],
  ],
  income: [["M0-7.5L7 0H3V7.5H-3V0H-7z", "#2f9e8f"]],
  potential: [
    [DISC, "#bfe3f5"],
    ["M-1-4.5h2V-1h3.5v2H1v3.5h-2V1H-4.5v-2H-1z", INK],
  ],
  technology: [
    ["M-2.8 3.5Q-2.8 1.6-4.2 0A5.2 5.2 0 1 1 4.2 0Q2.8 1.6 2.8 3.5z", "#ffe47a"],
    ["M-2.5 4.6h5v1.8L1 7.8H-1L-2.5 6.4z", INK],
  ],
  urbanize: [
    [
      "M-7.5 7.5V-1L-3.5-5 .5-1V-7.5H7.5V7.5zM-4.7 7.5h2.4V3H-4.7zM2.7-5v2h2.6v-2zM2.7-1v2h2.6v-2z",
      "#d9694f",
    ],
  ],
  industrialize: [
    [
      "M-1.6-7.6h3.2L2-5.4 3.7-4.4 5.8-5.2 7.4-2.4 5.7-1V1L7.4 2.4 5.8 5.2 3.7 4.4 2 5.4 1.6 7.6H-1.6L-2 5.4-3.7 4.4-5.8 5.2-7.4 2.4-5.7 1V-1L-7.4-2.4-5.8-5.2-3.7-4.4-2-5.4zM-2.4 0a2.4 2.4 0 1 0 0-.1z",
      "#8b98a5",
    ],
  ],
  develop: [
    ["M-7.5-1.5h15v8h-15zM0-1.5v8", "#7fb6e6"],
    ["M-1-8h2v2h2v2H1v2h-2v-2H-3v-2h2z", INK],
  ],
  contract: [
    ["M-5.5-7.5H2.5L5.5-4.5V7.5H-5.5z", "#fff8e1"],
    ["M-3-3.5H2M-3-1H3M-3 1.5H0", "none"],
    ["M.6 4.4a1.7 1.7 0 1 0 0-.1z", "#c0392b"],
  ],
  energize: [["M2.5-8L-5.5 1.5H-1L-2.5 8 5.5-2H1z", "#ffd23c"]],
  tile: [["M-7.5-4h15v8h-15zM0-4v8", "#7fb6e6"]],
  railway: [
    [
      "M-4.6-7.5h1.6v15h-1.6zM3-7.5h1.6v15H3zM-7-5.4H7v1.4H-7zM-7-.7H7V.7H-7zM-7 4H7v1.4H-7z",
      "#6b4f35",
    ],
  ],
  coal: [["M-7.5 5L-6-1-2-5.5 3.5-5 7.5 .5 6 6-1 7z", "#3a3a3a"]],
  recharge: [["M6.8 2A7 7 0 1 1 4.4-5.6L6.6-7.6V-.8H-.2L2.3-3.4A4 4 0 1 0 3.9 1.2z", "#2f9e8f"]],
  chaining: [["M-7-2H1V-6L7.5 0 1 6V2H-7z", "#2f9e8f"]],
};

/**
 * An icon as high as its line. Beside those above there are the board's: residence, factory,
 * laboratory, government, park, mine, turbine, coal_mine, plant, nucleum, bolt, boat, rubble, wild,
 * presence, and seat0 to seat3, which take the colour of the text.
 * @param {string} name
 * @param {string} [label] for screen readers; without it they skip the icon
 */
export function icon(name, label) {
  const outline = { stroke: INK, "stroke-width": 0.7, "stroke-linejoin": "round" };
  const shapes =
    DRAWN[name]?.map(([d, fill]) => svg("path", { d, fill, ...outline })) ??
    svg("use", { href: `#nucleum-${name}`, fill: "currentColor" });
  const told = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "icon", "data-icon": name, viewBox: "-8.6 -8.6 17.2 17.2", ...told },
    shapes,
  );
}
