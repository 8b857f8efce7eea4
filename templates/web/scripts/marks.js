// Hearts, boxes, clocks and tracks to tap.
import { button, make } from "./dom.js";
import { say } from "./game.js";

export const MOST_MARKS = 40;
const HEART = "M50 90C22 68 6 52 6 33C6 9 40 4 50 28C60 4 94 9 94 33C94 52 78 68 50 90Z";
const BOX = "M14 14H86V86H14Z";

/** @param {string} tag @param {Record<string, string>} attributes @param {...Element} children */
function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {...Element} parts */
const drawing = (...parts) =>
  drawn("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, ...parts);

/** @param {number} filled @param {number} count */
function clockFace(filled, count) {
  /** @param {number} at */
  const edge = (at) =>
    `${50 + 46 * Math.sin((2 * Math.PI * at) / count)} ${50 - 46 * Math.cos((2 * Math.PI * at) / count)}`;
  const slices = Array.from({ length: count }, (_, at) =>
    drawn("path", {
      d: `M50 50L${edge(at)}A46 46 0 0 1 ${edge(at + 1)}Z`,
      class: at < filled ? "filled" : "",
    }),
  );
  return drawing(...slices);
}

/** A tap fills one more part. @param {string} title @param {number} filled @param {number} count @param {() => void} fillOne */
export function clock(title, filled, count, fillOne) {
  const ariaLabel = say("{thing}: {number} of {most}", {
    thing: title,
    number: filled,
    most: count,
  });
  return button(clockFace(filled, count), fillOne, { className: "clock", ariaLabel });
}

/** A tap fills up to that mark. A tap on the last filled one empties it.
 * @param {string} title @param {string} draw @param {number} filled @param {number} count
 * @param {(change: (filled: number) => number) => void} tap */
export function marks(title, draw, filled, count, tap) {
  const buttons = Array.from({ length: count }, (_, at) =>
    button(
      drawing(drawn("path", { d: draw === "hearts" ? HEART : BOX })),
      () => tap((now) => (at + 1 === now ? at : at + 1)),
      {
        ariaLabel: say("{thing}: {number} of {most}", {
          thing: title,
          number: at + 1,
          most: count,
        }),
        ariaPressed: at < filled,
      },
    ),
  );
  return make("div", { className: "marks", role: "group", ariaLabel: title }, ...buttons);
}

/** Every value in a row, to tap.
 * @param {string} title @param {number} value @param {number} low @param {number} high @param {(value: number) => void} set */
export function track(title, value, low, high, set) {
  const values = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const buttons = values.map((each) =>
    button(String(each).replace("-", "−"), () => set(each), { ariaPressed: each === value }),
  );
  return make("div", { className: "track", role: "group", ariaLabel: title }, ...buttons);
}
