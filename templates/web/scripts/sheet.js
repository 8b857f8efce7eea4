// The character sheet: stats and conditions.
import {
  characterAt,
  download,
  editCharacter,
  nameOf,
  removeCharacter,
  sheetOf,
} from "./characters.js";
import { button, buttonRow, hint, make } from "./dom.js";
import { control, fieldControl, framed, optionsOf, stepper } from "./fields.js";
import { game, say } from "./game.js";
import { drawInventory } from "./gear.js";
import { clock, MOST_MARKS, marks, outOf, track } from "./marks.js";
import { drawNewcomer } from "./newcomer.js";
import { table } from "./table.js";

/**
 * @import { Condition, Field, Value } from "./game.js"
 * @import { Sheet, Shown } from "./rules.js"
 */

/** @param {Field} field @param {Shown} shown */
function drawStat(field, shown) {
  const { key, title, draw } = field;
  const set = (/** @type {Value} */ value) => editCharacter({ change: "set", key, value });
  /** @param {(now: number) => number} change */
  const tap = (change) =>
    editCharacter((sheet) => ({
      change: "set",
      key,
      value: change(Number(sheet.stats[key]?.value)),
    }));
  const step = (/** @type {number} */ by) => tap((now) => now + by);
  const { low, high } = shown;
  if (!draw || field.kind !== "number" || typeof high !== "number")
    return fieldControl(field, shown, { set, step });
  const value = Number(shown.value);
  const first = low ?? 0;
  const last = Math.max(value, high); // a new edition may have lowered the most
  const name = make("span", { className: "name" }, outOf(title, value, high));
  const fits = first < last && last - Math.min(0, first) <= MOST_MARKS;
  const isTrack = draw === "track" || (draw !== "current" && first < 0);
  if (fits && isTrack) return framed(field, true, name, track(title, value, first, last, set));
  if (fits && value >= 0 && (draw === "hearts" || draw === "boxes"))
    return framed(field, true, name, marks(title, draw, value, last, tap));
  const isClock = fits && draw === "clock" && last > 1;
  const face =
    isClock &&
    make(
      "div",
      { className: "marks" },
      clock(title, value, last, () => step(1)),
    );
  return framed(field, false, name, face, stepper(field, shown, { set, step }));
}

/** A condition that strikes a place has a button for each place struck, and a list of the rest.
 * @param {Condition} condition @param {string[]} held */
function conditionChips({ name, title, follows, places }, held) {
  const toggle = (/** @type {string} */ which) => editCharacter({ change: "toggle", case: which });
  /** @param {string} which @param {string} words */
  const chip = (which, words) =>
    button(words, () => toggle(which), { ariaPressed: held.includes(which), disabled: follows });
  if (!places.length) return [chip(name, title)];
  const struck = places.filter(([which]) => held.includes(which));
  const onchange = (/** @type {Event} */ event) => toggle(control(event).value);
  const rest = optionsOf([["", title], ...places.filter((place) => !struck.includes(place))]);
  return [
    make("select", { value: "", ariaLabel: title, onchange }, ...rest),
    held.includes(name) && chip(name, title),
    ...struck.map(([which, place]) =>
      chip(which, say("{field}: {value}", { field: title, value: place })),
    ),
  ];
}

/** @param {Sheet} sheet */
function drawConditions({ conditions }) {
  const held = game.conditions.filter(({ name, places }) =>
    [name, ...places.map(([which]) => which)].some((each) => conditions.includes(each)),
  );
  return make(
    "section",
    {},
    make("h2", { className: "spaced" }, say("Conditions")),
    make(
      "div",
      { className: "chips" },
      ...game.conditions.flatMap((each) => conditionChips(each, conditions)),
    ),
    ...held.map(({ title, text }) => text && hint(make("b", {}, title), ` ${text}`)),
  );
}

/** @param {Sheet} sheet */
function drawStats({ stats }) {
  const fields = make("div", { className: "fields" });
  const workedOut = make("p", { className: "worked-out" });
  for (const field of game.stats) {
    const shown = stats[field.key];
    if (shown && field.isWorkedOut)
      workedOut.append(
        make("span", { title: field.text }, field.title, " ", make("b", {}, shown.words)),
      );
    else if (shown) fields.append(drawStat(field, shown));
  }
  return [fields, workedOut];
}

export function drawSheet() {
  const character = characterAt(table.current);
  const sheet = sheetOf(character);
  if (!character) return drawNewcomer();
  const parts =
    typeof sheet === "object"
      ? [
          ...drawStats(sheet),
          game.conditions.length > 0 && drawConditions(sheet),
          ...game.inventories.map((each) => drawInventory(each, sheet)),
        ]
      : [sheet && make("p", { className: "why" }, sheet)];
  const save = button(say("Save to a file"), () =>
    download(`${nameOf(character)}.json`, character.saved),
  );
  const buttons = buttonRow(save, button(say("Remove"), removeCharacter));
  return make(
    "fieldset",
    { disabled: Boolean(table.waiting), "data-key": character.id },
    ...parts,
    buttons,
  );
}
