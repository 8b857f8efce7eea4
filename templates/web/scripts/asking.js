// The form of the move or table that is open: what it asks for, and why it would be refused.
import { characterAt, nameOf, seat } from "./characters.js";
import { buttonRow, make } from "./dom.js";
import { control, fieldControl, framed, labelled, optionsOf } from "./fields.js";
import { anchors, game, rollables, say } from "./game.js";
import { asksFor, othersFor, savedPeople, startRoll } from "./rolling.js";
import { askRules } from "./rules.js";
import { announce, table, update, whenFree } from "./table.js";

/**
 * @import { Field, Rollable, Value } from "./game.js"
 * @import { Shown } from "./rules.js"
 */

/** What the rules said of the open move, and to which request.
 * @type {{request: string, key: string, usual: Record<string, Shown>, why: string}} */
const prepared = { request: "", key: "", usual: {}, why: "" };

/** The roll that the open form would make. */
export function openRoll() {
  const rollable = rollables.get(table.open);
  const asks = rollable ? asksFor(rollable) : {};
  const others = rollable ? othersFor(rollable) : {};
  return { key: table.open, asks, ...savedPeople(table.current, others) };
}

export async function prepareForm() {
  const roll = openRoll();
  const request = JSON.stringify(roll);
  if (!rollables.get(roll.key)?.isMove || request === prepared.request) return;
  prepared.request = request;
  const found = await askRules("prepare", roll).catch((error) => ({
    usual: {},
    why: error.message,
  }));
  if (request !== prepared.request) return;
  Object.assign(prepared, found, { key: roll.key });
  announce();
}

/** @param {Field} field @param {"asks" | "situation"} where */
function askControl(field, where) {
  const typed = table[where][field.key];
  const usual = prepared.key === table.open ? prepared.usual[field.key] : undefined;
  /** @param {Value} value */
  const set = (value) => {
    const { [field.key]: _, ...rest } = table[where];
    update({ [where]: value === "" ? rest : { ...rest, [field.key]: value } });
  };
  const shown = typed === undefined ? usual : { value: typed, words: String(typed) };
  return fieldControl(field, shown, { set });
}

/** A friend or foe is one of the table's characters, or joins them.
 * So each option's value is JSON: an id, or how to make the character.
 * @param {Field} field @param {number} id */
function otherControl(field, id) {
  /** @param {number} picked */
  const pick = (picked) => update({ others: { ...table.others, [field.key]: picked } });
  /** @param {Event} event */
  const onchange = (event) => {
    const picked = JSON.parse(control(event).value);
    if (typeof picked === "number") pick(picked);
    else whenFree(async () => pick(seat(await askRules("make", picked), false)));
  };
  const seated = table.characters.filter((each) => each.id !== table.current);
  const entries = game.readyMade.map(({ title, names }) =>
    make(
      "optgroup",
      { label: title },
      ...optionsOf(names.map((entry) => [JSON.stringify({ entry }), entry])),
    ),
  );
  const options = optionsOf([
    ...seated.map((each) => [each.id, nameOf(each)]),
    ["{}", say("New character")],
  ]);
  const select = make(
    "select",
    { value: characterAt(id) ? id : "{}", onchange },
    ...options,
    ...entries,
  );
  return framed(field, true, labelled(field.title, select));
}

/** @param {Rollable} rollable */
export function drawForm(rollable) {
  const others = othersFor(rollable);
  const fields = [
    ...rollable.asks.map((ask) =>
      ask.key in others ? otherControl(ask, others[ask.key]) : askControl(ask, "asks"),
    ),
    ...(rollable.isMove ? game.situation : []).map((field) => askControl(field, "situation")),
  ];
  const why = prepared.key === rollable.key && prepared.why;
  const rule =
    anchors.has(rollable.key) &&
    make("a", { href: `#${anchors.get(rollable.key)}` }, say("Read the rule"));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    startRoll(rollable);
  };
  const words = rollable.isMove
    ? say("Play {move}", { move: rollable.title })
    : say("Roll on {table}", { table: rollable.title });
  return make(
    "form",
    { onsubmit, noValidate: true },
    make("p", {}, rollable.text),
    make("div", { className: "fields" }, ...fields),
    make("p", { className: "why", hidden: !why }, why),
    buttonRow(make("button", { className: "main" }, words), rule),
  );
}
