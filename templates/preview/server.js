// Questions for the server, and the shapes of its answers.

/**
 * @typedef {[number, number, number, number]} Box  left, top, width, height, as shares of a page
 * @typedef {{page: number, boxes: Box[]}} Marked
 * @typedef {{title: string, level: number, page: number, top: number}} Topic
 * @typedef {{name: string, digest: string, sizes: [number, number][], outline: Topic[]}} Pdf
 * @typedef {{version: number, edition: number, name: string, building: boolean,
 *   problems: [string, string][], more_problems: number, files: Record<string, string>}} State
 */

/**
 * Gives null if there is no answer, as when a save has taken the file away.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, options) {
  try {
    const reply = await fetch(path, options);
    return reply.ok ? await reply.json() : null;
  } catch {
    return null;
  }
}

/** A way to ask in which a question is dropped once another follows it. */
export function latestOnly() {
  let asked = 0;
  /** @param {(answer: any) => void} show @param {string} path @param {RequestInit} [options] */
  return async (show, path, options) => {
    const mine = ++asked;
    const answer = await ask(path, options);
    if (mine === asked) show(answer);
  };
}

/** @param {string} name */
export const pagesOf = (name) => `/pages/${encodeURIComponent(name)}`;
