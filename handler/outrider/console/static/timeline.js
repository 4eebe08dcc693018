// Draws a race: one lane for each attempt, on one time axis.

import { $, count, duration, el, fill } from "./dom.js";
import { detailOf, outcomeLabel, toneOf } from "./outcomes.js";
import { isPaid } from "./store.js";

const FRAME_MS = 50;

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
      detail && el("span.lane-detail", detailOf({ detail })),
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

/** The part of a view that shows one race at a time: live, with Cancel, and then its result. */
export class Stage {
  #current = null;

  /** `home` takes the focus when Cancel goes away. */
  constructor(node, home) {
    Object.assign(this, { node, home });
  }

  clear() {
    this.#current?.controller.abort();
    this.#current = null;
    fill(this.node);
  }

  /**
   * `work(signal, onAttempt, below)` resolves to the nodes that replace the live card, and may fill `below` meanwhile.
   * `headline(attempts)` words the wait. Asking again for the `request` that is under way does nothing.
   */
  async run(request, { tiers, headline, work }) {
    if (this.#current?.request === JSON.stringify(request)) return;
    this.clear();
    const controller = new AbortController();
    const current = (this.#current = { request: JSON.stringify(request), controller });
    const heard = [];
    let began = null;
    const attempts = (openOutcome) =>
      heard.map((each) => {
        if (each.outcome !== "running") return each;
        const ms = Math.max(Math.round(performance.now() - began - each.start_ms), 0);
        return { ...each, outcome: openOutcome, ms, paid: isPaid(each.engine) };
      });
    const [title, lanes, below] = [el("span"), el("div"), el("div")];
    const draw = () => {
      if (title.textContent !== headline(heard)) title.textContent = headline(heard);
      fill(lanes, timeline(attempts("running"), tiers, 1000) ?? el("div.pending"));
    };
    const onAttempt = (attempt) => {
      began ??= performance.now() - attempt.start_ms;
      const open = heard.findIndex(({ engine, outcome }) => engine === attempt.engine && ["running", "skipped"].includes(outcome));
      heard[open < 0 ? heard.length : open] = attempt;
      draw();
    };
    const end = (nodes) => {
      const hadFocus = this.node.contains(document.activeElement);
      this.clear();
      fill(this.node, nodes);
      $("announcer").textContent = this.node.querySelector("h2")?.textContent ?? "";
      if (hadFocus) this.home.focus();
    };
    const cancel = () => end([raceCard("Cancelled", facts(attempts("cancelled")), timeline(attempts("cancelled"), tiers)), below]);
    draw();
    fill(this.node, raceCard(title, el("button", { type: "button", onclick: cancel }, "Cancel"), lanes), below);
    const timer = setInterval(draw, FRAME_MS);
    controller.signal.onabort = () => clearInterval(timer);
    const unlessOver = (listener) => (value) => this.#current === current && listener(value);
    await work(controller.signal, unlessOver(onAttempt), unlessOver((nodes) => fill(below, nodes))).then(unlessOver(end));
  }
}

/** A plan as chips, such as "home, then tavily". */
export const route = (tiers) =>
  tiers.map((tier, index) => el("span.tier-chips", index > 0 && el("span.then", "then"), tier.map((name) => el(isPaid(name) ? "span.chip.paid" : "span.chip", name))));
