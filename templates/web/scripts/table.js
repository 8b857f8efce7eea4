// All that is on the players' table. It is kept in the browser, across reloads and new editions.
import { recall, remember } from "./dom.js";
import { game, say } from "./game.js";
import { Refusal } from "./rules.js";

/**
 * @import { Value } from "./game.js"
 * @import { Happening } from "./rules.js"
 * @typedef {{id: number, saved: string}} Character
 * @typedef {{key?: string, title: string, who: string, version: string, events: Happening[]}} Logged
 * @typedef {{question?: string, options?: string[], events?: Happening[], die?: [number, number], unused?: number}} Question
 * @typedef {object} Roll  all that is needed to play one roll again, up to its next question
 * @property {string} key
 * @property {number} hero
 * @property {Record<string, number>} others
 * @property {Record<string, Value>} asks
 * @property {number} seed
 * @property {number[] | null} faces
 * @property {string[]} answers
 * @property {Question} [question]
 * @typedef {{characters: Character[], current: number, drawn: Record<string, number[]>}} Undoable
 */

const MOST_UNDONE = 30;
const keyOf = (/** @type {string} */ name) => `rulepress: ${name}`;
const emptyTable = () => ({
  characters: /** @type {Character[]} */ ([]),
  current: 0,
  drawn: /** @type {Record<string, number[]>} */ ({}),
  log: /** @type {Logged[]} */ ([]),
  earlier: /** @type {(Undoable & {logged: number})[]} */ ([]),
  waiting: /** @type {Roll | null} */ (null),
  situation: /** @type {Record<string, Value>} */ ({}),
  others: /** @type {Record<string, number>} */ ({}), // who was last picked as friend or foe
  tab: "sheet",
  open: "", // the move or table whose form is open
  asks: /** @type {Record<string, Value>} */ ({}), // what is typed in it
  ownDice: false,
  feedback: /** @type {Record<string, string>} */ ({}),
});

export const table = emptyTable();
/** What is true only until the page is closed. */
export const passing = { isReady: false, isKept: true, trouble: "", showsLatest: false };

function recallTable() {
  const kept = [game.name, ...game.was].map((name) => recall(keyOf(name))).find(Boolean);
  Object.assign(table, emptyTable(), kept);
}

export const announce = () => dispatchEvent(new Event("table"));

/** @param {Partial<typeof table>} change */
export function update(change) {
  passing.isKept = remember(keyOf(game.name), Object.assign(table, change));
  announce();
}

/** @param {Partial<typeof table>} change */
export function updateUndoably(change) {
  const { characters, current, drawn, log } = table;
  const earlier = [...table.earlier, { characters, current, drawn, logged: log.length }];
  update({ ...change, earlier: earlier.slice(-MOST_UNDONE) });
}

export function undo() {
  const last = table.earlier.at(-1);
  passing.showsLatest = false;
  if (table.waiting || !last) return update({ waiting: null });
  const { logged, ...before } = last;
  update({ ...before, log: table.log.slice(0, logged), earlier: table.earlier.slice(0, -1) });
}

let turns = Promise.resolve();

/** Runs actions one after another, so that each sees what the last one did. @param {() => unknown} action */
export function inTurn(action) {
  turns = turns.then(async () => {
    try {
      passing.trouble = "";
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      passing.trouble = error instanceof Error ? error.message : String(error);
      passing.showsLatest = false;
    }
    announce();
  });
  return turns;
}

/** A roll that waits is played again from the start, so nothing may change under it. @param {() => unknown} action */
export function whenFree(action) {
  return inTurn(() => {
    if (table.waiting) throw new Refusal(say("Finish or cancel this roll first."));
    return action();
  });
}

/** @param {() => void} changedElsewhere  called when another tab has changed the table */
export function startTable(changedElsewhere) {
  recallTable();
  addEventListener("storage", ({ key }) => {
    if (key !== keyOf(game.name)) return;
    recallTable();
    changedElsewhere();
  });
}
