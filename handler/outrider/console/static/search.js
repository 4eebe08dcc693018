// The Search view: the plan's race, one engine, or all of them side by side.

import { agentText, titled } from "./agent-text.js";
import { call, failed, follow } from "./api.js";
import { cureFor } from "./cures.js";
import { $, count, duration, el, fill, listed } from "./dom.js";
import { detailOf, isAnswer, outcomeLabel, sentence } from "./outcomes.js";
import { Place, addressOf } from "./places.js";
import { offerReading, paidReaders } from "./read.js";
import { plainly } from "./saving.js";
import { Stage } from "./stage.js";
import { isKnown, isPaid, refresh, runningTiers, state } from "./store.js";
import { facts, raceCard, route, timeline } from "./timeline.js";

// Neither can be an engine's name.
const PLAN = "";
const ALL = "*";
const stage = new Stage($("outcome"), $("query"), (each) => (each.replies ? [comparison(each.replies), columns(each.replies)] : result(each)));
const place = new Place("search", restore, [$("query")]);

const asked = () => ([PLAN, ALL].includes($("target").value) ? runningTiers().flat() : [$("target").value]);
const choices = () => ({ q: $("query").value, engine: $("target").value, pages: $("target").value === PLAN && Number($("content").value) });

function restore({ q = "", engine = PLAN, pages = "0" }) {
  $("query").value = q;
  $("content").value = pages;
  if (!$("content").value) $("content").value = "0";
  showTargets(engine);
  stage.restore(place.address);
}

/** The chosen engine stays on the list whatever becomes of it, or a test could turn into a paid race. */
export function showTargets(chosen = $("target").value) {
  const names = [...new Set([...runningTiers().flat(), chosen])].filter((name) => ![PLAN, ALL].includes(name));
  const label = (name) => `Only ${name}${isPaid(name) ? " (paid)" : isKnown(name) ? "" : " (deleted)"}`;
  const options = [[PLAN, "Race the plan"], [ALL, "All side by side"], ...names.map((name) => [name, label(name)])];
  // Rebuilding would close the list under someone's pointer.
  if (String(options) !== String([...$("target").options].map((option) => [option.value, option.text]))) {
    fill($("target"), options.map(([value, text]) => el("option", { value }, text)));
  }
  $("target").value = chosen;
  showChoice();
}

/** Opens this view with one engine chosen. Nothing is asked until the user says so. */
export function offerTest(engine) {
  const query = $("query").value;
  const prepare = () => {
    $("query").value = query;
    stage.clear();
    $("query").focus();
  };
  addEventListener("hashchange", prepare, { once: true });
  location.hash = addressOf("search", { engine });
}

function showChoice() {
  const { engine, pages } = choices();
  const isRace = engine === PLAN;
  const readers = pages ? paidReaders().map((name) => `${name}’s page reader`) : [];
  const paid = [...asked().filter(isPaid), ...readers];
  const cost = isRace ? `Paid if reached: ${listed(paid)}` : `Makes ${count(paid.length, "paid call")}: ${listed(paid)}`;
  fill($("route"), route(isRace ? runningTiers() : [asked()]));
  fill($("cost"), paid.length ? el("span.paid-note", cost) : "No paid calls");
  $("content").hidden = !isRace;
  $("go").textContent = isRace ? "Search" : "Test";
}

function choose() {
  place.record(choices(), { replace: stage.isEmpty });
  // A result must not stay under other choices.
  stage.clear();
  showChoice();
}

async function search(event) {
  event.preventDefault();
  const [{ q: query, engine: target, pages }, names] = [choices(), asked()];
  const race = async (signal, onAttempt) => ({ pages, reply: await follow("v1/live/search", { query, content: pages || 0 }, signal, onAttempt).catch(failed) });
  const tests = async (signal, onAttempt, below) => {
    const replies = names.map((name) => ({ name, reply: null }));
    const test = async (each) => {
      onAttempt({ engine: each.name, start_ms: 0, outcome: "running" });
      each.reply = await call("POST", "v1/test", { query, engine: each.name }, signal).catch(failed);
      each.reply.attempts.forEach(onAttempt);
      if (target === ALL) below(columns(replies));
    };
    await Promise.all(replies.map(test));
    // A refusal may be of an engine that was deleted elsewhere.
    if (replies.some(({ reply }) => !reply.attempts.length)) await refresh();
    return target === ALL ? { replies } : replies[0];
  };
  const headline = (attempts) => {
    const running = attempts.filter(({ outcome }) => outcome === "running").map(({ engine }) => engine);
    if (running.length) return `Waiting for ${listed(running)}…`;
    return pages && attempts.some(isAnswer) ? "Reading the pages…" : "Searching…";
  };
  place.record(choices(), { replace: stage.isEmpty });
  await stage.run(place.address, { tiers: state.config.tiers, headline, work: target === PLAN || !names.length ? race : tests });
  refresh();
}

function result({ name, reply, pages }) {
  const { error, attempts, results, answer, weak } = reply;
  const isDeleted = name && !isKnown(name);
  if (error && !attempts.length) return el("p.notice.bad", { role: "alert" }, isDeleted ? `${name} was deleted.` : plainly(error));
  const hits = [suggestions(reply), el("ol.hits", results.map(hit))];
  // A test of one engine is not what an agent gets, and has no text.
  const text = reply.text ?? error?.text;
  return [
    summary(reply, pages),
    error && cures(attempts),
    weak && el("p.notice", "No engine gave a good answer. This is the best that came, and your agent is told so."),
    text ? agentText(text, { aside: (results.length > 0 || hits[0]) && titled("Results", hits) }) : [answer && el("p.answer", answer), hits],
  ];
}

function summary({ error, attempts, results, answer, weak, cached, elapsed_ms }, pages) {
  const endOf = (some) => Math.max(0, ...some.map(({ start_ms, ms }) => start_ms + ms));
  const winners = attempts.filter(({ outcome }) => outcome === (weak ? "weak" : "ok"));
  const who = el(weak ? "em.warn" : "em.good", listed(new Set(winners.map(({ engine }) => engine))) || "An engine");
  const readsPages = Boolean(pages && results.length);
  let headline = "Nothing was found";
  if (error) headline = error.code === "deadline_exceeded" ? "No engine answered in time" : "No engine answered";
  else if (cached) headline = readsPages ? "From the cache" : `From the cache in ${duration(elapsed_ms)}`;
  else if (weak || results.length || answer) headline = [who, ` ${weak ? "gave a weak answer" : "answered"} in ${duration(endOf(winners) || elapsed_ms)}`];
  const read = results.filter(({ content }) => content != null).length;
  const pagesMs = Math.max(elapsed_ms - (cached ? 0 : endOf(attempts)), 0);
  const reading = readsPages && `${read} of ${count(Math.max(Math.min(pages, results.length), read), "page")} read in ${duration(pagesMs)} more${paidReaders().length ? ", perhaps paid for" : ""}`;
  const aside = cached ? facts([], "No engine was asked. This is the earlier race.", reading) : facts(attempts, !error && count(results.length, "result"), reading);
  return raceCard(headline, aside, timeline(attempts, state.config.tiers));
}

function cures(attempts) {
  // An engine that had a second turn keeps its last cure alone.
  const byEngine = new Map(attempts.map((attempt) => [attempt.engine, cureFor(attempt)]).filter(([, cure]) => cure));
  const lines = [...byEngine].map(([name, cure]) => el("li", el("b", name), ": ", cure));
  return lines.length > 0 && el("div.notice.bad", el("ul", lines), el("a", { href: "#engines" }, "Open Engines"));
}

function comparison(replies) {
  const attempts = replies.flatMap(({ reply }) => reply.attempts);
  const answered = replies.map(({ reply }) => reply).filter((reply) => reply.attempts.some(isAnswer));
  const found = answered.filter(({ results, answer }) => results.length || answer).length;
  const finding = found < answered.length ? `, and ${found || "none"} found ${found ? "something" : "anything"}` : "";
  const headline = `${answered.length} of ${count(replies.length, "engine")} answered${finding}`;
  return raceCard(headline, facts(attempts, "Each was asked afresh"), timeline(attempts, state.config.tiers));
}

function columns(replies) {
  const column = ({ name, reply }) => {
    const last = reply?.attempts.at(-1);
    const why = () => (reply.error ? `${sentence(detailOf(last ?? {}) ?? reply.error.message)} ${last ? cureFor(last) : ""}` : "Nothing was found.");
    return el(
      "section.card.side",
      { "aria-label": name },
      el("header", el("h3", name), last && outcomeLabel(last.outcome)),
      !reply && el("p.hint", "No reply yet."),
      reply && !reply.results.length && el("p.hint", reply.answer ?? why()),
      el("ol.hits", reply?.results.map(hit)),
    );
  };
  return el("div.sides", replies.map(column));
}

function hit({ url, title, snippet, published, engines, content_error }) {
  const href = /^https?:\/\//i.test(url) && url;
  const read = el("button.link", { type: "button", "aria-label": `Read ${title || url}`, onclick: () => offerReading(url) }, "Read");
  return el(
    "li.hit",
    el("a", { href, target: "_blank", rel: "noopener noreferrer", dir: "auto" }, title || url),
    el("p.source", el("span.address", url.replace(/^https:\/\//, "")), published && el("time", published.slice(0, 10)), engines.map((name) => el("span.chip", name)), read),
    snippet && el("p.snippet", { dir: "auto" }, snippet),
    content_error && el("p.problem", `The page was not read: ${content_error.replace(/^\w+: /, "")}`),
  );
}

function suggestions({ suggestions = [] }) {
  const take = (text) => () => {
    $("query").value = text;
    $("query").focus();
  };
  return suggestions.length > 0 && el("p.suggestions", "Try", suggestions.map((text) => el("button.link", { onclick: take(text) }, text)));
}

$("target").addEventListener("change", choose);
$("content").addEventListener("change", choose);
$("search-form").addEventListener("submit", search);
