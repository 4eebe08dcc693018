// What the server last said, and the one way to change it.

import { call } from "./api.js";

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

function publish(news) {
  const before = JSON.stringify(state);
  Object.assign(state, news);
  if (JSON.stringify(state) !== before) listeners.forEach((listener) => listener());
}

async function load() {
  try {
    const [config, status, failures] = await Promise.all(["config", "status", "failures"].map((route) => call("GET", `v1/${route}`)));
    publish({ config, status, failures, error: null });
  } catch (error) {
    publish({ error: error.message });
  }
}

export const refresh = () => inTurn(load);

/** A patch that builds on what is stored, as a plan does, is a function: it runs once that has been read afresh. */
export const save = (patch, route = "v1/config") =>
  inTurn(async () => {
    if (patch instanceof Function) await load();
    await call("PUT", route, patch instanceof Function ? patch() : patch);
    await load();
  });

/** An engine's settings, what its type can do, and its health if the server has any. */
export function engine(name) {
  const { values, ...stored } = state.config.engines[name];
  const type = state.config.types[values.type];
  const health = state.status.engines.find((each) => each.name === name);
  const keyed = stored.secrets.api_key > 0;
  const failure = Object.hasOwn(state.failures, name) ? state.failures[name] : null;
  // Until a hand edit is applied, the files and the running server may disagree.
  return { name, values, ...stored, type, health, failure, keyed, paid: health?.paid ?? (keyed && type.metered) };
}

export const isPaid = (name) => Object.hasOwn(state.config.engines, name) && engine(name).paid;

/** The tiers that a search goes to now. */
export const runningTiers = () => state.status.plan.split(",").filter(Boolean).map((tier) => tier.split("+"));
