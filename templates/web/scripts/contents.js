// Marks the reader's place in the contents, and unfolds their chapter.
import { all, byId } from "./dom.js";

const READING_LINE = 80; // pixels from the top of the window
const LINK_HEIGHT = 40; // pixels
const PAUSE = 80; // milliseconds without scrolling

export function startContents() {
  const links = all("#contents a");
  /** @type {HTMLElement | undefined} */
  let marked;
  /** The chapter that was unfolded for the reader, and not by them. @type {HTMLDetailsElement | null} */
  let unfolded = null;

  function markPlace() {
    const topOf = (/** @type {HTMLElement} */ link) =>
      byId(link.getAttribute("href")?.slice(1) ?? "").getBoundingClientRect().top;
    marked?.removeAttribute("aria-current");
    marked = links.findLast((link) => topOf(link) < READING_LINE);
    marked?.setAttribute("aria-current", "location");
    const chapter = marked?.closest("#contents > ol > li")?.querySelector("details");
    if (unfolded && unfolded !== chapter) {
      unfolded.open = false;
      unfolded = null;
    }
    if (chapter && !chapter.open) {
      chapter.open = true;
      unfolded = chapter;
    }
    const list = all("#contents > ol")[0];
    const from = marked ? marked.getBoundingClientRect().top - list.getBoundingClientRect().top : 0;
    if (from < 0 || from > list.clientHeight - LINK_HEIGHT)
      list.scrollTop += from - list.clientHeight / 3;
  }

  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(markPlace, PAUSE);
  });
  byId("contents").addEventListener("toggle", markPlace);
}
