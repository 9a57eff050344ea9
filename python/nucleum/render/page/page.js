"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const steps = data.steps.map(([heading, lines, scores, toggles]) => ({ heading, lines, scores, toggles }));
const last = steps.length - 1;
let current = -1;
let timer = null;

function add(parent, name, attributes = {}, text = "") {
  const inSvg = name === "svg" || parent instanceof SVGElement;
  const node = inSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.textContent = text;
  return parent.appendChild(node);
}

// The table. Drawings are markup in which every name was escaped when the page was written.
const board = byId("board");
board.setAttribute("viewBox", `0 0 ${data.size.join(" ")}`);
const depths = [0, 1, 2, 3].map(() => add(board, "g"));
const wanted = new Set();
const drawn = new Map();

function drawTable(step) {
  for (let n = Math.min(current, step) + 1; n <= Math.max(current, step); n++) {
    for (const id of steps[n].toggles) if (!wanted.delete(id)) wanted.add(id);
  }
  for (const [id, node] of drawn) {
    if (wanted.has(id)) continue;
    node.remove();
    drawn.delete(id);
  }
  for (const id of wanted) {
    if (drawn.has(id)) continue;
    const [depth, transform, drawing] = data.placements[id];
    drawn.set(id, add(depths[depth], "g", { transform }));
    drawn.get(id).innerHTML = data.drawings[drawing];
  }
}

// The chart. Each line has its own dashes and badge, so it needs no colour.
const chart = byId("chart");
const plot = { left: 30, right: 316, top: 24, bottom: 160 };
const scores = steps.flatMap((step) => step.scores);
const low = Math.floor(scores.reduce((a, b) => Math.min(a, b), 0) / 10) * 10;
const high = Math.ceil(scores.reduce((a, b) => Math.max(a, b), 10) / 10) * 10;
const xOf = (step) => plot.left + ((plot.right - plot.left) * step) / Math.max(last, 1);
const yOf = (score) => plot.bottom - ((plot.bottom - plot.top) * (score - low)) / (high - low);
const small = { "font-size": 10, fill: "#6b6355" };
add(chart, "text", { x: 0, y: 10, ...small }, "Score, if the game ended there");
const tick = Math.ceil((high - low) / 50) * 10;
for (let score = Math.ceil(low / tick) * tick; score <= high; score += tick) {
  add(chart, "path", { d: `M${plot.left} ${yOf(score)}H${plot.right}`, stroke: "#e4dbc5" });
  add(chart, "text", { x: plot.left - 4, y: yOf(score) + 3, "text-anchor": "end", ...small }, score);
}
const cursor = add(chart, "path", { id: "cursor", d: `M0 ${plot.top - 6}V${plot.bottom + 4}`, stroke: "#ff2fb3" });
const tags = data.seats.map(({ color, badge }, seat) => {
  const points = steps.map((step, n) => `${xOf(n)},${yOf(step.scores[seat])}`).join(" ");
  const dashes = ["none", "7 2", "2 2", "7 2 2 2"][seat];
  add(chart, "polyline", { points, fill: "none", stroke: color, "stroke-width": 2, "stroke-dasharray": dashes });
  const tag = add(chart, "g");
  add(tag, "g").innerHTML = badge;
  return { tag, text: add(tag, "text", { x: 10, y: 4, "font-size": 11, "font-weight": "bold", class: "score" }) };
});

function drawChart(step) {
  const now = steps[step].scores;
  cursor.setAttribute("transform", `translate(${xOf(step)} 0)`);
  let below = Infinity;
  for (const seat of [...now.keys()].sort((a, b) => now[a] - now[b] || b - a)) {
    below = Math.min(yOf(now[seat]), below - 17);
    tags[seat].y = below;
    tags[seat].text.textContent = now[seat];
  }
  const shift = Math.max(0, 9 - below);
  for (const { tag, y } of tags) tag.setAttribute("transform", `translate(${plot.right + 11} ${y + shift})`);
}

// The actions in words.
const log = byId("log");
const opensTurn = (n) => n === 0 || steps[n].heading !== steps[n - 1].heading;
let unfinished = null;
const entries = steps.map((step, n) => {
  if (opensTurn(n)) add(log, "h2", {}, step.heading);
  // The choices of one action share the line that the last of them completes.
  const entry = unfinished ?? add(log, "div", { class: "step" });
  unfinished = step.lines.length ? null : entry;
  for (const [seat, words] of step.lines) {
    const line = add(entry, "p", data.seats[seat] ? {} : { class: "follows" }, words);
    if (data.seats[seat]) add(line, "svg", { viewBox: "-9 -9 18 18" }).innerHTML = data.seats[seat].badge;
  }
  entry.onclick = () => go(n);
  return entry;
});

function drawLog(step) {
  entries[current]?.removeAttribute("aria-current");
  entries[step].setAttribute("aria-current", "step");
  const spare = Math.max(0, log.clientHeight - entries[step].offsetHeight);
  log.scrollTop = entries[step].offsetTop - spare / 2;
}

function show(wish) {
  const step = Math.min(Math.max(wish, 0), last);
  drawTable(step);
  drawChart(step);
  drawLog(step);
  current = slider.value = step;
  byId("place").textContent = `Action ${step} of ${last} \u00b7 ${steps[step].heading}`;
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function go(step) {
  pause();
  show(step);
  try {
    history.replaceState(null, "", `#${current}`);
  } catch {
    // Some browsers limit how often the address may change.
  }
}

function play() {
  if (timer !== null) return go(current);
  if (current === last) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => (current < last ? show(current + 1) : go(last)), 600);
}

// To the last action of a turn, where all of it is ringed.
function goTurn(direction) {
  let step = current + direction;
  while (step > 0 && step < last && !opensTurn(step + 1)) step += direction;
  go(step);
}

const controls = [
  ["first", "home", () => go(0)],
  ["turn-back", "arrowup", () => goTurn(-1)],
  ["back", "arrowleft", () => go(current - 1)],
  ["play", "p", play],
  ["next", "arrowright", () => go(current + 1)],
  ["turn-next", "arrowdown", () => goTurn(1)],
  ["last", "end", () => go(last)],
  ["fit", "f", () => byId("fit").setAttribute("aria-pressed", document.body.classList.toggle("fit"))],
];
for (const [id, , act] of controls) byId(id).onclick = act;
document.onkeydown = (event) => {
  const control = controls.find(([, key]) => key === event.key.toLowerCase());
  if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  control[2]();
};
const slider = byId("slider");
slider.max = last;
slider.oninput = () => go(slider.valueAsNumber);
chart.onclick = (event) => {
  const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
  go(Math.round(((x - plot.left) / (plot.right - plot.left)) * last));
};
window.onhashchange = () => show(parseInt(location.hash.slice(1), 10) || 0);
window.onhashchange();
