// Asks the rules module, which runs in a worker. python/play.py answers.
import { byId } from "./dom.js";
import { say } from "./game.js";

/**
 * @import { Value } from "./game.js"
 * @typedef {{value: Value, words: string, low?: number | null, high?: number | null}} Shown
 * @typedef {[name: string, uses: number, marked: number]} Item
 * @typedef {{room: number | null, taken: number, items: Item[]}} Carried
 * @typedef {{stats: Record<string, Shown | null>, conditions: string[], inventories: Record<string, Carried>}} Sheet
 * @typedef {{saved: string, sheet: Sheet}} Someone
 * @typedef {{kind: string, name: string, text: string}} Happening
 */

/** The rules said no, and why. */
export class Refusal extends Error {}

/** @param {string} id */
function unpacked(id) {
  const letters = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
}

/** @param {Worker} worker @param {unknown} message @returns {Promise<any>} */
function send(worker, message) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const fail = (/** @type {string} */ why) =>
      reject(new Refusal(say("The rules could not run here: {why}", { why })));
    worker.onerror = (event) => fail(event.message);
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.failure) fail(data.failure.trim().split("\n").at(-1));
      else if (data.refusal) reject(new Refusal(data.refusal));
      else resolve(data);
    };
    worker.postMessage(message, [port2]);
  });
}

async function startWorker() {
  const [interpreter, source] = await Promise.all([
    unpacked("packed-interpreter"),
    unpacked("packed-rules"),
  ]);
  const worker = new Worker(
    URL.createObjectURL(new Blob([interpreter], { type: "text/javascript" })),
  );
  await send(worker, source);
  performance.mark("rules ready");
  return worker;
}

/** @type {Promise<Worker> | undefined} */
let started;

export function loadRules() {
  started ??= startWorker();
  return started;
}

/** @param {string} action @param {object} request */
export async function askRules(action, request) {
  return send(await loadRules(), { action, ...request });
}

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;
