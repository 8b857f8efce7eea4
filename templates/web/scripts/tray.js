// The tray at the foot of the screen: the latest roll, or the question that a roll has stopped at.
import { characterAt, nameOf } from "./characters.js";
import { all, button, buttonRow, byId, make } from "./dom.js";
import { hasSheet, rollables, say } from "./game.js";
import { drawEvents, drawHeading } from "./log.js";
import { numbersFrom } from "./marks.js";
import { redraw } from "./redraw.js";
import { answerRoll, startRoll } from "./rolling.js";
import { goToForm, undoLast } from "./screen.js";
import { announce, inTurn, passing, table, update } from "./table.js";

/** @import { Logged, Roll } from "./table.js" */

const MOST_FACES = 20;
const tray = byId("tray");
/** What was on show at the last drawing. @type {unknown} */
let onShow;
/** The control that began the roll. @type {Element | null} */
let cameFrom = null;

function closeTray() {
  Object.assign(passing, { showsLatest: false, trouble: "" });
  announce();
}

/** @param {Roll} roll @param {[number, number]} die */
function askForFaces(roll, [low, high]) {
  const give = (/** @type {number[]} */ faces) =>
    answerRoll(roll, { faces: [...(roll.faces ?? []), ...faces] });
  const die = low === 1 ? `${say("d")}${high}` : `${say("d")}F`;
  const question = roll.question?.unused
    ? say("A {die} cannot show that. What does it show?", { die })
    : say("What does the {die} show?", { die });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const typed = String(new FormData(form).get("faces")).match(/-?\d{1,9}/g) ?? [];
    give(typed.map(Number));
    form.reset();
  };
  const faces = high - low < MOST_FACES ? numbersFrom(low, high) : [];
  const input = make("input", {
    name: "faces",
    inputMode: "numeric",
    required: true,
    autocomplete: "off",
    ariaLabel: question,
  });
  return [
    make(
      "p",
      { className: "is-roll" },
      roll.faces?.length ? say("So far: {faces}", { faces: roll.faces.join(", ") }) : "",
    ),
    make("p", { className: "question" }, question),
    faces.length
      ? make(
          "div",
          { className: "buttons faces" },
          ...faces.map((face) => button(String(face), () => give([face]))),
        )
      : make(
          "form",
          { className: "add", onsubmit },
          input,
          make("button", { className: "main" }, say("Next")),
        ),
  ];
}

/** @param {Roll} roll */
function drawQuestion(roll) {
  const { question, options = [], events = [], die } = roll.question ?? {};
  const heading = drawHeading({
    title: rollables.get(roll.key)?.title ?? "",
    who: hasSheet ? nameOf(characterAt(roll.hero)) : "",
  });
  const cancel = button(say("Cancel"), () => inTurn(() => update({ waiting: null })), {
    className: "cancel",
  });
  const answers = options.map((option) =>
    button(option, () => answerRoll(roll, { answers: [...roll.answers, option] }), {
      className: "main",
    }),
  );
  const choice = [
    drawEvents(events),
    make(
      "p",
      { className: events.at(-1)?.text === question ? "question unseen" : "question" },
      question,
    ),
    make("div", { className: "buttons", role: "group", ariaLabel: question }, ...answers),
  ];
  const trouble = make("p", { className: "why", hidden: !passing.trouble }, passing.trouble);
  return [make("header", {}, heading, cancel), trouble, ...(die ? askForFaces(roll, die) : choice)];
}

/** @param {Logged | undefined} entry */
function drawLatest(entry) {
  const close = button("×", closeTray, { className: "close", ariaLabel: say("Close") });
  if (!entry) return [make("header", {}, make("p", { className: "why" }, passing.trouble), close)];
  const rollable = rollables.get(entry.key ?? "");
  const buttons = rollable && [
    button(say("Roll again"), () => startRoll(rollable), { className: "main" }),
    rollable.asks.length > 0 &&
      !rollable.isMove &&
      button(say("Options"), () => goToForm(rollable)),
    button(say("Undo"), undoLast),
  ];
  return [
    make("header", {}, drawHeading(entry), close),
    drawEvents(entry.events),
    buttons && buttonRow(...buttons),
  ];
}

/** Something new is in the tray. @param {boolean} hadFocus */
function callAttention(hadFocus) {
  if (!hadFocus) cameFrom = document.activeElement;
  if (cameFrom?.matches("button, input, select")) cameFrom.scrollIntoView({ block: "nearest" });
  for (const events of all(".events", tray)) {
    events.scrollTop = table.waiting ? events.scrollHeight : 0;
  }
  const lines = all("h3, .events p, .question:not(.unseen), .why", tray);
  byId("spoken").textContent = lines.map((line) => line.textContent).join("\n");
  // The focus goes to the tray and not to an answer, so that a second press answers nothing.
  if (table.waiting && document.hasFocus()) (all("input", tray)[0] ?? tray).focus();
  else if (hadFocus && !tray.contains(document.activeElement)) tray.focus();
}

export function drawTray() {
  const entry = passing.showsLatest ? table.log.at(-1) : undefined;
  const subject = table.waiting ?? entry ?? passing.trouble;
  const hadFocus = tray.contains(document.activeElement);
  tray.hidden = !subject;
  if (table.waiting) redraw(tray, ...drawQuestion(table.waiting));
  else redraw(tray, ...(subject ? drawLatest(entry) : []));
  document.documentElement.style.setProperty("--tray", `${tray.offsetHeight}px`);
  if (subject === onShow) return;
  onShow = subject;
  if (subject) callAttention(hadFocus);
  else if (hadFocus && cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
}

addEventListener("keydown", ({ key }) => key === "Escape" && !tray.hidden && closeTray());
