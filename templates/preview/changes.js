// The offer to jump to what the last save changed.
import { byId } from "../web/scripts/dom.js";
import { pdf } from "./pages.js";
import { jumpToMarked } from "./place.js";
import { latestOnly, pagesOf } from "./server.js";

/** @import { Marked } from "./server.js" */

const offer = byId("changed");
const askLatest = latestOnly();

/** @param {Marked[]} changed @param {number} at */
function offerChange(changed, at) {
  offer.hidden = !changed.length;
  if (offer.hidden) return;
  const which = changed.length > 1 ? ` (${at + 1} of ${changed.length})` : "";
  offer.textContent = `See the change on page ${changed[at].page + 1}${which}`;
  offer.onclick = () => {
    jumpToMarked(changed[at]);
    offerChange(changed, (at + 1) % changed.length);
  };
}

export function refreshChanges() {
  offer.hidden = true;
  if (pdf.name)
    askLatest((changed) => offerChange(changed ?? [], 0), `${pagesOf(pdf.name)}/changes`);
}
