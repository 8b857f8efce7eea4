// Redraws by changing only what differs, so that focus, scrolling and a half-made tap all survive.
import { givenTo, make } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The field whose words have not been given to the game yet. @type {EventTarget | null} */
let halfTyped = null;
for (const kind of ["input", "change", "focusout"]) {
  const note = (/** @type {Event} */ event) => {
    halfTyped = kind === "input" ? event.target : null;
  };
  addEventListener(kind, note, { capture: true });
}

/** @param {Element} element @param {...Child} children */
export function redraw(element, ...children) {
  matchChildren(element, make("div", {}, ...children));
}

/** @param {Node} old @param {Node} wanted */
function matchChildren(old, wanted) {
  const children = [...wanted.childNodes];
  while (old.childNodes.length > children.length) old.lastChild?.remove();
  children.forEach((child, at) => {
    const there = old.childNodes[at];
    if (!there) old.appendChild(child);
    else if (there.nodeName !== child.nodeName || idOf(there) !== idOf(child))
      there.replaceWith(child);
    else if (there instanceof Element && child instanceof Element) matchElement(there, child);
    else if (there.nodeValue !== child.nodeValue) there.nodeValue = child.nodeValue;
  });
}

/** Elements with different keys are different things, however alike. @param {Node} node */
const idOf = (node) => givenTo.get(node)?.["data-key"];

/** @param {Element} old @param {Element} wanted */
function matchElement(old, wanted) {
  for (const name of old.getAttributeNames())
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  matchChildren(old, wanted);
  const [before, now] = [givenTo.get(old) ?? {}, givenTo.get(wanted) ?? {}];
  const isBeingTyped = old === halfTyped;
  for (const name of Object.keys({ ...before, ...now })) {
    const isState = name === "checked" || (name === "value" && name in now && !isBeingTyped);
    if (isState || name.startsWith("on")) Object.assign(old, { [name]: now[name] });
  }
  givenTo.set(old, now);
}
