// Every file of the build, to save or to open.
import { byId, fill, make } from "../web/scripts/dom.js";

/** @type {Record<string, string>} */
const ABOUT = {
  "booklet.pdf": "To read on a screen",
  "booklet-print.pdf": "To print on both sides, and fold",
  "booklet-shop.pdf": "For a print shop",
  "index.html": "The web edition",
};

/** @param {string[]} names */
export function showDownloads(names) {
  const lines = names.toSorted().map((name) => {
    const href = `/files/${encodeURIComponent(name)}`;
    const save = make(
      "span",
      {},
      make("a", { href, download: name }, name),
      make("small", {}, ABOUT[name]),
    );
    const open = make("a", { href, target: "_blank", ariaLabel: `Open ${name}` }, "Open");
    return make("li", {}, save, /\.(pdf|html)$/.test(name) && open);
  });
  fill(byId("downloads"), ...lines);
}
