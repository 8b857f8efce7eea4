// The search view. Each result leads to the whole rule.
import { all, byId, fill, inputById, make } from "./dom.js";
import { plain, say } from "./game.js";
import { bestTopics, findPart } from "./topics.js";

/** @import { Topic } from "./topics.js" */

const MOST_RESULTS = 100;
const [BEFORE, EXCERPT] = [30, 120]; // letters

/** The end of a word near this place. @param {string} text @param {number} at */
const wordEnd = (text, at) => Math.max(at - BEFORE, text.lastIndexOf(" ", at));

/** @param {Topic} topic @param {string[]} parts */
function excerpt({ text, words }, parts) {
  const part = [parts.join(" "), ...parts].find((each) => words.includes(each)) ?? "";
  const at = part ? findPart(words, part).at : 0;
  const start = at > BEFORE ? Math.min(at, text.indexOf(" ", at - BEFORE) + 1 || at) : 0;
  const end = Math.max(
    at + part.length,
    text.length > start + EXCERPT ? wordEnd(text, start + EXCERPT) : text.length,
  );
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
