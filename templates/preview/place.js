// The reader's place. It is kept as a distance past a topic, since a save can move every page.
import { byId, inputById, recall, remember } from "../web/scripts/dom.js";
import { desk, mark, pdf, position, scrollTo } from "./pages.js";

/** @import { Marked, Topic } from "./server.js" */
/** @typedef {{title: string, nth: number, past: number, position: number}} Place */

const A_LITTLE = 0.02; // of a page
const key = () => `rulepress preview: ${byId("game").textContent}: ${pdf.name}`;
/** @param {Topic} topic */
export const startOf = (topic) => topic.page + topic.top;
/** @param {string} title */
const called = (title) => pdf.outline.filter((topic) => topic.title === title);

/** The topic that the reader is in. */
export function topicHere() {
  const here = position() + A_LITTLE;
  const above = pdf.outline.filter((topic) => startOf(topic) <= here);
  return above.sort((one, other) => startOf(one) - startOf(other)).at(-1);
}

/** @returns {Place} */
function placeHere() {
  const [topic, here] = [topicHere(), position()];
  if (!topic) return { title: "", nth: 0, past: 0, position: here };
  const nth = called(topic.title).indexOf(topic);
  return { title: topic.title, nth, past: here - startOf(topic), position: here };
}

/** @param {Place | null} place */
function returnTo(place) {
  const topic = place && called(place.title)[place.nth];
  scrollTo(place && topic ? startOf(topic) + place.past : (place?.position ?? 0));
  showPageNumber();
}

/** Changes the pages, and then finds the place again. @param {() => void} change */
export function keepingPlace(change) {
  const [name, place] = [pdf.name, placeHere()];
  if (name) remember(key(), place);
  change();
  returnTo(name === pdf.name ? place : recall(key()));
}

/** The browser's Back then returns to where the reader was. @param {number} wanted */
export function jump(wanted) {
  history.replaceState({ name: pdf.name, place: placeHere() }, "");
  scrollTo(wanted);
  history.pushState({ name: pdf.name, place: placeHere() }, "");
}

/** @param {Marked} found */
export function jumpToMarked(found) {
  mark([found]);
  const middle = desk.clientHeight / 3 / (desk.children[found.page]?.clientHeight || 1);
  jump(found.page + (found.boxes[0]?.[1] ?? 0) - middle);
}

function showPageNumber() {
  const box = inputById("page");
  if (document.activeElement !== box) box.value = String(Math.floor(position() + A_LITTLE) + 1);
  byId("count").textContent = `of ${pdf.sizes.length}`;
}

desk.addEventListener("scroll", showPageNumber);
addEventListener("pagehide", () => pdf.name && remember(key(), placeHere()));
addEventListener("popstate", ({ state }) => state?.name === pdf.name && returnTo(state.place));
desk.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  jump(Number(event.target.dataset.to));
});
inputById("page").addEventListener("change", () => {
  const number = Number.parseInt(inputById("page").value, 10);
  if (number) jump(Math.min(number, pdf.sizes.length) - 1);
  desk.focus();
  showPageNumber();
});
