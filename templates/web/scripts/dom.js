// Making and finding elements. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/** What `make` was given for each element. @type {WeakMap<Node, Record<string, unknown>>} */
export const givenTo = new WeakMap();

/**
 * A property with a dash in its name is an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  givenTo.set(element, properties);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  const parts = new DocumentFragment();
  for (const child of children) if (child) parts.append(child);
  element.replaceChildren(parts);
}

/** @param {Child} words @param {() => unknown} onclick @param {Record<string, unknown>} [more] */
export function button(words, onclick, more = {}) {
  return make("button", { type: "button", onclick, ...more }, words);
}

/** A row of buttons. @param {...Child} children */
export const buttonRow = (...children) => make("div", { className: "buttons" }, ...children);

/** A line of small print. @param {...Child} children */
export const hint = (...children) => make("p", { className: "hint" }, ...children);

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} selector @param {ParentNode} [within] */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** Whether a key was pressed in a field, where it is no shortcut. @param {KeyboardEvent} event */
export function isTyping(event) {
  const inField =
    event.target instanceof Element && event.target.matches("input, select, textarea");
  return inField || event.ctrlKey || event.metaKey || event.altKey;
}

/** What this browser was asked to keep. A browser may refuse. @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it was kept. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
