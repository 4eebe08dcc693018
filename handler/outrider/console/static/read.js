// The Read view: a page as an agent gets it. Its text is shown as text, so it loads nothing.

import { call, failed, follow } from "./api.js";
import { $, count, el, fill, listed, snippet } from "./dom.js";
import { Place, addressOf } from "./places.js";
import { drawReading } from "./reading.js";
import { Stage } from "./stage.js";
import { isPaid, refresh, state } from "./store.js";
import { route } from "./timeline.js";

// As many as MCP's description advises a model to ask for.
const PAGES_TO_FOLLOW = 15;
const inputs = { url: $("address"), q: $("question"), scope: $("scope") };
const stage = new Stage($("reading"), inputs.url, (result) => drawReading(result, (to, key) => goTo(to, result.asked, key)));
const place = new Place("read", restore, Object.values(inputs));
// Where in the page to begin, from an address that has not been read in this tab yet.
let offsetToRead = null;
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
  const prepare = () => {
    restore({ url });
    $("question").focus();
  };
  addEventListener("hashchange", prepare, { once: true });
  location.hash = addressOf("read", { url });
}

function restore(asked) {
  for (const [name, input] of Object.entries(inputs)) input.value = asked[name] ?? "";
  if (inputs.scope.selectedIndex < 0) inputs.scope.value = "";
  inputs.q.setCustomValidity("");
  stage.restore(place.address);
  offsetToRead = stage.isEmpty ? asked.offset : null;
  // Once the screen is shown.
  if (asked.offset || asked.url?.includes("#")) requestAnimationFrame(revealText);
}

/** On a phone, the text is below the form and above the outline. */
function revealText() {
  const card = $("reading").querySelector(".document");
  const { top } = card?.querySelector(".text").getBoundingClientRect() ?? {};
  if (top < 0 || top > 0.7 * innerHeight) card.scrollIntoView();
}

/** As on the server, an @ is surely no part of a login only after localhost, an IP address or a dotted name with no port. */
function withoutLogin(url) {
  const [, scheme = "", rest] = url.match(/^(\w+:\/\/)?(.*)$/s);
  const hasNone = /^((([\w-]+\.)*localhost|\d+(\.\d+){3}|\[[\da-f:.]+\])(:\d+)?|[\w-]+(\.[\w-]+)+)[/?]/i.test(rest);
  return scheme + (hasNone ? rest : rest.replace(/.*@/s, ""));
}

/** Resolves to whether its result was shown. */
async function read(asked, { reuse = false } = {}) {
  const { url, q, scope, offset } = asked;
  const [heard, query] = [[], q || null];
  let visits = 0;
  const headline = (attempts) => {
    const running = attempts.filter(({ outcome }) => outcome === "running").map(({ engine }) => engine);
    if (visits) return `Searching the site: ${count(visits, "more page")} read…`;
    return running.length ? `Waiting for ${listed(running)}…` : scope === "map" ? "Listing the site’s pages…" : "Reading…";
  };
  const ask = (signal, onAttempt) => {
    if (scope === "map") return call("POST", "v1/map", { url, query }, signal);
    const hear = (attempt) => {
      if (attempt.outcome !== "running") heard.push(attempt);
      onAttempt(attempt);
    };
    return follow("v1/live/fetch", { url, query, offset, reuse, follow: scope === "site" ? PAGES_TO_FOLLOW : 0 }, signal, hear, () => visits++);
  };
  const work = async (signal, onAttempt) => ({ asked, heard, reply: await ask(signal, onAttempt).catch(failed) });
  // A login must not stay in the browser's history.
  place.record({ url: withoutLogin(url), q, scope, offset }, { replace: stage.isEmpty });
  offsetToRead = null;
  const isShown = await stage.run(place.address, { tiers: state.config.readers.tiers, headline, work });
  refresh();
  return isShown;
}

/** Goes on from what is `shown`. The control with this `key` was pressed, and gets the focus back. */
async function goTo(asked, shown, key) {
  for (const [name, input] of Object.entries(inputs)) {
    // What was typed since is kept.
    if (input.value.trim() === (shown[name] ?? "")) input.value = asked[name] ?? "";
  }
  if (!(await read(asked, { reuse: true })) || document.activeElement !== document.body) return;
  const control = $("reading").querySelector(`[data-key="${key}"]`) ?? $("reading").querySelector(".text");
  control?.focus({ preventScroll: true });
  revealText();
}

$("read-form").addEventListener("input", () => {
  offsetToRead = null;
  inputs.q.setCustomValidity("");
});
$("read-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const asked = Object.fromEntries(Object.entries(inputs).map(([name, { value }]) => [name, value.trim()]));
  if (asked.q || asked.scope !== "site") return read({ ...asked, offset: offsetToRead });
  inputs.q.setCustomValidity("To search the whole site, ask a question.");
  inputs.q.reportValidity();
});
