// Making, opening, changing and saving characters. The rules module does each of these.
import { make } from "./dom.js";
import { game, say } from "./game.js";
import { askRules, Refusal } from "./rules.js";
import { passing, table, update, updateUndoably, whenFree } from "./table.js";

/**
 * @import { Sheet, Someone } from "./rules.js"
 * @import { Character, Logged } from "./table.js"
 */

const LARGEST_SAVE = 1_000_000;
/** For each saved text: its sheet, or why it cannot be opened. @type {Map<string, Sheet | string>} */
const sheets = new Map();

/** @param {number} id */
export const characterAt = (id) => table.characters.find((each) => each.id === id);
/** @param {Character | undefined} character */
export const sheetOf = (character) => character && sheets.get(character.saved);

/** @param {Character | undefined} character */
export function nameOf(character) {
  if (!character) return "";
  const sheet = sheetOf(character);
  const name = typeof sheet === "object" && sheet.stats.name?.value;
  return name ? String(name) : say("Character {number}", { number: character.id });
}

/** The table's characters, with these ones changed. @param {[number, Someone][]} changes */
export function withChanged(changes) {
  for (const [, { saved, sheet }] of changes) sheets.set(saved, sheet);
  const changed = new Map(changes);
  return table.characters.map(({ id, saved }) => ({ id, saved: changed.get(id)?.saved ?? saved }));
}

/** The log, with what a new edition did to a character. @param {string[]} notes @param {number} id */
function withNotes(notes, id) {
  if (!notes.length) return table.log;
  passing.showsLatest = true;
  const events = notes.map((text) => ({ kind: "note", name: "", text }));
  /** @type {Logged} */
  const entry = {
    title: say("The rules have changed"),
    who: nameOf(characterAt(id)),
    version: game.version,
    events,
  };
  return [...table.log, entry];
}

/** Carries each character over to these rules. One that cannot be opened is kept as it is. */
export async function openAll() {
  for (const { id, saved } of table.characters.filter((each) => !sheets.has(each.saved))) {
    try {
      const found = await askRules("open", { saved });
      const characters = withChanged([[id, found]]);
      if (found.saved === saved) continue;
      table.characters = characters;
      update({ log: withNotes(found.notes, id) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sheets.set(saved, error.message);
    }
  }
}

/** Gives their id. @param {Someone} someone @param {boolean} isCurrent */
export function seat({ saved, sheet }, isCurrent) {
  const id = Math.max(0, ...table.characters.map((each) => each.id)) + 1;
  sheets.set(saved, sheet);
  updateUndoably({
    characters: [...table.characters, { id, saved }],
    current: isCurrent ? id : table.current,
  });
  return id;
}

/** @param {object} how */
export const makeCharacter = (how) => whenFree(async () => seat(await askRules("make", how), true));

/** @param {File} file */
export function openFile(file) {
  return whenFree(async () => {
    if (file.size > LARGEST_SAVE)
      throw new Refusal(say("This file is too large to be a saved character."));
    const found = await askRules("open", { saved: await file.text() });
    const id = seat(found, true);
    update({ log: withNotes(found.notes, id) });
  });
}

/** `change` is worked out only when its turn comes, so that two quick taps both count.
 * @param {object | ((sheet: Sheet) => object)} change */
export function editCharacter(change) {
  const id = table.current;
  return whenFree(async () => {
    const character = characterAt(id);
    const sheet = sheetOf(character);
    if (!character || typeof sheet !== "object") return;
    const found = await askRules("edit", {
      saved: character.saved,
      ...(typeof change === "function" ? change(sheet) : change),
    });
    if (found.saved !== character.saved) updateUndoably({ characters: withChanged([[id, found]]) });
  });
}

export function removeCharacter() {
  return whenFree(() => {
    const characters = table.characters.filter((each) => each.id !== table.current);
    updateUndoably({ characters, current: characters[0]?.id ?? 0 });
  });
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
}
