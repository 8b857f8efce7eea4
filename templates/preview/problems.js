// Errors and warnings. They stand above the pages, never on them.
import { button, byId, fill, make } from "../web/scripts/dom.js";

/** @import { State } from "./server.js" */

/** @type {Set<string>} */
const dismissed = new Set();
let drawn = "";

/** A warning is still the same one when lines are added above it. @param {string} text */
const gist = (text) => text.split("\n")[0].replace(/:\d+:\d+:/, "");

/** @param {State} state */
export function showProblems(state) {
  const shown = state.problems.filter(([, text]) => !dismissed.has(gist(text)));
  const hidden = state.problems.length - shown.length;
  const restore = byId("dismissed");
  restore.hidden = !hidden;
  restore.textContent = `Warnings: ${hidden}`;
  restore.onclick = () => {
    dismissed.clear();
    showProblems(state);
  };
  if (drawn === String([shown, state.more_problems])) return; // or a screen reader would say it all again
  drawn = String([shown, state.more_problems]);

  /** @param {string} words @param {[string, string][]} problems */
  const dismiss = (words, problems) =>
    button(words, () => {
      for (const [, text] of problems) dismissed.add(gist(text));
      showProblems(state);
    });
  const warnings = shown.filter(([kind]) => kind === "warning");
  const lines = shown.map((problem) => {
    const [kind, text] = problem;
    const [first, ...rest] = text.split("\n");
    const words = make("details", { open: kind === "error" }, make("summary", {}, first));
    words.append(make("pre", {}, rest.join("\n")));
    const line = make("div", { className: `problem ${kind}` }, words);
    if (problem === warnings[0] && warnings.length > 1)
      line.append(dismiss("Dismiss all", warnings));
    if (kind === "warning") line.append(dismiss("Dismiss", [problem]));
    return line;
  });
  const more = state.more_problems > 0 && shown.length > 0;
  fill(
    byId("problems"),
    ...lines,
    more && make("div", { className: "problem" }, `And ${state.more_problems} more.`),
  );
}
