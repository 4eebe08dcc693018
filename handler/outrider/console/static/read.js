// The Read view: a page as an agent gets it. Its text is shown as text, so it loads nothing.

import { follow } from "./api.js";
import { $, count, duration, el, fill, focusOn, keepTyped, listed, snippet } from "./dom.js";
import { sentence } from "./outcomes.js";
import { isPaid, refresh, state } from "./store.js";
import { Stage, facts, raceCard, route, timeline } from "./timeline.js";

const BYTES_A_TOKEN = 4;
const CURES = {
  blocked_url: "To read a private address, add its range to allow under [fetch] in the config file.",
  unreachable: "Check the address’s spelling.",
  page_changed: "Press Read to start again.",
};
const stage = new Stage($("reading"), $("address"));
let shownReaders = null;

export const paidReaders = () => state.config.readers.tiers.flat().filter(isPaid);

export function showReaders() {
  const { file, readers } = state.config;
  const paid = paidReaders();
  fill($("readers"), el("span.then", "Readers"), route(readers.tiers));
  fill($("read-cost"), paid.length ? el("span.paid-note", `Paid if reached: ${listed(paid)}`) : "No paid calls");
  // Redrawing would drop a selection.
  if (shownReaders === (shownReaders = JSON.stringify(readers))) return;
  fill(
    $("readers-how"),
    el(
      "p",
      "When a reader is late, or meets a bot wall or a page that needs scripts, the next one is asked. ",
      [el("code", "direct"), " downloads the page, and ", el("code", "browser"), " opens it in Chromium. "],
      `The vendors ${listed(readers.vendors)} read it for you, so they learn its address, and charge if you have set their key.`,
    ),
    readers.locked
      ? el("p", "The readers are fixed by ", el("code", readers.locked), ". Change that variable, and start the server again.")
      : [
          el("p", "Set them by hand in ", el("code", file), ". This page then offers to apply the change."),
          snippet("An example", '[fetch]\nplan = "direct,browser,jina"'),
        ],
  );
}

/** Opens this view with an address filled in. Nothing is read until the user says so. */
export function offerReading(url) {
  stage.clear();
  $("address").value = url;
  $("question").value = "";
  addEventListener("hashchange", () => $("question").focus(), { once: true });
  location.hash = "#read";
}

async function read(fields) {
  const headline = (attempts) => {
    const running = attempts.filter(({ outcome }) => outcome === "running").map(({ engine }) => engine);
    return running.length ? `Waiting for ${listed(running)}…` : "Reading…";
  };
  const work = (signal, onAttempt) => {
    const ended = [];
    const hear = (attempt) => {
      if (attempt.outcome !== "running") ended.push(attempt);
      onAttempt(attempt);
    };
    return follow("v1/live/fetch", fields, signal, hear).then((page) => result(page, fields), (error) => failure(error, ended));
  };
  await stage.run(fields, { tiers: state.config.readers.tiers, headline, work });
  refresh();
}

function failure({ message, code, attempts }, heard) {
  if (code === "unreadable_page") $("readers-help").open = true;
  const told = attempts.length ? attempts : heard;
  // The message says why, so a lone reader's lane need not.
  const lanes = told.length > 1 ? told : told.map((attempt) => ({ ...attempt, detail: null }));
  const text = [sentence(message.replace(/^url\b/, "The address").replace(/^query\b/, "The question")), !message.includes("fetch.allow") && CURES[code]];
  return [
    told.length > 0 && raceCard("The page was not read", facts(told), timeline(lanes, state.config.readers.tiers)),
    el("p.notice.bad", { role: "alert" }, text.filter(Boolean).join(" ")),
  ];
}

function result(page, fields) {
  const { reader, attempts, cached, elapsed_ms, status, text, content, total_chars, passages, outline, next_offset } = page;
  let headline = [el("em.good", reader), ` read it in ${duration(elapsed_ms)}`];
  if (cached) headline = `From the cache in ${duration(elapsed_ms)}`;
  if (status >= 300) headline = ["The site answered ", el("em.bad", `HTTP ${status}`)];
  const aside = cached ? el("p", "No reader was asked. This is the earlier read.") : facts(attempts, page.content_type);
  // An offset holds only for the same text, and a question leaves the links out.
  const from = (offset, key) => async () => {
    await read({ url: fields.url.split(/#(?![/!])/)[0], offset, links: fields.links ?? !fields.query });
    focusOn(key);
  };
  const figure = (name, value, title) => el("div", { title }, el("dt", name), el("dd", value));
  const share = total_chars ? (100 * [...content].length) / total_chars : 100;
  const tokens = Math.ceil(new TextEncoder().encode(text).length / BYTES_A_TOKEN);
  const sizes = el(
    "dl.sizes",
    figure("The agent gets", count([...text].length, "character")),
    figure("That is roughly", count(tokens, "token"), `An estimate, at ${BYTES_A_TOKEN} bytes a token`),
    figure("Share of the page", `${share < 1 && share ? "under 1" : Math.min(Math.round(share), 100)}% of ${total_chars.toLocaleString("en")}`),
    passages && figure("Found", count(passages.length, "passage")),
  );
  const starts = passages?.length ? passages.map(({ offset }) => offset) : page.offset ? [page.offset] : [];
  const marked = new Set(starts.map((start) => outline.findLast(({ offset }) => offset <= start)));
  const top = Math.min(...outline.map(({ level }) => level));
  const entry = (heading, index) =>
    el(
      "li",
      { style: { paddingLeft: `${0.8 * (heading.level - top)}rem` } },
      el("button.link", { type: "button", dir: "auto", "data-key": `heading:${index}`, "aria-current": marked.has(heading) && "true", onclick: from(heading.offset, `heading:${index}`) }, heading.title),
    );
  return [
    raceCard(headline, aside, timeline(attempts, state.config.readers.tiers)),
    el(
      "div.document",
      el(
        "section.card",
        { "aria-label": "What the agent gets" },
        sizes,
        el("pre.text", { dir: "auto", tabindex: 0 }, text),
        next_offset !== null && el("div.actions", el("button", { type: "button", "data-key": "read-on", onclick: from(next_offset, "read-on") }, "Read on")),
      ),
      el("section.outline", { "aria-label": "Outline" }, el("h3", "Outline"), outline.length ? el("ol", outline.map(entry)) : el("p.hint", "The page has no headings.")),
    ),
  ];
}

[$("address"), $("question")].forEach(keepTyped);
$("read-form").addEventListener("submit", (event) => {
  event.preventDefault();
  read({ url: $("address").value, query: $("question").value.trim() || null });
});
