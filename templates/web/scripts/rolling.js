// One roll, from the tap to the log. A question stops it; the answer plays it again with the same dice.
import { characterAt, nameOf, seat, withChanged } from "./characters.js";
import { game, hasSheet, rollables } from "./game.js";
import { askRules, newSeed } from "./rules.js";
import { inTurn, passing, table, update, updateUndoably, whenFree } from "./table.js";

/**
 * @import { Rollable } from "./game.js"
 * @import { Roll } from "./table.js"
 */

/** Who stands as friend or foe: whoever was picked, or else the first other character. @param {Rollable} rollable */
export function othersFor(rollable) {
  const free = table.characters.map((each) => each.id).filter((id) => id !== table.current);
  /** @type {Record<string, number>} */
  const others = {};
  for (const { key } of rollable.asks.filter((ask) => ask.kind === "character")) {
    const at = Math.max(0, free.indexOf(table.others[key]));
    others[key] = free.splice(at, 1)[0] ?? 0;
  }
  return others;
}

/** The situation lasts from roll to roll. An ask is for one roll. @param {Rollable} rollable */
export function asksFor(rollable) {
  return {
    ...(rollable.isMove ? table.situation : {}),
    ...(table.open === rollable.key ? table.asks : {}),
  };
}

/** As the rules take them. @param {number} hero @param {Record<string, number>} others */
export function savedPeople(hero, others) {
  const saves = Object.entries(others).map(([ask, id]) => [ask, characterAt(id)?.saved]);
  return {
    hero: characterAt(hero)?.saved ?? "",
    others: Object.fromEntries(saves.filter(([, saved]) => saved)),
  };
}

/** @param {Roll} roll */
async function playRoll(roll) {
  const { key, asks, seed, faces, answers } = roll;
  const title = rollables.get(key)?.title;
  if (!title) return update({ waiting: null }); // a new edition has dropped it
  const request = {
    key,
    asks,
    seed,
    faces,
    answers,
    drawn: table.drawn,
    ...savedPeople(roll.hero, roll.others),
  };
  const found = await askRules("roll", request).catch((error) => {
    update({ waiting: null });
    throw error;
  });
  if (found.waiting) {
    const used = faces?.slice(0, faces.length - (found.waiting.unused ?? 0)) ?? null;
    return update({ waiting: { ...roll, faces: used, question: found.waiting } });
  }
  const changed = Object.entries(roll.others).map(
    ([ask, id]) => /** @type {[number, any]} */ ([id, found.others[ask]]),
  );
  if (found.hero) changed.push([roll.hero, found.hero]);
  const who = hasSheet ? nameOf(characterAt(roll.hero)) : "";
  passing.showsLatest = true;
  updateUndoably({
    characters: withChanged(changed),
    drawn: found.drawn,
    log: [...table.log, { key, title, who, version: game.version, events: found.result.events }],
    waiting: null,
    asks: table.open === key ? {} : table.asks,
  });
}

/** Whoever the roll needs and the table lacks is made as the rules would have them. @param {Rollable} rollable */
export function startRoll(rollable) {
  return whenFree(async () => {
    passing.showsLatest = false;
    if (rollable.needsCharacter && !characterAt(table.current))
      seat(await askRules("make", {}), true);
    const others = othersFor(rollable);
    for (const ask of Object.keys(others)) others[ask] ||= seat(await askRules("make", {}), false);
    const hero = rollable.needsCharacter ? table.current : 0;
    const faces = table.ownDice ? [] : null;
    await playRoll({
      key: rollable.key,
      hero,
      others,
      asks: asksFor(rollable),
      seed: newSeed(),
      faces,
      answers: [],
    });
  });
}

/** An answer counts only for the question that was on the screen. @param {Roll} roll @param {Partial<Roll>} answer */
export function answerRoll(roll, answer) {
  return inTurn(
    () =>
      JSON.stringify(table.waiting) === JSON.stringify(roll) && playRoll({ ...roll, ...answer }),
  );
}

/** After a reload, in case the rules are new. */
export const resumeRoll = () => table.waiting && playRoll(table.waiting);
