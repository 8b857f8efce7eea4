// The odds of one move, table or scene, before the last save and after it; and the findings.
import { byId, fill, inputById, make } from "../web/scripts/dom.js";
import { panel } from "./panels.js";
import { drawScene } from "./scene.js";
import { latestOnly } from "./server.js";

/**
 * @typedef {{share: number, words: string} | null} Chance
 * @typedef {{title: string, rows: {name: string, text: string, before: Chance, now: Chance}[]}} Part
 * @typedef {{parts: Part[], compared: boolean, notes: string[]}} Odds
 * @typedef {{key: string, who: string, hero: string, asks: object, others: object}} Played
 */

const [askOdds, askFindings] = [latestOnly(), latestOnly()];
const [subject, asPlayed] = [inputById("subject"), inputById("as-played")];
/** What the play screen is about to roll. @type {Played | undefined} */
let played;

/** @param {Chance} chance @param {string} className */
function cell(chance, className) {
  const made = make("td", { className }, chance?.words ?? "–");
  made.style.setProperty("--share", `${(chance?.share ?? 0) * 100}%`);
  return made;
}

/** @param {Odds | null} odds */
function drawOdds(odds) {
  if (!odds) return fill(byId("chances"));
  const tables = odds.parts.map(({ title, rows }) => {
    const headings = [title, ...(odds.compared ? ["Before", "Now"] : ["Chance"])];
    const table = make(
      "table",
      {},
      make("tr", {}, ...headings.map((words) => make("th", {}, words))),
    );
    for (const { name, text, before, now } of rows) {
      const differs = odds.compared && before?.share !== now?.share;
      const words = make("td", {}, name && make("b", {}, name), text);
      table.append(
        make(
          "tr",
          {},
          words,
          odds.compared && cell(before, "before"),
          cell(now, differs ? "differs" : ""),
        ),
      );
    }
    return table;
  });
  fill(
    byId("chances"),
    ...tables,
    ...odds.notes.map((note) => make("p", { className: "note" }, note)),
  );
}

function showOdds() {
  const isScene = subject.querySelector('[label="Scenes"] :checked') !== null;
  /** @type {HTMLElement} */ (asPlayed.parentElement).hidden = isScene || !played?.hero;
  byId("played").textContent = `For ${played?.who} as in play, not a new character`;
  if (panel !== "odds" || !subject.value) return;
  if (isScene) {
    fill(byId("chances"), make("p", { className: "note" }, "Working it out…"));
    return askOdds(drawScene, `/scene?name=${encodeURIComponent(subject.value)}`);
  }
  const told = played?.key === subject.value ? played : { hero: played?.hero };
  const body = JSON.stringify({ ...(asPlayed.checked ? told : {}), key: subject.value });
  askOdds(drawOdds, "/odds", { method: "POST", body });
}

/** @param {{findings: {subject: string, text: string}[], subjects: Record<string, string[]>} | null} review */
function drawReview(review) {
  if (!review) return;
  const lines = review.findings.map((each) =>
    make("p", {}, make("b", {}, each.subject), ` ${each.text}`),
  );
  fill(byId("findings"), ...lines, !lines.length && make("p", {}, "Nothing stands out."));
  const chosen = subject.value || played?.key;
  const groups = Object.entries(review.subjects).map(([label, names]) => {
    const options = names.map((name) => new Option(name, name, false, name === chosen));
    return names.length > 0 && make("optgroup", { label }, ...options);
  });
  fill(subject, ...groups);
  showOdds();
}

export const refreshOdds = () => askFindings(drawReview, "/findings");

subject.onchange = asPlayed.onchange = showOdds;
addEventListener("panel", showOdds);
addEventListener("message", ({ origin, data }) => {
  if (origin !== location.origin) return;
  if (data.key && data.key !== played?.key) subject.value = data.key;
  if (JSON.stringify(data) === JSON.stringify(played)) return;
  played = data;
  showOdds();
});
