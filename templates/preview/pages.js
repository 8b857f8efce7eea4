// The pages of one PDF. A position is a page's index and how far down it, as one number: 2.5.
import { all, byId, make } from "../web/scripts/dom.js";
import { ask, pagesOf } from "./server.js";

/** @import { Box, Marked, Pdf } from "./server.js" */

const PIXELS_TO_A_POINT = 96 / 72;
const WIDEST_FIT = 1.5;
const ABOVE = 12; // pixels left above whatever is scrolled to
export const desk = byId("pages");
/** The zoom is 0 while the pages fit the width. */
export const view = { zoom: 0, facing: false, scale: 1 };
/** @type {Pdf} */
export let pdf = { name: "", digest: "", sizes: [], outline: [] };

/** @type {Set<Element>} */
const nearby = new Set();
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      nearby[isIntersecting ? "add" : "delete"](target);
    loadNearby();
  },
  { root: desk, rootMargin: "600px" },
);

const pages = () => all(".page", desk);

/** @template {HTMLElement} T @param {T} element @param {Box} box */
function placed(element, box) {
  const [left, top, width, height] = box.map((share) => `${share * 100}%`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

// An old picture stays until its new one has come.
function loadNearby() {
  pages().forEach((page, at) => {
    if (!nearby.has(page)) return;
    const width = Math.ceil((page.offsetWidth * Math.max(1.5, devicePixelRatio)) / 200) * 200;
    const address = `${pagesOf(pdf.name)}/${at}?width=${width}&edition=${pdf.digest}`;
    const picture = /** @type {HTMLImageElement} */ (page.firstChild);
    if (picture.getAttribute("src") !== address) picture.src = address;
    if (page.dataset.digest !== pdf.digest) loadLinks(page, at);
  });
}

/** Resolves when the pages in sight have their pictures. */
export function picturesCome() {
  const pictures = [...nearby].map((page) => /** @type {HTMLImageElement} */ (page.firstChild));
  return Promise.allSettled(pictures.map((picture) => picture.decode()));
}

/** @param {HTMLElement} page @param {number} at */
async function loadLinks(page, at) {
  const { digest } = pdf;
  page.dataset.digest = digest;
  /** @type {[Box, [number, number]][]} */
  const links = (await ask(`${pagesOf(pdf.name)}/${at}/links`)) ?? [];
  if (page.dataset.digest !== digest) return;
  for (const old of all("a", page)) old.remove();
  for (const [box, [number, top]] of links) {
    const link = make("a", {
      href: `#${number + 1}`,
      title: `Page ${number + 1}`,
      "data-to": number + top,
    });
    page.append(placed(link, box));
  }
}

export function resize() {
  const widest = Math.max(1, ...pdf.sizes.map(([width]) => width)) * PIXELS_TO_A_POINT;
  const room = desk.clientWidth - 2 * Number.parseFloat(getComputedStyle(desk).paddingLeft) - 2;
  view.scale = view.zoom || Math.min(WIDEST_FIT, room / (widest * (view.facing ? 2 : 1)));
  desk.classList.toggle("facing", view.facing);
  pages().forEach((page, at) => {
    const [width, height] = pdf.sizes[at].map((points) => points * PIXELS_TO_A_POINT * view.scale);
    Object.assign(page.style, {
      width: `${Math.floor(width)}px`,
      height: `${Math.floor(height)}px`,
    });
  });
  loadNearby();
}

/** @param {Pdf} next */
export function show(next) {
  const kept = next.name === pdf.name ? next.sizes.length : 0;
  for (const page of pages().slice(kept)) {
    watcher.unobserve(page);
    nearby.delete(page);
    page.remove();
  }
  pdf = next;
  for (let at = desk.children.length; at < pdf.sizes.length; at++) {
    const page = make(
      "div",
      { className: "page", "data-at": at },
      make("img", { alt: `Page ${at + 1}` }),
    );
    watcher.observe(desk.appendChild(page));
  }
  desk.classList.toggle("book", pdf.name.startsWith("booklet"));
  mark([]);
  resize();
}

/** @param {Marked[]} found */
export function mark(found) {
  for (const old of all("mark", desk)) old.remove();
  for (const { page, boxes } of found) {
    desk.children[page]?.append(...boxes.map((box) => placed(make("mark"), box)));
  }
}

/** What is at the top of the window. Of two facing pages, it is on the left one. */
export function position() {
  const top = desk.scrollTop + ABOVE + 1;
  const page = pages().find((each) => each.offsetTop + each.offsetHeight > top);
  return page
    ? Number(page.dataset.at) + Math.max(0, top - 1 - page.offsetTop) / page.offsetHeight
    : 0;
}

/** @param {number} wanted */
export function scrollTo(wanted) {
  const within = Math.max(0, Math.min(wanted, pdf.sizes.length - 0.001));
  const page = pages()[Math.floor(within)];
  if (page) desk.scrollTop = page.offsetTop + (within % 1) * page.offsetHeight - ABOVE;
}
