// What each outcome of an attempt looks like.

import { capitalised, el } from "./dom.js";
import { engine, isKnown, lacks } from "./store.js";

const TONES = {
  good: ["ok"],
  busy: ["running"],
  idle: ["cancelled", "skipped"],
  warn: ["weak", "empty", "off_topic", "needs_browser", "rate_limited", "timeout"],
};

export const toneOf = (outcome) => Object.keys(TONES).find((tone) => TONES[tone].includes(outcome)) ?? "bad";
export const outcomeLabel = (outcome) => el(`span.outcome.${toneOf(outcome)}`, outcome.replace("_", " "));

/** Whether the engine replied with results, or with word that there are none. */
export const isAnswer = ({ outcome }) => ["ok", "weak", "empty"].includes(outcome);

export const stopped = (text) => text.replace(/(?<![.!?…])$/, ".");
export const sentence = (text) => capitalised(stopped(text));

/** The server's own cure for a missing key or URL names variables and files, where the page has fields. */
export function detailOf({ engine: name, outcome, detail }, typed = null) {
  const lack = outcome === "skipped" && isKnown(name) && lacks(typed ?? engine(name));
  return lack ? `it ${lack}` : detail;
}
