// A click on a page names the file and line of what is there.
import { byId, fill, make } from "../web/scripts/dom.js";
import { desk, pdf } from "./pages.js";
import { latestOnly, pagesOf } from "./server.js";

const askLatest = latestOnly();

/** @param {{place: string, typed: string} | null} found */
function showOrigin(found) {
  if (!found) return fill(byId("origin"), "Nothing there was typed in the game’s files.");
  // The end of a long path says the most, and the start is the same for every file.
  const short = found.place.split(/[\\/]/).slice(-2).join("/");
  fill(
    byId("origin"),
    make("b", { title: found.place }, short),
    make("code", {}, found.typed.trim()),
  );
}

desk.addEventListener("click", (event) => {
  const page = event.target instanceof HTMLImageElement && event.target.parentElement;
  if (!page) return;
  const [x, y] = [event.offsetX / page.offsetWidth, event.offsetY / page.offsetHeight];
  askLatest(showOrigin, `${pagesOf(pdf.name)}/${page.dataset.at}/origin?x=${x}&y=${y}`);
});
