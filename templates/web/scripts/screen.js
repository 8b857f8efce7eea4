// The play screen: who is playing, and the tabs.

import { nameOf, openAll } from "./characters.js";
import { all, button, byId, make } from "./dom.js";
import { control, optionsOf } from "./fields.js";
import { game, hasSheet, say } from "./game.js";
import { drawList, openInList } from "./lists.js";
import { drawFeedback, drawLog } from "./log.js";
import { redraw } from "./redraw.js";
import { drawSheet } from "./sheet.js";
import { inTurn, passing, table, undo, update } from "./table.js";
import { showView } from "./views.js";

/**
 * @import { Child } from "./dom.js"
 * @import { Rollable } from "./game.js"
 */

const WIDE_REMS = 50; // from this width, the sheet stands beside the other tabs
const screenView = byId("play-view");

/** @type {{name: string, title: string, isThere: boolean, draw: () => Child[]}[]} */
const TABS = [
  { name: "sheet", title: say("Character"), isThere: hasSheet, draw: () => [drawSheet()] },
  {
    name: "moves",
    title: say("Moves"),
    isThere: game.rollables.some((each) => each.isMove),
    draw: () => drawList("moves"),
  },
  {
    name: "tables",
    title: say("Tables"),
    isThere: game.rollables.some((each) => !each.isMove),
    draw: () => drawList("tables"),
  },
  { name: "log", title: say("Log"), isThere: true, draw: drawLog },
  { name: "feedback", title: say("Feedback"), isThere: true, draw: drawFeedback },
].filter((tab) => tab.isThere);

export function undoLast() {
  inTurn(() => {
    undo();
    return openAll();
  });
}

/** @param {Rollable} rollable */
export function goToForm(rollable) {
  passing.showsLatest = false;
  showView("play");
  openInList(rollable);
  const opener = all('[aria-expanded="true"]', screenView)[0];
  opener?.focus();
  opener?.scrollIntoView();
}

function drawRoster() {
  const onchange = (/** @type {Event} */ event) =>
    update({
      current: Number(control(event).value),
      tab: control(event).value === "0" ? "sheet" : table.tab,
    });
  const options = optionsOf([
    ...table.characters.map((each) => [each.id, nameOf(each)]),
    [0, say("New character")],
  ]);
  const who = make(
    "select",
    { value: table.current, ariaLabel: say("Who is playing"), onchange },
    ...options,
  );
  return make(
    "div",
    { className: "roster" },
    hasSheet && who,
    button(say("Undo"), undoLast, { disabled: !table.earlier.length && !table.waiting }),
  );
}

export function drawScreen() {
  if (screenView.hidden) return;
  if (!passing.isReady)
    return redraw(
      screenView,
      make("p", { className: "pane hint", role: "status" }, say("The rules are loading…")),
    );
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isWide = screenView.offsetWidth >= WIDE_REMS * rem;
  const beside = TABS.find((tab) => isWide && tab.name === "sheet");
  const tabs = TABS.filter((tab) => tab !== beside);
  const open = tabs.find((tab) => tab.name === table.tab) ?? tabs[0];
  const buttons = tabs.map(({ name, title }) =>
    button(title, () => update({ tab: name }), { ariaPressed: name === open.name }),
  );
  const unkept = () =>
    make(
      "p",
      { className: "why", hidden: passing.isKept },
      say("This browser is not keeping your game. Save your characters to files."),
    );
  /** @param {typeof open} tab */
  const pane = (tab) =>
    make(
      "section",
      { className: `pane ${tab.name}`, ariaLabel: tab.title, "data-key": tab.name },
      ...tab.draw(),
      unkept(),
    );
  const parts = [
    drawRoster(),
    beside && pane(beside),
    make("div", { className: "tabs" }, ...buttons),
    pane(open),
  ];
  redraw(screenView, make("div", { className: beside ? "screen has-sheet" : "screen" }, ...parts));
}
