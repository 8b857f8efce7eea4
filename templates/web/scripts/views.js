// Search and play lie over the book, which keeps its place. Each has an address, so Back works.
import { all, byId, isTyping } from "./dom.js";

function followAddress() {
  const wanted = location.hash.slice(1);
  const view = wanted === "search" || wanted === "play" ? wanted : "book";
  byId("search-view").hidden = view !== "search";
  byId("play-view").hidden = view !== "play";
  byId("book").inert = view !== "book";
  for (const link of all("[data-view]")) link.ariaCurrent = String(link.dataset.view === view);
  if (view === "play") byId("play-view").focus();
  dispatchEvent(new Event("view"));
}

/** @param {"read" | "search" | "play"} view */
export function showView(view) {
  if (!byId("book")) return;
  if (location.hash !== `#${view}`) history.pushState(null, "", `#${view}`);
  followAddress();
  // A phone shows its keyboard only for a field that is focused during the tap.
  if (view === "search") /** @type {HTMLInputElement} */ (byId("query")).select();
  byId({ read: "book", search: "query", play: "play-view" }[view]).focus({ preventScroll: true });
}

export function startViews() {
  addEventListener("hashchange", followAddress);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
    if (!(link instanceof HTMLAnchorElement)) return;
    byId("contents").hidePopover();
    byId("book").inert = false; // so that the browser can move the keyboard's place there too
    if (!link.dataset.view) return;
    event.preventDefault();
    showView(/** @type {"read"} */ (link.hash.slice(1)));
  });
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !isTyping(event)) {
      event.preventDefault();
      showView("search");
    }
    if (event.key === "Escape" && location.hash === "#search") showView("read");
  });
  followAddress();
}
