// How large the pages are, and whether they face each other.
import { byId, recall, remember } from "../web/scripts/dom.js";
import { desk, resize, view } from "./pages.js";
import { keepingPlace } from "./place.js";

const ZOOMS = [0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3];
const KEY = "rulepress preview: view";

/** @param {Partial<typeof view>} change */
function setView(change) {
  keepingPlace(() => {
    Object.assign(view, change);
    resize();
  });
  byId("fit").textContent = view.zoom ? `${Math.round(view.zoom * 100)}%` : "Fit";
  byId("facing").ariaPressed = String(view.facing);
  remember(KEY, { zoom: view.zoom, facing: view.facing });
}

byId("larger").onclick = () =>
  setView({ zoom: ZOOMS.find((zoom) => zoom > view.scale) ?? view.scale });
byId("smaller").onclick = () =>
  setView({ zoom: ZOOMS.findLast((zoom) => zoom < view.scale) ?? view.scale });
byId("fit").onclick = () => setView({ zoom: 0 });
byId("facing").onclick = () => setView({ facing: !view.facing });
setView(recall(KEY) ?? {});
new ResizeObserver(() => keepingPlace(resize)).observe(desk, { box: "border-box" });
