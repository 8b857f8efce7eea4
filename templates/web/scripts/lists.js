// The lists of moves and of tables.
import { drawForm } from "./asking.js";
import { button, hint, make } from "./dom.js";
import { control, tick } from "./fields.js";
import { game, plain, say } from "./game.js";
import { startRoll } from "./rolling.js";
import { announce, table, update } from "./table.js";

/** @import { Rollable } from "./game.js" */

const LONG_LIST = 15;
const MOST_LISTED = 150;
const filters = { moves: "", tables: "" };

/** @param {Rollable} rollable */
function drawRollable(rollable) {
  const { key, title, die, isMove } = rollable;
  const isOpen = table.open === key;
  const opener = button(title, () => update({ open: isOpen ? "" : key, asks: {} }), {
    ariaExpanded: isOpen,
  });
  if (die) opener.append(" ", make("small", {}, die));
  const quick =
    !isMove &&
    !isOpen &&
    button(say("Roll"), () => startRoll(rollable), {
      ariaLabel: say("Roll on {table}", { table: title }),
    });
  return make(
    "div",
    { className: "rollable", "data-key": key },
    make("header", {}, opener, quick),
    isOpen && drawForm(rollable),
  );
}

/** @param {"moves" | "tables"} kind */
export function drawList(kind) {
  const every = game.rollables.filter(
    (each) =>
      Boolean(each.isMove) === (kind === "moves") && (!each.isInner || each.key === table.open),
  );
  const wanted = plain(filters[kind]).trim();
  const matching = every.filter((each) => plain(each.title).includes(wanted));
  const listed = matching.filter((each, at) => at < MOST_LISTED || each.key === table.open);
  /** @param {Event} event */
  const oninput = (event) => {
    filters[kind] = control(event).value;
    announce();
  };
  const filter = {
    type: "search",
    value: filters[kind],
    placeholder: say("Find by name"),
    ariaLabel: say("Find by name"),
    oninput,
  };
  // Those in no group come first.
  const groups = new Map([["", []], ...Map.groupBy(listed, (each) => each.group ?? "")]);
  return [
    tick(say("I roll my own dice"), table.ownDice, (ownDice) => update({ ownDice })),
    every.length > LONG_LIST && make("input", filter),
    ...[...groups].flatMap(([group, members]) => [
      group && make("h2", {}, group),
      ...members.map(drawRollable),
    ]),
    matching.length > listed.length && hint(say("Type a name to see the rest.")),
  ];
}

/** Opens the form of a move or table, wherever it is in its list. @param {Rollable} rollable */
export function openInList({ key, isMove }) {
  filters.moves = filters.tables = "";
  update({
    tab: isMove ? "moves" : "tables",
    open: key,
    asks: table.open === key ? table.asks : {},
  });
}
