// How far this browser has come in the lessons.

/** @typedef {{key: string, title: string, steps: number}} Listed */
/**
 * @typedef {object} Progress
 * @property {Record<string, number[]>} paths for each lesson under way, the answer to each step so far
 * @property {string[]} done
 * @property {boolean} declined whether Play should stop offering the lessons
 */

/** @returns {Progress} */
export function progress() {
  const stored = JSON.parse(localStorage.getItem("lessons") ?? "{}");
  return { paths: {}, done: [], declined: false, ...stored };
}

/** @param {Partial<Progress>} changed */
export function remember(changed) {
  localStorage.setItem("lessons", JSON.stringify({ ...progress(), ...changed }));
}

/** @param {string} key */
export function lessonAddress(key) {
  return `/learn?lesson=${key}`;
}

/** The first lesson that is not done. @param {Listed[]} lessons */
export function nextLesson(lessons) {
  return lessons.find(({ key }) => !progress().done.includes(key));
}
