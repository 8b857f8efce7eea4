// One control for each kind of stat or ask.
import { button, hint, make } from "./dom.js";
import { say } from "./game.js";

/**
 * @import { Child } from "./dom.js"
 * @import { Field, Value } from "./game.js"
 * @import { Shown } from "./rules.js"
 * @typedef {{set: (value: Value) => void, step?: (by: number) => void}} Changes
 */

/** @param {Event} event */
export const control = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {(string | number)[][]} options  each one's value and words */
export const optionsOf = (options) =>
  options.map(([value, words]) => make("option", { value }, String(words)));

/** @param {Field} field @param {boolean} isWide @param {...Child} parts */
export function framed(field, isWide, ...parts) {
  return make(
    "div",
    { className: isWide ? "field wide" : "field", "data-key": field.key },
    ...parts,
    field.text && hint(field.text),
  );
}

/** @param {string} title @param {Child} input */
export const labelled = (title, input) =>
  make("label", {}, make("span", { className: "name" }, title), input);

/** @param {string} title @param {boolean} checked @param {(checked: boolean) => void} set */
export function tick(title, checked, set) {
  const onchange = (/** @type {Event} */ event) => set(control(event).checked);
  return make(
    "label",
    { className: "tick" },
    make("input", { type: "checkbox", checked, onchange }),
    title,
  );
}

/** @param {Field} field @param {Shown | null | undefined} shown @param {Changes} changes */
export function stepper(field, shown, { set, step }) {
  const by = step ?? ((/** @type {number} */ more) => set(Number(shown?.value ?? 0) + more));
  const onchange = (/** @type {Event} */ event) => set(control(event).value);
  const input = {
    type: "number",
    value: String(shown?.value ?? ""),
    placeholder: field.start ?? "0",
    ariaLabel: field.title,
    onchange,
  };
  return make(
    "div",
    { className: "stepper" },
    button("−", () => by(-1), {
      ariaLabel: say("Lower {stat}", { stat: field.title }),
      tabIndex: -1,
    }),
    make("input", input),
    button("+", () => by(1), {
      ariaLabel: say("Raise {stat}", { stat: field.title }),
      tabIndex: -1,
    }),
  );
}

/** @param {Field} field @param {Shown | null | undefined} shown @param {Changes} changes */
export function fieldControl(field, shown, changes) {
  const onchange = (/** @type {Event} */ event) => changes.set(control(event).value);
  if (field.kind === "flag")
    return framed(field, true, tick(field.title, Boolean(shown?.value), changes.set));
  if (field.kind === "number") {
    return framed(
      field,
      false,
      make("span", { className: "name", ariaHidden: true }, field.title),
      stepper(field, shown, changes),
    );
  }
  const input = field.options.length
    ? make("select", { value: shown?.value ?? "", onchange }, ...optionsOf(field.options))
    : make("input", {
        value: shown?.words ?? "",
        placeholder: shown ? "" : (field.start ?? ""),
        autocomplete: "off",
        onchange,
      });
  const isWide = field.kind === "text" && !field.options.length;
  return framed(field, isWide, labelled(field.title, input));
}
