// Starts the page. Reading and search work at once; the rules load meanwhile.
import { openRoll, prepareForm } from "./asking.js";
import { characterAt, nameOf, openAll } from "./characters.js";
import { startComfort } from "./comfort.js";
import { startContents } from "./contents.js";
import { byId } from "./dom.js";
import { rollables, say } from "./game.js";
import { resumeRoll, startRoll } from "./rolling.js";
import { loadRules } from "./rules.js";
import { drawScreen, goToForm } from "./screen.js";
import { startSearch } from "./search.js";
import { inTurn, passing, startTable, table } from "./table.js";
import { drawTray } from "./tray.js";
import { startViews } from "./views.js";

const book = document.getElementById("book");

function drawAll() {
  drawScreen();
  drawTray();
  if (!passing.isReady) return;
  prepareForm();
  // The preview shows the odds of whatever is about to be rolled.
  if (!book)
    parent.postMessage({ ...openRoll(), who: nameOf(characterAt(table.current)) }, location.origin);
}

/** @param {MouseEvent} event */
function rollFromBook({ target }) {
  if (!(target instanceof HTMLButtonElement)) return;
  const rollable = rollables.get(target.dataset.roll ?? target.dataset.play ?? "");
  target.focus(); // Safari does not, and the tray keeps clear of what has the focus
  if (!rollable) return;
  if (rollable.isMove) return goToForm(rollable);
  if (!passing.isReady) passing.trouble = say("The rules are loading…");
  drawTray();
  startRoll(rollable);
}

startTable(() => inTurn(openAll));
addEventListener("table", drawAll);
addEventListener("view", drawAll);
new ResizeObserver(drawScreen).observe(byId("play-view"));
if (book) {
  for (const start of [startComfort, startViews, startContents, startSearch]) start();
  book.addEventListener("click", rollFromBook);
}
inTurn(async () => {
  await loadRules();
  await openAll();
  passing.isReady = true;
  await resumeRoll();
});
