// Draws a race: one lane for each attempt, on one time axis.

import { count, duration, el } from "./dom.js";
import { detailOf, outcomeLabel, toneOf } from "./outcomes.js";
import { isPaid } from "./store.js";

/** Round steps of 1, 2 or 5 that cover `ms` in at most five. */
function ticksFor(ms) {
  const magnitude = 10 ** Math.max(Math.floor(Math.log10(ms / 5)), 0);
  const step = [1, 2, 5, 10].map((n) => n * magnitude).find((each) => each * 5 >= ms);
  return Array.from({ length: Math.ceil(ms / step) + 1 }, (_, index) => index * step);
}

/** `tiers` numbers the lanes, and the axis covers at least `leastMs`. */
export function timeline(attempts, tiers, leastMs = 1) {
  if (!attempts.length) return null;
  const ticks = ticksFor(Math.max(leastMs, ...attempts.map((attempt) => attempt.start_ms + attempt.ms)));
  const at = (ms) => `${(100 * ms) / ticks.at(-1)}%`;
  const tierOf = (name) => tiers.findIndex((tier) => tier.includes(name)) + 1 || "–";
  const lane = ({ engine, outcome, start_ms, ms, detail, paid }) =>
    el(
      `li.lane.${toneOf(outcome)}`,
      el("span.lane-name", el("span.tier-mark", { title: "Tier" }, tierOf(engine)), el("b", engine), paid && el("span.chip.paid", "paid")),
      el(
        "span.track",
        { role: "img", "aria-label": `from ${duration(start_ms)} to ${duration(start_ms + ms)}` },
        ticks.map((tick) => el("i.grid", { style: { left: at(tick) } })),
        el("i.bar", { style: { left: at(start_ms), width: at(ms) }, title: `${duration(start_ms)} to ${duration(start_ms + ms)}` }),
      ),
      el("span.lane-end", outcomeLabel(outcome), el("span.time", outcome !== "skipped" && duration(ms))),
      detail && el("span.lane-detail", detailOf({ engine, outcome, detail })),
    );
  const axis = ticks.map((tick) => el("span", { style: { left: at(tick) } }, tick ? duration(tick) : "0"));
  return el("ol.timeline", { "aria-label": "Timeline" }, attempts.map(lane), el("li.axis", { "aria-hidden": "true" }, el("span.track", axis)));
}

export const raceCard = (headline, aside, ...body) => el("div.card.race", el("header", el("h2", headline), aside), body);

/** Short facts for a card's corner, ending with how many of these attempts were paid for. */
export function facts(attempts, ...others) {
  const paid = attempts.filter((attempt) => attempt.paid).length;
  return el("p", [...others, paid && count(paid, "paid call")].filter(Boolean).join(" · "));
}

/** A plan as chips, such as "home, then tavily". */
export const route = (tiers) =>
  tiers.map((tier, index) => el("span.tier-chips", index > 0 && el("span.then", "then"), tier.map((name) => el(isPaid(name) ? "span.chip.paid" : "span.chip", name))));
