// The panel beside the pages: play, odds or findings. In a narrow window it takes their place.
import { all, byId, recall, remember } from "../web/scripts/dom.js";

const KEY = "rulepress preview: panel";
export const narrow = matchMedia("(width < 60rem)");
export let panel = "";

/** @param {string} name */
export function showPanel(name) {
  panel = name;
  remember(KEY, name);
  all("aside")[0].hidden = !name;
  for (const each of all("aside > *")) each.hidden = each.id !== name;
  for (const each of all("#panels button"))
    each.ariaPressed = String(each.getAttribute("value") === name);
  dispatchEvent(new Event("panel"));
}

byId("panels").onclick = ({ target }) => {
  if (target instanceof HTMLButtonElement) showPanel(target.value === panel ? "" : target.value);
};
showPanel(recall(KEY) ?? (narrow.matches ? "" : "play"));
