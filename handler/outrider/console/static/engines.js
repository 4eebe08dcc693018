// The Engines view: the plan's tiers, the engines outside it, and the runner.

import { call } from "./api.js";
import { Arranger } from "./arrange.js";
import { cureFor } from "./cures.js";
import { $, count, duration, el, fill, focusIfFree } from "./dom.js";
import { openEngine, openNewEngine } from "./engine-dialog.js";
import { outcomeLabel, sentence, stopped, toneOf } from "./outcomes.js";
import { released } from "./presses.js";
import { change } from "./saving.js";
import { offerTest } from "./search.js";
import { engine, isPlanned, lacks, state } from "./store.js";
import { placed, rebased, spelled } from "./tiers.js";

const STATE_TONES = { ready: "good", resting: "warn", suspect: "warn", unusable: "bad", off: "idle", "not tried": "idle" };
const RUNNER_TONES = { running: "good", external: "good", stopped: "idle", failed: "bad" };

const planLock = () => state.config.general.locked.plan;

function saveMove(moved, base) {
  const patch = () => {
    const tiers = rebased(moved, base, state.config.tiers);
    if (!tiers) throw new Error("The plan was changed elsewhere, so this move was not saved.");
    return { plan: spelled(tiers) };
  };
  return spelled(moved) !== spelled(base) && change(patch, () => "The plan is saved.");
}

const arranger = new Arranger({ redraw: showEngines, commit: saveMove });

export function showEngines() {
  if (arranger.dragging) return;
  const tiers = arranger.shown();
  const gap = (position) => el("li.gap", { "data-position": position, "aria-hidden": "true" });
  const tierRow = (tier, index) =>
    el(
      "li.tier",
      { "data-position": 2 * index + 1, "aria-label": `Tier ${index + 1}` },
      el("span.tier-mark", { "aria-hidden": "true" }, index + 1),
      el("ul.card", tier.map((name) => row(engine(name), true))),
    );
  fill($("tiers"), gap(0), tiers.map((tier, index) => [tierRow(tier, index), gap(2 * index + 2)]));
  const outside = Object.keys(state.config.engines).filter((name) => !tiers.flat().includes(name)).map(engine);
  const isSetUp = ({ stored, keyed, values }) => stored || keyed || values.url;
  fill($("set-up"), outside.filter(isSetUp).map((each) => row(each, false)));
  fill($("bench"), outside.filter((each) => !isSetUp(each)).map(benchCard));
  fill($("plan-source"), planSource());
  $("move-help").hidden = Boolean(planLock());
}

function planSource() {
  if (planLock()) return el("span.lock", `Locked by ${planLock()}`);
  return !state.config.general.values.plan && el("span.hint", "Chosen from what is set up");
}

function row(each, inPlan) {
  const { name, values, health } = each;
  const [label, problem] = condition(each);
  const handle = { "data-key": `move:${name}`, "aria-label": `Move ${name}`, "aria-describedby": "move-help", "aria-busy": arranger.pending?.name === name && "true", disabled: Boolean(planLock()) };
  return el(
    `li.engine${values.enabled ? "" : ".off"}${(arranger.draft ?? arranger.pending)?.name === name ? ".held" : ""}`,
    inPlan ? el("button.handle", { ...handle, ...arranger.handle(name) }) : el("span"),
    identity(each),
    el(
      "div.health",
      label,
      el("span.latency", health?.p50_ms != null && [el("b", duration(health.p50_ms)), ` · p95 ${duration(health.p95_ms)}`]),
      outcomeBar(health?.outcomes ?? {}),
    ),
    el(
      "div.controls",
      action("Test", name, () => offerTest(name), !values.enabled || Boolean(lacks(each))),
      editButton(name, "Edit"),
      inPlan ? onOff(each) : addButton(each),
    ),
    problem && el("p.problem", problem),
    health?.daily_limit != null && el("p.spent", `${health.spent_today ?? "?"} of ${count(health.daily_limit, "call")} used today, counting from when the limit was set`),
  );
}

/** Its state as a label, and what stands in its way with the cure. */
function condition(each) {
  const { values, health, failure } = each;
  const label = (name) => el(`span.outcome.${STATE_TONES[name]}`, name);
  if (!values.enabled) return [label("off")];
  if (lacks(each)) return [label("unusable"), `It ${lacks(each)}. Enter one under Edit.`];
  const said = failure && `Its last call failed: ${stopped(failure.detail ?? failure.outcome)} ${cureFor(failure)}`;
  if (health?.problem) {
    const rest = health.rest_s > 0 && health.problem.startsWith("resting") && `It rests for ${health.rest_s} s more.`;
    return [label(health.state), said && (rest || health.state === "suspect") ? `${said} ${rest || ""}` : sentence(health.problem)];
  }
  if (failure) return [outcomeLabel(failure.outcome), said];
  return [label(health?.p50_ms == null ? "not tried" : "ready")];
}

function benchCard(each) {
  const controls = [editButton(each.name, lacks(each) ? "Set up" : "Edit"), !lacks(each) && addButton(each)];
  return el("li.card.spare", identity(each), el("div.controls", controls));
}

function identity(each) {
  const { name, values, type, keyed, paid } = each;
  // Some vendors answer at another host when there is no key.
  const keyless = type.metered && !keyed && "free allowance, no key";
  const usual = lacks(each) || keyless || type.origin || (values.type === "rustxng" ? "downloaded and run here" : "its usual address");
  const about = [values.type !== name && values.type, (values.url ?? usual).replace(/^https?:\/\//, "")].filter(Boolean).join(" · ");
  const badge = paid ? el("span.chip.paid", "paid") : keyed && el("span.chip", "key");
  const reads = state.config.readers.tiers.flat().includes(name) && el("span.chip", "reads pages");
  return el("div.identity", el("h3", el("span", name), badge, reads), el("p", { title: about }, about));
}

const action = (text, name, onclick, disabled = false, key = text.toLowerCase()) =>
  el("button.quiet", { "data-key": `${key}:${name}`, "aria-label": `${text} ${name}`, "aria-busy": pending.has(`${key}:${name}`) && "true", disabled, onclick }, text);

const editButton = (name, text) => action(text, name, () => openEngine(name), false, "edit");

// By `data-key`: the buttons whose saves are under way, and for a switch the state that it is going to.
const pending = new Map();

/** Shows the button as busy until its change is saved or refused. */
async function changeBy(key, patch, done, isOn) {
  const mine = { isOn };
  pending.set(key, mine);
  showEngines();
  await change(patch, done);
  await released();
  if (pending.get(key) === mine) pending.delete(key);
  showEngines();
}

function addButton(each) {
  const { name } = each;
  const patch = () => ({
    ...(!engine(name).values.enabled && { engines: { [name]: { enabled: null } } }),
    // It may have been given a place elsewhere.
    ...(!isPlanned(name) && { plan: spelled(placed(state.config.tiers, name, Infinity)) }),
  });
  const done = () => {
    const place = state.config.tiers.at(-1).includes(name) ? "the last tier" : "in the plan";
    return `${name} is ${place}${engine(name).paid ? ", and is paid when a search reaches it" : ""}.`;
  };
  const add = () => pending.has(`add:${name}`) || changeBy(`add:${name}`, patch, done).then(() => focusIfFree(`move:${name}`));
  return !planLock() && action("Add", name, add, Boolean(lacks(each)));
}

function onOff({ name, values, locked }) {
  const key = `switch:${name}`;
  // A second press during the save switches it back.
  const isOn = pending.get(key)?.isOn ?? values.enabled;
  // `engine` throws if it has been deleted.
  const patch = () => engine(name) && { engines: { [name]: { enabled: isOn ? false : null } } };
  return el("button.switch", {
    role: "switch",
    "data-key": key,
    "aria-label": name,
    "aria-checked": String(values.enabled),
    "aria-busy": pending.has(key) && "true",
    title: locked.enabled && `Locked by ${locked.enabled}`,
    disabled: Boolean(locked.enabled),
    onclick: () => changeBy(key, patch, () => `${name} is ${isOn ? "off" : "on"}.`, !isOn),
  });
}

function outcomeBar(outcomes) {
  const parts = Object.entries(outcomes).sort(([a], [b]) => toneOf(a).localeCompare(toneOf(b)));
  const story = parts.map(([outcome, n]) => `${n} ${outcome.replace("_", " ")}`).join(", ") || "not asked yet";
  return el("span.tally", { role: "img", "aria-label": story, title: story }, parts.map(([outcome, n]) => el(`i.${toneOf(outcome)}`, { style: { flexGrow: n } })));
}

export async function showRunner() {
  const fact = (name, value) => value && el("div", el("dt", name), el("dd", value));
  try {
    const { state: condition, url, version, idle_s, problem } = await call("GET", "v1/runner");
    await released();
    fill(
      $("runner-state"),
      fact("State", el(`span.outcome.${RUNNER_TONES[condition] ?? "warn"}`, condition === "external" ? "started by another program" : condition)),
      fact("Address", url.replace("http://", "")),
      fact("Version", version),
      fact("Last search", idle_s !== null && `${idle_s < 120 ? `${idle_s} s` : `${Math.floor(idle_s / 60)} min`} ago`),
      fact("Problem", problem),
    );
  } catch (error) {
    fill($("runner-state"), fact("State", error.message));
  }
}

$("new-engine").addEventListener("click", openNewEngine);
