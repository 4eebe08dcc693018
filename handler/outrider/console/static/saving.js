// What the user is asked and told when settings are saved.

import { capitalised, confirmed, toast } from "./dom.js";
import { save, state } from "./store.js";
import { spelled } from "./tiers.js";

const LABELS = {
  api_key: "API key",
  url: "URL",
  ca_file: "CA file",
  timeout_ms: "Time-out (ms)",
  per_second: "Calls a second",
  cache_ttl_s: "Keep replies (s)",
  hedge_ms: "Hedge after (ms)",
  idle_s: "Idle time (s)",
};

export function labelOf(name) {
  const words = name.replace(/_(ms|s)$/, " ($1)").replaceAll("_", " ");
  return LABELS[name] ?? capitalised(words);
}

/** A server's error, with the page's labels in place of the file's names. */
export function plainly({ code, message }) {
  if (code === "stale") return "The settings were changed elsewhere just now. Try again.";
  const known = Object.values(state.config.fields).flat().map(({ name }) => name);
  return message
    .replace(/^(?:engines\.[\w-]+\.|runner\.)?(\w+)(?= )/, (whole, name) => (known.includes(name) ? labelOf(name) : whole))
    .replace(/^.* cannot name an engine; use/, "Name must have only")
    .replace(/^engines\.([\w-]+) needs a url/, "URL must be set for $1");
}

/** Saves a change that needs no form, and says how that went. `done()` words its success. */
export async function change(patch, done) {
  try {
    await save(patch);
    toast(done());
  } catch (error) {
    toast(plainly(error), { bad: true });
  }
}

/** What a form has shown its user, to be given to `unlessStale`. */
export const seenNow = () => ({ revision: state.config.revision, runId: state.config.run_id });

/**
 * Calls `send(revision)` with the revision in `seen`. If the server finds changes that the user has not seen, this asks,
 * and sends again with those changes counted as seen. Resolves to what `send` does, or to null if the user goes back.
 */
export async function unlessStale({ revision, runId }, verb, send) {
  for (;;) {
    try {
      return await send(revision);
    } catch (error) {
      if (error.code !== "stale") throw error;
      const { changed, overwritten } = error;
      const news = Object.entries(changed).map(([name, mark]) => newsOf(name, mark, { revision, runId }));
      const what = overwritten.length < news.length ? "some of those changes are" : news.length > 1 ? "those changes are" : "that change is";
      const effect = overwritten.length ? `If you go on, ${what} lost.` : "What you typed was meant for the engine as it was before.";
      if (!(await confirmed("The settings have changed", [...news, effect].join(" "), `${verb} anyway`))) return null;
      revision = { ...revision, ...changed };
    }
  }
}

/** Says what became of a setting, which now has this mark, since it was `seen`. */
export function newsOf(name, mark, seen) {
  const path = name.split(".");
  const [kind, key] = [path.length > 1 ? path[0] : "general", path.at(-1)];
  if (kind === "engines" && path.length === 2) return `${key} was deleted elsewhere.`;
  const { values = {}, secrets = {} } = (kind === "engines" ? state.config.engines[path[1]] : state.config[kind]) ?? {};
  const subject = kind === "engines" ? `${path[1]}’s ${labelOf(key).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}` : labelOf(key);
  if (key === "plan" && !values.plan) return `No plan is set now, and the default one is “${spelled(state.config.tiers)}”.`;
  const was = key === "headers" ? "were" : "was";
  if (!mark) return `${subject} ${was} removed elsewhere.`;
  if (secrets[key] && seen.revision[name] && seen.runId !== state.config.run_id) return `${subject} may have been changed, as the server was restarted.`;
  if (key in values) return `${subject} was set elsewhere to “${values[key]}”${secrets[key] ? ", with a hidden login" : ""}.`;
  return `${subject} ${was} ${seen.revision[name] ? "replaced" : "set"} elsewhere.`;
}
