import { showConnect } from "./connect.js";
import { $, el, fill } from "./dom.js";
import { showEngines, showRunner } from "./engines.js";
import { change, settingsForm } from "./forms.js";
import { showReaders } from "./read.js";
import { showTargets } from "./search.js";
import { onChange, refresh, state } from "./store.js";

const POLL_MS = 5000;
const views = [...document.querySelectorAll("[data-view]")];
const currentView = () => views.find((view) => `#${view.dataset.view}` === location.hash) ?? views[0];

function showView() {
  for (const view of views) {
    view.hidden = view !== currentView() || !state.config;
    const link = document.querySelector(`nav [href="#${view.dataset.view}"]`);
    link.ariaCurrent = view === currentView() ? "page" : null;
  }
}

function showBanner() {
  const apply = () => change({}, "Applied.");
  const edited = () =>
    el("div.notice", el("p", "The settings files have changed since the server read them."), el("button", { onclick: apply }, "Apply them"));
  fill($("banner"), state.error ? el("p.notice.bad", state.error) : !state.config.applied && edited());
}

function showSettings() {
  const { file, secrets_file } = state.config;
  settingsForm($("general"), "general", (changes) => changes);
  fill(
    $("files"),
    el("div", el("dt", "Settings are kept in"), el("dd", el("code", file))),
    el("div", el("dt", "Keys are kept in"), el("dd", el("code", secrets_file))),
  );
}

const showsHealth = () => currentView().dataset.view === "engines";

function catchUp() {
  refresh();
  if (showsHealth()) showRunner();
}

onChange(() => {
  showBanner();
  if (!state.config) return;
  $("version").textContent = `${location.host} · v${state.status.version}`;
  showView();
  showTargets();
  showReaders();
  showEngines();
  showConnect();
  showSettings();
});

addEventListener("hashchange", () => {
  showView();
  catchUp();
});
addEventListener("focus", catchUp);
// A double click or a held Enter is one wish. Twice could pay twice, or hit whatever has moved under the pointer.
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", (event) => event.detail > 1 && event.target.closest("button:not(#move-up, #move-down)") && swallow(event), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && !event.target.matches("textarea") && swallow(event), true);
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, textarea, select, dialog")) {
    event.preventDefault();
    location.hash = "#search";
    showView();
    $("query").select();
  }
});

await refresh();
currentView().querySelector(".searchbar input")?.focus();
if (showsHealth()) showRunner();
setInterval(() => !document.hidden && (showsHealth() || state.error) && catchUp(), POLL_MS);
