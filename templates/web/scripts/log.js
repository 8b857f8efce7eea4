// What has happened, and the file that a player sends to the designer.
import { download, nameOf } from "./characters.js";
import { button, buttonRow, hint, make } from "./dom.js";
import { control, labelled } from "./fields.js";
import { anchors, game, say } from "./game.js";
import { table, update, whenFree } from "./table.js";

/**
 * @import { Happening } from "./rules.js"
 * @import { Logged } from "./table.js"
 */

const MOST_SHOWN = 100;
const questions = () => [
  say("What was the best moment?"),
  say("Where did you have to stop and ask?"),
  say("What would you change first?"),
];

/** The first event only names the move, which the heading has done. @param {Happening[]} events */
const told = (events) => (events[0]?.kind === "move" ? events.slice(1) : events);

/** @param {Happening[]} events */
export function drawEvents(events) {
  const lines = told(events).map(({ kind, name, text }) => {
    const anchor = ["move", "effect", "condition"].includes(kind) && anchors.get(name);
    return make(
      "p",
      { className: `is-${kind}` },
      anchor ? make("a", { href: `#${anchor}` }, text) : text,
    );
  });
  return make("div", { className: "events" }, ...lines);
}

/** @param {{title: string, who: string}} entry */
export const drawHeading = ({ title, who }) =>
  make("h3", {}, title, " ", who && make("small", {}, who));

/** @param {Logged} entry */
const inWords = ({ title, who, events }) => [
  who ? `${title} (${who})` : title,
  ...told(events).map(({ text }) => text),
];

function sendFeedback() {
  const answered = (/** @type {string} */ question) =>
    table.feedback[question] && `${question}\n  ${table.feedback[question]}`;
  const rolls = table.log.flatMap((entry, at) => {
    const isNewVersion = entry.version !== (table.log[at - 1]?.version ?? game.version);
    const heading = isNewVersion && say("Version {version}", { version: entry.version });
    return [heading, inWords(entry).join("\n  ")];
  });
  const asked = [say("Your name"), ...game.rulings.map(([question]) => question), ...questions()];
  const parts = [
    `# ${game.name} ${game.version}: ${say("Playtest feedback")}`,
    ...asked.map(answered),
    `# ${say("Log")}`,
    ...rolls,
    ...table.characters.map((each) => `# ${nameOf(each)}\n${each.saved}`),
  ];
  download(
    `${game.name} - ${say("Playtest feedback")}.txt`,
    `${parts.filter(Boolean).join("\n\n")}\n`,
  );
}

export function drawLog() {
  const clear = () =>
    confirm(say("Clear the log? This cannot be undone.")) &&
    whenFree(() => update({ log: [], earlier: [] }));
  const entries = table.log.slice(-MOST_SHOWN).reverse();
  return [
    !entries.length && hint(say("Every roll will be noted here.")),
    ...entries.map((entry) =>
      make("div", { className: "logged" }, drawHeading(entry), drawEvents(entry.events)),
    ),
    table.log.length > MOST_SHOWN && hint(say("The feedback file has the whole log.")),
    entries.length > 0 && buttonRow(button(say("Clear the log"), clear)),
  ];
}

/** Answers are kept under their questions, so a new edition cannot give one to another question. */
export function drawFeedback() {
  /** @param {string} question @param {string} words */
  const answer = (question, words) =>
    update({ feedback: { ...table.feedback, [question]: words } });
  /** @param {string} question @param {"input" | "textarea"} tag */
  const field = (question, tag) => {
    const oninput = (/** @type {Event} */ event) => answer(question, control(event).value);
    return make(
      "div",
      { className: "field wide" },
      labelled(question, make(tag, { value: table.feedback[question] ?? "", oninput })),
    );
  };
  const rulings = game.rulings.map(([question, ruling]) => {
    const verdicts = [say("Keep"), say("Change")].map((words) => {
      const isGiven = table.feedback[question] === words;
      return button(words, () => answer(question, isGiven ? "" : words), { ariaPressed: isGiven });
    });
    const words = make("p", {}, make("b", {}, question), ` ${ruling}`);
    return make(
      "div",
      { className: "ruling", role: "group", ariaLabel: question },
      words,
      buttonRow(...verdicts),
    );
  });
  return [
    make(
      "div",
      { className: "fields" },
      field(say("Your name"), "input"),
      ...questions().map((each) => field(each, "textarea")),
    ),
    rulings.length > 0 && make("h2", {}, say("Open rulings")),
    ...rulings,
    buttonRow(button(say("Save a file for the designer"), sendFeedback, { className: "main" })),
    hint(say("It has your answers, the log and your characters.")),
  ];
}
