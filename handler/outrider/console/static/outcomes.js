// What each outcome of an attempt looks like, and what to do about it.

import { capitalised, el } from "./dom.js";

const TONES = {
  good: ["ok"],
  busy: ["running"],
  idle: ["cancelled", "skipped"],
  warn: ["weak", "empty", "off_topic", "needs_browser", "rate_limited", "timeout"],
};
const CURES = {
  auth: "Enter a valid key or login under Edit.",
  quota: "Add credit with the vendor, or wait until its allowance renews.",
  rate_limited: "Set “Calls a second” under Edit, or add a key with a higher limit.",
  blocked: "It refuses this machine’s requests. Set a proxy under Edit, or put another engine first.",
  timeout: "Check its URL and proxy under Edit, or give it a longer time-out.",
  unreachable: "Check that it is running, and its URL and proxy under Edit.",
  off_topic: "It may be turning automated callers away. Put another engine first.",
  error: "Check its URL under Edit, then test it again.",
};

export const toneOf = (outcome) => Object.keys(TONES).find((tone) => TONES[tone].includes(outcome)) ?? "bad";
export const outcomeLabel = (outcome) => el(`span.outcome.${toneOf(outcome)}`, outcome.replace("_", " "));

/** Whether the engine replied with results, or with word that there are none. */
export const isAnswer = ({ outcome }) => ["ok", "weak", "empty"].includes(outcome);

export const stopped = (text) => text.replace(/(?<![.!?…])$/, ".");
export const sentence = (text) => capitalised(stopped(text));

/** The server's own cure for a missing key or URL names variables and files, where the page has fields. */
export const detailOf = ({ detail }) => detail?.replace(/^(needs an? \w+):.*/, "it $1");

/** The general cure for a failure, unless its detail already gives a better one. */
export function cureFor({ outcome, detail }, { editing = false } = {}) {
  if (detail?.includes("its engines failed")) return "Switch on other engines in that instance’s own settings.";
  let cure = /[:;] (check|give|set|add|if this)\b/.test(detail ?? "") ? "" : (CURES[outcome] ?? "");
  if (detail?.startsWith("needs a")) cure = "Enter what it needs under Edit.";
  return editing ? cure.replace("under Edit", "above") : cure;
}
