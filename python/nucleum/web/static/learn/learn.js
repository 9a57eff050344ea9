// The screen Learn: the list of lessons, or one of them.

import { fill, find, h } from "../shared/dom.js";
import { teach } from "./lesson.js";
import { ABOUT, continueLink, firstGameButton, listLessons } from "./offer.js";
import { lessonAddress, progress } from "./progress.js";

const lessons = await listLessons();
const asked = new URLSearchParams(location.search).get("lesson");
const place = lessons.findIndex(({ key }) => key === asked);

if (place >= 0) await teach(lessons, place);
else {
  const { paths, done } = progress();
  const rows = lessons.map(({ key, title, steps }, index) => {
    const begun = paths[key]?.length > 0 && `step ${paths[key].length + 1} of ${steps}`;
    const state = done.includes(key) ? h("b", { class: "gain" }, "✓ done") : begun;
    const name = h("b", {}, `${index + 1}. ${title}`);
    return h("a", { class: "game", href: lessonAddress(key) }, name, h("span", {}, state));
  });
  const link = continueLink(lessons);
  const ways = h("div", { class: "row" }, link, firstGameButton(link ? "" : "primary"));
  const list = h("section", { class: "card stack lessons" }, h("p", {}, ABOUT), ways, rows);
  fill(find("main"), h("h1", {}, "Learn Nucleum"), list);
}
