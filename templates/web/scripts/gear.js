// The inventories on the character sheet.
import { editCharacter } from "./characters.js";
import { hint, make } from "./dom.js";
import { control, optionsOf } from "./fields.js";
import { game, say } from "./game.js";
import { MOST_MARKS, marks } from "./marks.js";
import { announce } from "./table.js";

/**
 * @import { Inventory } from "./game.js"
 * @import { Item, Sheet } from "./rules.js"
 */

const [DROP, TYPE] = [" drop", " type"]; // no name starts with a space
/** The inventory for which a name is being typed. */
let typingInto = "";

/** Boxes to tap, or a number to type. @param {string} key @param {Item} item @param {number} at */
function drawUses(key, [name, uses, marked], at) {
  /** @param {(now: number) => number} change */
  const mark = (change) =>
    editCharacter((sheet) => {
      const [_name, _uses, now = 0] = sheet.inventories[key].items[at] ?? [];
      return { change: "mark", key, at, name, marked: change(now) };
    });
  const title = say("Uses of {item}", { item: name });
  if (uses <= MOST_MARKS) return marks(title, "boxes", marked, uses, mark);
  /** @param {Event} event */
  const onchange = (event) => {
    const count = Number(control(event).value);
    mark(() => count);
  };
  return make("input", {
    type: "number",
    min: 0,
    max: uses,
    value: marked,
    ariaLabel: title,
    onchange,
  });
}

/** @param {string} key @param {Item} item @param {number} at */
function drawItem(key, item, at) {
  const [name, uses, marked] = item;
  const elsewhere = game.inventories.filter((each) => each.key !== key);
  const options = optionsOf([
    ["", "…"],
    ...elsewhere.map((each) => [each.key, say("Move to {place}", { place: each.title })]),
    [DROP, say("Remove")],
  ]);
  /** @param {Event} event */
  const onchange = (event) => {
    const picked = control(event).value;
    editCharacter({ change: "put", key, at, name, into: picked === DROP ? "" : picked });
  };
  const ariaLabel = say("Move or remove {item}", { item: name });
  return make(
    "div",
    { className: uses && marked >= uses ? "item spent" : "item" },
    make("span", {}, name),
    uses > 0 && drawUses(key, item, at),
    make("select", { value: "", ariaLabel, onchange }, ...options),
  );
}

/** Gear is picked from the game's list, or else typed. @param {Inventory} inventory */
function drawAdder({ key, title }) {
  const words = say("Add to {place}", { place: title });
  /** @param {string} name */
  const gain = (name) => editCharacter({ change: "gain", key, name });
  if (typingInto === key || !game.gear.length) {
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.currentTarget);
      typingInto = "";
      gain(String(new FormData(form).get("item")));
      form.reset();
    };
    const input = make("input", {
      name: "item",
      required: true,
      placeholder: words,
      ariaLabel: words,
      autocomplete: "off",
    });
    return make("form", { className: "add", onsubmit }, input, make("button", {}, say("Add")));
  }
  /** @param {Event} event */
  const onchange = (event) => {
    const picked = control(event).value;
    const place = control(event).closest("section");
    if (picked !== TYPE) return gain(picked);
    typingInto = key;
    announce();
    /** @type {HTMLElement | null | undefined} */ (place?.querySelector("[name=item]"))?.focus();
  };
  const options = optionsOf([
    ["", words],
    [TYPE, say("Something else…")],
    ...game.gear.map((name) => [name, name]),
  ]);
  return make(
    "div",
    { className: "add" },
    make("select", { value: "", ariaLabel: words, onchange }, ...options),
  );
}

/** @param {Inventory} inventory @param {Sheet} sheet */
export function drawInventory(inventory, sheet) {
  const { room, taken, items } = sheet.inventories[inventory.key];
  const count =
    room !== null && make("small", {}, say("{number} of {most}", { number: taken, most: room }));
  return make(
    "section",
    { ariaLabel: inventory.title },
    make("h2", { className: "spaced" }, inventory.title, count),
    inventory.text && hint(inventory.text),
    ...items.map((item, at) => drawItem(inventory.key, item, at)),
    (room === null || taken < room) && drawAdder(inventory),
  );
}
