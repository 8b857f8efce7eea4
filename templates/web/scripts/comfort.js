// The size of the text, and day or night. Until the reader chooses, both follow their device.
import { all, byId, recall, remember } from "./dom.js";

const SIZES = [0.875, 1, 1.15, 1.3, 1.5, 1.75];
const COMFORT = "rulepress: comfort";

export function startComfort() {
  const device = matchMedia("(prefers-color-scheme: dark)");
  /** @type {{size: number, scheme: string}} */
  const chosen = { size: 1, scheme: "", ...recall(COMFORT) };
  const isNight = () => (chosen.scheme ? chosen.scheme === "dark" : device.matches);

  function apply() {
    document.documentElement.style.setProperty("--size", String(chosen.size));
    document.documentElement.style.colorScheme = chosen.scheme;
    byId("night").ariaPressed = String(isNight());
  }

  /** @param {Partial<typeof chosen>} change */
  function choose(change) {
    const reading = all("article > *").find((part) => part.getBoundingClientRect().bottom > 0);
    remember(COMFORT, Object.assign(chosen, change));
    apply();
    if (change.size && scrollY) reading?.scrollIntoView();
  }

  byId("larger").onclick = () =>
    choose({ size: SIZES.find((size) => size > chosen.size) ?? chosen.size });
  byId("smaller").onclick = () =>
    choose({ size: SIZES.findLast((size) => size < chosen.size) ?? chosen.size });
  byId("night").onclick = () => {
    const followsDevice = isNight() === device.matches;
    const opposite = device.matches ? "light" : "dark";
    choose({ scheme: followsDevice ? opposite : "" });
  };
  device.onchange = apply;
  apply();
}
