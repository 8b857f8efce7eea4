// The outline, and in its place the results of a search.
import { all, button, byId, fill, inputById, isTyping, make } from "../web/scripts/dom.js";
import { desk, mark, pdf } from "./pages.js";
import { narrow } from "./panels.js";
import { jump, jumpToMarked, startOf, topicHere } from "./place.js";
import { latestOnly, pagesOf } from "./server.js";

/** @import { Marked } from "./server.js" */

const box = inputById("search");
const askLatest = latestOnly();
let wantsOutline = false;
let next = 0; // the result that Enter leads to

/** @param {"outline" | "found" | ""} list */
function showList(list) {
  byId("finder").hidden = !list;
  byId("outline").hidden = list !== "outline";
  byId("found").hidden = list !== "found";
  byId("show-outline").ariaPressed = String(list === "outline");
  if (list === "outline") markTopic();
}

/** @param {Node | string} words @param {number} page @param {() => void} go */
function entry(words, page, go) {
  const chosen = button(make("span", {}, words), () => {
    go();
    if (narrow.matches) showList("");
  });
  chosen.append(make("small", {}, String(page + 1)));
  return make("li", {}, chosen);
}

function markTopic() {
  const here = topicHere();
  all("#outline button").forEach((each, at) => {
    each.ariaCurrent = String(pdf.outline[at] === here);
  });
}

/** @param {{found: (Marked & {words: string[]})[], more: number} | null} answer */
function showFound(answer) {
  if (!answer || !box.value.trim()) return;
  const entries = answer.found.map((found, at) => {
    const [before, words, after] = found.words;
    return entry(make("span", {}, before, make("mark", {}, words), after), found.page, () => {
      next = at + 1;
      jumpToMarked(found);
    });
  });
  const note = answer.more ? `And ${answer.more} more.` : !entries.length && "Nothing matches.";
  fill(byId("found"), ...entries, note && make("li", {}, make("p", {}, note)));
}

const search = () =>
  askLatest(showFound, `${pagesOf(pdf.name)}/search?words=${encodeURIComponent(box.value)}`);

/** After the pages have changed. */
export function refreshFinder() {
  const entries = pdf.outline.map((topic) => {
    const line = entry(topic.title, topic.page, () => jump(startOf(topic)));
    line.style.setProperty("--level", String(topic.level));
    line.classList.toggle("chapter", topic.level === 0);
    return line;
  });
  fill(
    byId("outline"),
    ...entries,
    !entries.length && make("li", {}, make("p", {}, "This has no outline.")),
  );
  markTopic();
  if (box.value.trim()) search();
}

byId("show-outline").onclick = () => {
  wantsOutline = byId("show-outline").ariaPressed !== "true";
  showList(wantsOutline ? "outline" : "");
};
box.oninput = () => {
  next = 0;
  mark([]);
  showList(box.value.trim() ? "found" : wantsOutline && !narrow.matches ? "outline" : "");
  if (box.value.trim()) search();
};
box.onfocus = () => box.value.trim() && showList("found");
box.onkeydown = (event) => {
  const results = all("#found button");
  if (event.key === "Enter") results[next % results.length]?.click();
};
desk.addEventListener("scrollend", markTopic);
addEventListener("keydown", (event) => {
  const isFind = event.key === "f" && (event.ctrlKey || event.metaKey); // pictures have no text to find
  if (!isFind && (event.key !== "/" || isTyping(event))) return;
  event.preventDefault();
  box.focus();
  box.select();
});
