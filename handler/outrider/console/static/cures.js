// What to do about an engine's failure. A cure names only what would help that engine, as it is set up.

import { engine, isKnown, lacks, state } from "./store.js";

// A timer may fire a little early.
const TIMER_SLACK = 0.95;
const NO_KEY_CURES = {
  auth: "It does not answer without a key.",
  blocked: "It does not answer this machine without a key.",
  quota: "Its free allowance is used up.",
  rate_limited: "It allows few calls without a key.",
};

/** Empty if the failure's detail already gives the cure. `typed` is the engine as an open dialog has it. */
export function cureFor({ engine: name, outcome, cause, start_ms, ms }, typed = null) {
  if (!isKnown(name) || cause === "advised") return "";
  const { values, locked, type, keyed } = typed ?? engine(name);
  const place = (key) => (locked[key] ? `in ${locked[key]}, and restart the server` : typed ? "above" : "under Edit");
  if (outcome === "skipped" && lacks({ values, type, keyed })) return `Enter what it needs ${place()}.`;
  switch (cause) {
    case "sources_failed":
      return "Switch on other engines in that instance’s own settings.";
    case "daily_limit":
      return `Wait until then, or raise its daily limit ${place("daily_limit")}.`;
    case "bad_request":
      return "It refused this query. Try another.";
    case "firewall":
      return `Try other words. If every query is refused, set ${values.proxy ? "another" : "a"} proxy ${place("proxy")}.`;
    case "proxy":
      return values.proxy ? `Check its proxy ${place("proxy")}.` : "Check the proxy in the server’s environment.";
  }
  if (type.metered && !keyed && outcome in NO_KEY_CURES) return `${NO_KEY_CURES[outcome]} Enter a key ${place("api_key")}.`;
  if (values.type === "rustxng" && !values.url && ["unreachable", "error"].includes(outcome)) return "See the RustXNG runner, at the foot of Engines.";
  switch (outcome) {
    case "auth":
      return `Enter a valid key${type.metered ? "" : " or login"} ${place("api_key")}.`;
    case "quota":
      return "Add credit with the vendor, or wait until its allowance renews.";
    case "rate_limited":
      return `${values.per_second ? "Lower" : "Set"} “Calls a second” ${place("per_second")}${keyed ? ", or use a key with a higher limit" : ""}.`;
    case "blocked":
      return `It refuses this machine’s requests. Put another engine first, or set ${values.proxy ? "another" : "a"} proxy ${place("proxy")}.`;
    case "timeout":
      if (cause !== "no_answer") return "It gave up on this query itself. Try again, or put another engine first.";
      if (wasEndedByItsTimeout(values, ms)) return `Its time-out ended the call. Give it a longer time-out ${place("timeout_ms")}.`;
      // A call that is followed by another tier gets half of the time.
      if (start_ms + ms < (TIMER_SLACK * deadlineMs()) / 2) return "That search’s deadline ended the call. It was shorter than the one under Settings.";
      return deadlineCure("call");
    case "unreachable":
      return values.url ? `Check that it is running, and its URL ${place("url")}.` : "Check this machine’s connection to the internet, and any proxy that it needs.";
    case "off_topic":
      return "It may be turning automated callers away. Put another engine first.";
    case "error":
      if (cause === "server_error") return values.url ? "The fault is in that server, so look in its log." : "The fault is the vendor’s. Try again later.";
      return values.url ? `Check its URL ${place("url")}.` : "Try again later, or put another engine first.";
    default:
      return "";
  }
}

const deadlineMs = () => state.config.general.values.deadline_ms;

function wasEndedByItsTimeout({ timeout_ms }, ms) {
  return timeout_ms && timeout_ms < deadlineMs() && ms >= TIMER_SLACK * timeout_ms;
}

export function deadlineCure(what) {
  const variable = state.config.general.locked.deadline_ms;
  return `The deadline left the ${what} no more time. ${variable ? `Raise ${variable}, and restart the server` : "Raise “Deadline” under Settings"}.`;
}
