// The search view. Each result leads to the whole rule.
import { all, byId, fill, inputById, make } from "./dom.js";
import { plain, say } from "./game.js";
import { bestTopics, findPart } from "./topics.js";

/** @import { Topic } from "./topics.js" */

const MOST_RESULTS = 100;
const [BEFORE, EXCERPT] = [30, 120]; // letters

/** The start of a word a little before this place. @param {string} text @param {number} at */
function excerptStart(text, at) {
  if (at <= BEFORE) return 0;
  const space = text.indexOf(" ", at - BEFORE);
  return space < 0 ? at : Math.min(at, space + 1);
}

/** The end of a word, unless none is near. @param {string} text @param {number} start */
function excerptEnd(text, start) {
  const end = start + EXCERPT;
  return text.length <= end ? text.length : Math.max(end - BEFORE, text.lastIndexOf(" ", end));
}

/** @param {Topic} topic @param {string[]} parts */
function excerpt({ text, words }, parts) {
  const part = [parts.join(" "), ...parts].find((each) => words.includes(each)) ?? "";
  const at = part ? findPart(words, part).at : 0;
  const start = excerptStart(text, at);
  const end = Math.max(at + part.length, excerptEnd(text, start));
  const found = part && make("mark", {}, text.slice(at, at + part.length));
  return make(
    "p",
    {},
    start > 0 && "… ",
    text.slice(start, at),
    found,
    text.slice(at + part.length, end),
    end < text.length && "…",
  );
}

function showResults() {
  const parts = plain(inputById("query").value.normalize()).split(/\s+/).filter(Boolean);
  const found = parts.length ? bestTopics(parts) : [];
  const count = found.length
    ? say("Found: {number}", { number: found.length })
    : say("Nothing matches.");
  byId("how-many").textContent = parts.length ? count : "";
  const results = found.slice(0, MOST_RESULTS).map((topic) => {
    const title = make("span", { className: "title" }, topic.title);
    const within = topic.within !== topic.title && make("small", {}, topic.within);
    return make(
      "li",
      {},
      make("a", { href: `#${topic.id}` }, title, " ", within, excerpt(topic, parts)),
    );
  });
  fill(byId("results"), ...results);
  byId("search-view").scrollTop = 0;
}

export function startSearch() {
  byId("query").oninput = showResults;
  byId("search-view").onkeydown = (event) => {
    const stops = all("#query, #results a");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Enter" && event.target === stops[0] && !event.isComposing) stops[1]?.click();
    if (!step) return;
    event.preventDefault();
    stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  };
}
