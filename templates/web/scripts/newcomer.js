// The ways to a character: new, rolled, ready-made, or from a file.
import { makeCharacter, openFile } from "./characters.js";
import { button, buttonRow, make } from "./dom.js";
import { control, labelled, optionsOf } from "./fields.js";
import { game, say } from "./game.js";
import { newSeed } from "./rules.js";

/** A class may bring its own stats and gear, so options are chosen before the character is made. */
function startingFields() {
  const fields = game.stats.filter(
    ({ key, options, isWorkedOut }) => !isWorkedOut && (key === "name" || options.length),
  );
  return fields.map(({ key, title, options, start }) => {
    const usual =
      options.find(([name]) => name.replaceAll("_", " ") === start)?.[1] ??
      say("As the rules give it");
    const others = options.filter(([, words]) => words !== usual);
    const input = options.length
      ? make("select", { name: key }, ...optionsOf([["", usual], ...others]))
      : make("input", { name: key, autocomplete: "off" });
    return make(
      "div",
      { className: options.length ? "field" : "field wide" },
      labelled(title, input),
    );
  });
}

/** @param {SubmitEvent} event */
function submitNewcomer(event) {
  event.preventDefault();
  const given = [...new FormData(/** @type {HTMLFormElement} */ (event.currentTarget))].filter(
    ([, value]) => value,
  );
  const isRolled = event.submitter?.getAttribute("value") === "rolled";
  makeCharacter({ stats: Object.fromEntries(given), seed: isRolled ? newSeed() : null });
}

function pickFile() {
  /** @param {Event} event */
  const onchange = (event) => [...(control(event).files ?? [])].forEach(openFile);
  make("input", {
    type: "file",
    accept: ".json,application/json",
    multiple: true,
    onchange,
  }).click();
}

export function drawNewcomer() {
  const ways = game.isRolled
    ? [
        make("button", { className: "main", value: "rolled" }, say("Roll a character")),
        make("button", {}, say("Take middling values")),
      ]
    : [make("button", { className: "main" }, say("Make a character"))];
  const readyMade = game.readyMade.flatMap(({ title, names }) => [
    make("h2", {}, title),
    make(
      "div",
      { className: "chips" },
      ...names.map((entry) => button(entry, () => makeCharacter({ entry }))),
    ),
  ]);
  return make(
    "div",
    {},
    make("h2", {}, say("New character")),
    make(
      "form",
      { onsubmit: submitNewcomer },
      make("div", { className: "fields" }, ...startingFields()),
      buttonRow(...ways),
    ),
    buttonRow(button(say("Open a saved character"), pickFile)),
    ...readyMade,
  );
}
