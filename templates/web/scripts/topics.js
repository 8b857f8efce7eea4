// The book as a list of topics, and which of them answer a search best.
import { byId } from "./dom.js";
import { plain } from "./game.js";

/** @typedef {{id: string, title: string, within: string, text: string, name: string, words: string}} Topic */

const RANKS_BY_NAME = 3; // in these first ranks, the shorter name is the better match
/** @type {Topic[] | undefined} */
let topics;

/** Each piece of text belongs to the named thing that it is in, or else to the heading above it. */
function readTopics() {
  /** @type {Topic[]} */
  const found = [];
  /** @param {Node} node @param {Topic | undefined} topic @param {string} chapter @returns {Topic | undefined} */
  function read(node, topic, chapter) {
    if (node instanceof Text && topic) topic.text += node.data;
    if (!(node instanceof HTMLElement) || node.matches("button, .block > header, article > h1"))
      return topic;
    const title = node.dataset.title;
    /** @type {Topic | undefined} */
    let inner = topic;
    if (title) {
      inner = { id: node.id, title, within: chapter, text: "", name: plain(title), words: "" };
      found.push(inner);
    }
    if (title && node.matches("h1, h2, h3, h4, h5, h6")) return inner;
    for (const child of node.childNodes) inner = read(child, inner, chapter || (title ?? ""));
    if (inner && node.matches("td, th, p, li, br")) inner.text += " ";
    return title ? topic : inner;
  }
  read(byId("book"), undefined, "");
  for (const topic of found) {
    topic.text = topic.text.normalize().replace(/\s+/g, " ").trim();
    if (topic.text.startsWith(`${topic.title} `))
      topic.text = topic.text.slice(topic.title.length + 1);
    topic.words = plain(topic.text);
  }
  return found;
}

/** Where a word starts with this, or else where it first stands. @param {string} text @param {string} part */
export function findPart(text, part) {
  const first = text.indexOf(part);
  for (let at = first; at >= 0; at = text.indexOf(part, at + 1)) {
    if (!/[\p{L}\p{N}]/u.test(text[at - 1] ?? "")) return { at, startsWord: true };
  }
  return { at: first, startsWord: false };
}

/** Lower is better, and -1 is no match. @param {Topic} topic @param {string[]} parts */
function rankOf({ name, words }, parts) {
  const phrase = parts.join(" ");
  const start = (/** @type {string} */ text) =>
    parts.every((part) => findPart(text, part).startsWord);
  if (!parts.every((part) => name.includes(part) || words.includes(part))) return -1;
  const tests = [
    name === phrase,
    ` ${name} `.includes(` ${phrase} `),
    start(name),
    findPart(words, phrase).startsWord,
    start(`${name} ${words}`),
    name.includes(phrase),
    true,
  ];
  return tests.indexOf(true);
}

/** @param {string[]} parts */
export function bestTopics(parts) {
  topics ??= readTopics();
  const ranked = topics
    .map((topic) => ({ topic, rank: rankOf(topic, parts) }))
    .filter(({ rank }) => rank >= 0);
  const length = (/** @type {typeof ranked[0]} */ each) =>
    each.rank < RANKS_BY_NAME ? each.topic.name.length : 0;
  return ranked
    .sort((one, other) => one.rank - other.rank || length(one) - length(other))
    .map(({ topic }) => topic);
}
