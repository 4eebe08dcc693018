// What the server last said, and the one way to change it.

import { call } from "./api.js";
import { released } from "./presses.js";

export const state = { config: null, status: null, failures: {}, error: null };

const listeners = [];
let queue = Promise.resolve();

export const onChange = (listener) => listeners.push(listener);

/** One at a time, so that an older reply never overwrites a newer one. */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

async function publish(news) {
  await released();
  const before = JSON.stringify(state);
  Object.assign(state, news);
  if (JSON.stringify(state) !== before) listeners.forEach((listener) => listener());
}

async function load() {
  const replies = Promise.all(["config", "status", "failures"].map((route) => call("GET", `v1/${route}`)));
  await publish(await replies.then(([config, status, failures]) => ({ config, status, failures, error: null }), (error) => ({ error: error.message })));
}

export const refresh = () => inTurn(load);

/**
 * `patch()` runs once the settings have been read afresh, and the save is based on those unless the patch has a `based_on`.
 * Resolves to how many settings it changed.
 */
export const save = (patch) =>
  inTurn(async () => {
    await load();
    const before = state.config.revision;
    const { revision: after } = await call("PUT", "v1/config", { based_on: before, ...patch() }).finally(load);
    return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]).length;
  });

export const isKnown = (name) => Object.hasOwn(state.config.engines, name);

/** An engine's settings, what its type can do, and its health if the server has any. */
export function engine(name) {
  if (!isKnown(name)) throw new Error(`${name} was deleted elsewhere.`);
  const { values, ...stored } = state.config.engines[name];
  const type = state.config.types[values.type];
  const health = state.status.engines.find((each) => each.name === name);
  const keyed = stored.secrets.api_key > 0;
  const failure = Object.hasOwn(state.failures, name) ? state.failures[name] : null;
  // Until a hand edit is applied, the files and the running server may disagree.
  return { name, values, ...stored, type, health, failure, keyed, paid: health?.paid ?? (keyed && type.metered) };
}

/** Why an engine cannot be asked yet, if it cannot. */
export function lacks({ values, type, keyed }) {
  if (type.needs_key && !keyed) return "needs a key";
  return values.type === "searxng" && !values.url && "needs a URL";
}

export const isPlanned = (name) => state.config.tiers.flat().includes(name);
export const isPaid = (name) => isKnown(name) && engine(name).paid;

/** The tiers that a search goes to now. */
export const runningTiers = () => state.status.plan.split(",").filter(Boolean).map((tier) => tier.split("+"));
