// What the Read view shows of a page, a site's answer or a site's map.

import { agentText, figure, titled } from "./agent-text.js";
import { deadlineCure } from "./cures.js";
import { $, count, duration, el } from "./dom.js";
import { sentence } from "./outcomes.js";
import { state } from "./store.js";
import { facts, raceCard, timeline } from "./timeline.js";

// A fragment that starts with / or ! chooses the page itself.
const withoutPlace = (url) => url.split(/#(?![/!])/)[0];

/** `goTo(asked, key)` reads something that the result offers. */
export function drawReading({ asked, heard, reply }, goTo) {
  const step = (selector, key, to, label, attributes) =>
    el(selector, { type: "button", dir: "auto", "data-key": key, onclick: () => goTo(to, key), ...attributes }, label);
  if (reply.error) return failure(reply.error, heard);
  return asked.scope === "map" ? siteMap(reply, asked, step) : page(reply, asked, step);
}

function failure({ message, code, attempts, text }, heard) {
  if (code === "unreadable_page") $("readers-help").open = true;
  const told = attempts.length ? attempts : heard;
  // The message says why, so a lone reader's lane need not.
  const lanes = told.length > 1 ? told : told.map((attempt) => ({ ...attempt, detail: null }));
  const said = [sentence(message.replace(/^url\b/, "The address").replace(/^query\b/, "The question")), cureFor(code)];
  return [
    told.length > 0 && raceCard("The page was not read", facts(told), timeline(lanes, state.config.readers.tiers)),
    el("p.notice.bad", { role: "alert" }, said.filter(Boolean).join(" ")),
    text && agentText(text),
  ];
}

function cureFor(code) {
  if (code === "deadline_exceeded") return deadlineCure("page");
  return code === "page_changed" && "Press Read to start again.";
}

function page(reply, asked, step) {
  const { reader, attempts, cached, elapsed_ms, status, text, passages, next_offset, visited, nearest, more } = reply;
  const isOfSite = visited.length > 1;
  let headline = [el("em.good", reader), ` read it in ${duration(elapsed_ms)}`];
  if (cached) headline = `From the cache in ${duration(elapsed_ms)}`;
  if (status >= 300) headline = ["The site answered ", el("em.bad", `HTTP ${status}`)];
  if (isOfSite) headline = `Searched ${count(visited.length, "page")} in ${duration(elapsed_ms)}`;
  let corner = cached ? el("p", "No reader was asked. This is the earlier read.") : facts(attempts, reply.content_type);
  if (isOfSite) corner = facts(cached ? [] : attempts, "The timeline is that of the first page");
  const list = (title, links, also) => links.length > 0 && titled(title, linkList(title, links, step, also));
  const ofSite = () => [
    list("The passages’ sections", (passages ?? []).map(({ url, heading }) => ({ url, title: heading }))),
    list("Next best", more),
    list("Pages searched", visited.map((url) => ({ url })), { q: asked.q }),
  ];
  return [
    raceCard(headline, corner, timeline(attempts, state.config.readers.tiers)),
    agentText(text, {
      figures: [!isOfSite && share(reply), passages && figure("Found", count(passages.length, "passage"))],
      actions: next_offset !== null && step("button", "read-on", { url: withoutPlace(asked.url), offset: next_offset }, "Read on"),
      aside: [list("The site does have these", nearest, { q: asked.q }), isOfSite ? ofSite() : !nearest.length && outline(reply, asked, step)],
    }),
  ];
}

function share({ content, total_chars }) {
  const percent = total_chars ? (100 * [...content].length) / total_chars : 100;
  return figure("Share of the page", `${percent < 1 && percent ? "under 1" : Math.min(Math.round(percent), 100)}% of ${total_chars.toLocaleString("en")}`);
}

function outline({ outline: headings, passages, offset: start }, asked, step) {
  const starts = passages?.length ? passages.map(({ offset }) => offset) : asked.offset != null || asked.url.includes("#") ? [start] : [];
  const marked = new Set(starts.map((each) => headings.findLast(({ offset }) => offset <= each)));
  const top = Math.min(...headings.map(({ level }) => level));
  const entry = (heading, index) => {
    // A link to words or to a PDF's page is less exact than an offset.
    const to = /#[^=]+$/.test(heading.url) ? { url: heading.url } : { url: withoutPlace(asked.url), offset: heading.offset };
    const button = step("button.link", `heading:${index}`, to, heading.title, { "aria-current": marked.has(heading) && "true" });
    return el("li", { style: { paddingLeft: `${0.8 * (heading.level - top)}rem` } }, button);
  };
  return titled("Outline", headings.length ? el("ol.outline", headings.map(entry)) : el("p.hint", "The page has no headings."));
}

function siteMap({ links, truncated, note, elapsed_ms }, asked, step) {
  const headline = links.length ? `Listed ${count(links.length, "page")} in ${duration(elapsed_ms)}` : "No page was found";
  return [
    raceCard(headline, facts([], truncated && `The site may have more${asked.q ? "" : ". A question brings the best ones first"}`)),
    note && el("p.notice", note),
    links.length > 0 && el("div.card.map", linkList("map", links, step, { q: asked.q })),
  ];
}

/** Buttons that read each address, with `also` asked of it. */
function linkList(name, links, step, also) {
  const entry = ({ url, title }, index) => {
    const path = url.replace(/^\w+:\/\/[^/]*|#.*/g, "") || "/";
    return el("li", step("button.link", `${name}:${index}`, { url, ...also }, title ? [title, " ", el("small", path)] : path));
  };
  return el("ol.outline", links.map(entry));
}
