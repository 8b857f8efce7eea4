// What the build says of the game, and its words. publish/web/play_data.py writes the data.
import { byId } from "./dom.js";

/**
 * @typedef {number | string | boolean} Value
 * @typedef {object} Field  a stat, or something that a move asks for
 * @property {string} key
 * @property {string} title
 * @property {string} kind  number, die, dice, flag, text or character
 * @property {[string, string][]} options  each one's name and title
 * @property {string} [text]
 * @property {string} [draw]
 * @property {string} [start]
 * @property {boolean} [isWorkedOut]
 *
 * @typedef {object} Rollable  a move or a table
 * @property {string} key
 * @property {string} title
 * @property {string} text
 * @property {Field[]} asks
 * @property {boolean} needsCharacter
 * @property {boolean} [isMove]
 * @property {boolean} [isInner]
 * @property {string} [group]
 * @property {string} [die]
 *
 * @typedef {{name: string, title: string, text: string, follows: boolean, places: [string, string][]}} Condition
 * @typedef {{key: string, title: string, text: string}} Inventory
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string[]} was
 * @property {string} version
 * @property {Record<string, string>} words
 * @property {Field[]} stats
 * @property {Field[]} situation
 * @property {Inventory[]} inventories
 * @property {string[]} gear
 * @property {Condition[]} conditions
 * @property {{title: string, names: string[]}[]} readyMade
 * @property {boolean} isRolled
 * @property {Rollable[]} rollables
 * @property {[string, string][]} anchors
 * @property {[string, string][]} rulings
 */

/** @type {Game} */
export const game = JSON.parse(byId("game-data").textContent ?? "");
export const rollables = new Map(game.rollables.map((each) => [each.key, each]));
export const anchors = new Map(game.anchors);
export const hasSheet =
  game.stats.length > 1 || game.inventories.length > 0 || game.conditions.length > 0;

/** The game's wording. The build finds each phrase, so it must be a literal.
 * @param {string} english @param {Record<string, Value>} [gaps] */
export function say(english, gaps = {}) {
  return (game.words[english] ?? english).replace(/\{(\w+)\}/g, (gap, name) =>
    String(gaps[name] ?? gap),
  );
}

/** Without case or accents, and just as long, so that positions still hold. @param {string} text */
export function plain(text) {
  const bare = (/** @type {string} */ letter) =>
    letter === "’" ? "'" : letter.normalize("NFD")[0];
  return text.replace(/[\u00c0-\u04ff\u1e00-\u1fff’]/g, bare).toLowerCase();
}
