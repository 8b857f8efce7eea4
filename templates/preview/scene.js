// A scene's odds: a bar for each swept value, over the bar that it had before the last save.
import { byId, fill, make } from "../web/scripts/dom.js";

/**
 * @typedef {{label: string, shares: number[], figures: string[]}} Bar
 * @typedef {{text?: string, axis?: string, bands: string[], columns: string[], bars: Bar[], note: string}} Summary
 */

const COLOURS = 5; // as in preview.css
const ROOM_FOR_WORDS = 0.17; // of a bar

/** @param {{before: Summary | null, now: Summary | null} | null} found */
export function drawScene(found) {
  if (!found?.now) return fill(byId("chances"));
  const { before, now } = found;
  const bands = [...new Set([...now.bands, ...(before?.bands ?? [])])];
  const colourOf = (/** @type {string} */ band) => `band-${bands.indexOf(band) % COLOURS}`;

  /** @param {Summary} summary @param {Bar} bar */
  function row(summary, bar) {
    const parts = summary.bands.map((band, at) => {
      const [share, words] = [bar.shares[at], `${Math.round(bar.shares[at] * 100)}%`];
      const title = `${band}: ${words}`;
      const part = make("span", {
        className: colourOf(band),
        title,
        role: "img",
        ariaLabel: title,
      });
      part.style.width = `${share * 100}%`;
      part.textContent = share < ROOM_FOR_WORDS ? "" : words;
      return share > 0 && part;
    });
    const figures = now.columns.map((name) => bar.figures[summary.columns.indexOf(name)] ?? "–");
    return make(
      "tr",
      { className: summary === now ? "" : "before" },
      make("td", {}, summary === now ? bar.label || "Now" : "Before"),
      make("td", { className: "bars" }, make("div", {}, ...parts)),
      ...figures.map((figure) => make("td", {}, figure)),
    );
  }

  const rows = now.bars.flatMap((bar) => {
    const was = before?.bars.find((each) => each.label === bar.label);
    return [row(now, bar), before && was && row(before, was)];
  });
  const headings = [now.axis, "", ...now.columns].map((words) => make("th", {}, words));
  const key = bands.map((band) => make("span", {}, make("i", { className: colourOf(band) }), band));
  fill(
    byId("chances"),
    now.text && make("p", {}, now.text),
    make("p", { className: "key" }, ...key),
    rows.length > 0 && make("table", { className: "scene" }, make("tr", {}, ...headings), ...rows),
    make("p", { className: "note" }, now.note),
  );
}
