// Hearts, boxes, clocks and tracks to tap.
import { button, make } from "./dom.js";
import { say } from "./game.js";

export const MOST_MARKS = 40;
const HEART = "M50 90C22 68 6 52 6 33C6 9 40 4 50 28C60 4 94 9 94 33C94 52 78 68 50 90Z";
const BOX = "M14 14H86V86H14Z";
const RADIUS = 46; // of a clock; every drawing is in a square of 100

/** "Grit: 2 of 5". @param {string} thing @param {number} number @param {number} most */
export const outOf = (thing, number, most) =>
  say("{thing}: {number} of {most}", { thing, number, most });

/** Both ends are included. @param {number} low @param {number} high */
export const numbersFrom = (low, high) =>
  Array.from({ length: high - low + 1 }, (_, at) => low + at);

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
  const edge = (at) => {
    const angle = (2 * Math.PI * at) / count;
    return `${50 + RADIUS * Math.sin(angle)} ${50 - RADIUS * Math.cos(angle)}`;
  };
  const slices = Array.from({ length: count }, (_, at) =>
    drawn("path", {
      d: `M50 50L${edge(at)}A${RADIUS} ${RADIUS} 0 0 1 ${edge(at + 1)}Z`,
      class: at < filled ? "filled" : "",
    }),
  );
  return drawing(...slices);
}

/** A tap fills one more part. @param {string} title @param {number} filled @param {number} count @param {() => void} fillOne */
export function clock(title, filled, count, fillOne) {
  const ariaLabel = outOf(title, filled, count);
  return button(clockFace(filled, count), fillOne, { className: "clock", ariaLabel });
}

/** A tap fills up to that mark. A tap on the last filled one empties it.
 * @param {string} title @param {string} draw @param {number} filled @param {number} count
 * @param {(change: (filled: number) => number) => void} tap */
export function marks(title, draw, filled, count, tap) {
  const d = draw === "hearts" ? HEART : BOX;
  const buttons = numbersFrom(1, count).map((number) => {
    const onTap = () => tap((now) => (now === number ? number - 1 : number));
    const state = { ariaLabel: outOf(title, number, count), ariaPressed: number <= filled };
    return button(drawing(drawn("path", { d })), onTap, state);
  });
  return make("div", { className: "marks", role: "group", ariaLabel: title }, ...buttons);
}

/** Every value in a row, to tap.
 * @param {string} title @param {number} value @param {number} low @param {number} high @param {(value: number) => void} set */
export function track(title, value, low, high, set) {
  const buttons = numbersFrom(low, high).map((each) =>
    button(String(each).replace("-", "−"), () => set(each), { ariaPressed: each === value }),
  );
  return make("div", { className: "track", role: "group", ariaLabel: title }, ...buttons);
}
