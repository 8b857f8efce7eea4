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

/** @param {HTMLElement} page */
const pictureOf = (page) => /** @type {HTMLImageElement} */ (page.firstChild);

/** How much of it is in sight. @param {HTMLElement} page */
function seen(page) {
  const bottom = Math.min(page.offsetTop + page.offsetHeight, desk.scrollTop + desk.clientHeight);
  return bottom - Math.max(page.offsetTop, desk.scrollTop);
}

function inOrderOfNeed() {
  const wanted = pages().filter((page) => nearby.has(page) || seen(page) > 0);
  return wanted.sort((one, other) => seen(other) - seen(one));
}

let loading = Promise.resolve();
let loads = 0;

// The server draws one page at a time, so the one being looked at is asked for first.
// An old picture stays until its new one has come.
function loadNearby() {
  const mine = ++loads;
  loading = (async () => {
    await null; // whoever changed the pages may be about to scroll them
    for (const page of inOrderOfNeed()) {
      if (mine !== loads) return loading;
      await load(page, Number(page.dataset.at));
    }
  })();
}

/** @param {HTMLElement} page @param {string} digest */
function addressOf(page, digest) {
  const width = Math.ceil((page.offsetWidth * Math.max(1.5, devicePixelRatio)) / 200) * 200;
  return `${pagesOf(pdf.name)}/${page.dataset.at}?width=${width}&edition=${digest}`;
}

const ahead = new Image();

/** The reader will most likely stay on the same page of a new edition. @param {string} digest */
export function fetchAhead(digest) {
  const [page] = inOrderOfNeed();
  if (page) ahead.src = addressOf(page, digest);
}

/** @param {HTMLElement} page @param {number} at */
async function load(page, at) {
  const [picture, address] = [pictureOf(page), addressOf(page, pdf.digest)];
  if (picture.getAttribute("src") !== address) {
    const come = new Promise((resolve) => {
      for (const end of ["load", "error"]) picture.addEventListener(end, resolve, { once: true });
    });
    picture.src = address;
    await come;
  }
  if (page.dataset.digest !== pdf.digest) loadLinks(page, at);
}

/** Resolves when the pages in sight have their pictures. */
export const picturesCome = () => loading;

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
