// Follows the server's builds, and shows each part as it comes.
import { button, byId, fill } from "../web/scripts/dom.js";
import { refreshChanges } from "./changes.js";
import { showDownloads } from "./downloads.js";
import { refreshFinder } from "./finder.js";
import { refreshOdds } from "./odds.js";
import "./origin.js";
import { fetchAhead, pdf, picturesCome, show } from "./pages.js";
import { narrow, panel, showPanel } from "./panels.js";
import { keepingPlace } from "./place.js";
import { showProblems } from "./problems.js";
import { ask, latestOnly, pagesOf } from "./server.js";
import "./zoom.js";

/** @import { State } from "./server.js" */

/** @type {State | null} */
let state = null;
let tab = decodeURIComponent(location.hash.slice(1)) || "booklet.pdf";
let waiting = new AbortController();
let listed = "";
const askLatest = latestOnly();
/** The edition of the rules that each panel last showed. @type {Record<string, number>} */
let editions = {};

/** @param {string} name */
function tabButton(name) {
  const choose = () => {
    tab = name;
    history.replaceState(null, "", `#${encodeURIComponent(name)}`);
    if (narrow.matches) showPanel("");
    waiting.abort(); // so that the server hears which document to build first
    showDocument();
  };
  const title = name[0].toUpperCase() + name.slice(1, -".pdf".length).replaceAll("-", " ");
  return button(title, choose, { ariaPressed: name === tab });
}

function showDocument() {
  if (!state) return;
  const names = Object.keys(state.files);
  const documents = names
    .filter((name) => name.endsWith(".pdf") && !name.startsWith("booklet-"))
    .sort();
  if (!state.building && !documents.includes(tab)) tab = documents[0] ?? tab;
  if (listed !== String([tab, names])) {
    listed = String([tab, names]);
    fill(byId("tabs"), ...documents.map(tabButton));
    showDownloads(names);
  }
  if (!(tab in state.files) || (pdf.name === tab && pdf.digest === state.files[tab])) return;
  const name = tab;
  if (pdf.name === name) fetchAhead(state.files[name]);
  askLatest((found) => {
    if (!found || name !== tab) return;
    keepingPlace(() => show({ ...found, name }));
    // These read every page, so they wait their turn.
    picturesCome().then(refreshFinder).then(refreshChanges);
  }, pagesOf(name));
}

// The pages come first, so a panel waits until it is open and the build is over.
function refreshPanel() {
  const which = panel === "findings" ? "odds" : panel;
  if (!state?.edition || state.building || editions[which] === state.edition) return;
  editions[which] = state.edition;
  if (which === "odds") refreshOdds();
  if (which === "play")
    /** @type {HTMLIFrameElement} */ (byId("play")).contentWindow?.location.replace("/play");
}

/** @param {State} next */
function showState(next) {
  const finished = state?.building && !next.building;
  state = next;
  document.title = byId("game").textContent = state.name || "rulepress";
  const isBroken = state.problems.some(([kind]) => kind === "error");
  byId("status").textContent = state.building
    ? "Updating…"
    : isBroken
      ? "Showing the last good pages"
      : "Up to date";
  showProblems(state);
  if (finished && pdf.digest === state.files[tab]) refreshChanges();
  showDocument();
  refreshPanel();
}

addEventListener("panel", refreshPanel);
for (let version = -1; ; ) {
  waiting = new AbortController();
  const next = await ask(`/state?after=${version}&first=${encodeURIComponent(tab)}`, {
    signal: waiting.signal,
  });
  if (next) {
    version = next.version;
    showState(next);
  } else if (!waiting.signal.aborted) {
    byId("status").textContent = "The preview has stopped. Run rulepress serve again.";
    [version, editions] = [-1, {}];
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
