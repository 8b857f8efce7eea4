// Marks the reader's place in the contents.
import { all, byId } from "./dom.js";

export function startContents() {
  const links = all("#contents a");
  /** @type {HTMLElement | undefined} */
  let marked;

  function markPlace() {
    const topOf = (/** @type {HTMLElement} */ link) =>
      byId(link.getAttribute("href")?.slice(1) ?? "").getBoundingClientRect().top;
    marked?.removeAttribute("aria-current");
    marked = links.findLast((link) => topOf(link) < innerHeight / 4);
    marked?.setAttribute("aria-current", "location");
    const list = all("#contents > ol")[0];
    const from = marked ? marked.offsetTop - list.scrollTop : 0;
    if (from < 0 || from > list.clientHeight - 40) list.scrollTop += from - list.clientHeight / 3;
  }

  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(markPlace, 80);
  });
  byId("contents").addEventListener("toggle", markPlace);
}
