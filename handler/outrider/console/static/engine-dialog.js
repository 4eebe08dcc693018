// One engine's settings. Secrets can be replaced or removed here, never read.

import { call } from "./api.js";
import { $, confirmed, count, duration, el, fill, focusOn, listed, toast } from "./dom.js";
import { changesOf, field, form } from "./forms.js";
import { cureFor, detailOf, isAnswer, outcomeLabel, sentence } from "./outcomes.js";
import { engine, refresh, save, state } from "./store.js";
import { spelled, without } from "./tiers.js";

const EVERYDAY = ["api_key", "url", "timeout_ms", "daily_limit"];
const WIDE = ["api_key", "url", "headers", "proxy", "ca_file"];
const WITH_A_MODEL = ["deepseek", "zai"];
const TEST_QUERY = "grey heron";
const MOVE_WARNING = "This changes who receives its requests, so its present keys, headers and passwords will not be used again. Enter those for the new address.";
const dialog = $("engine-dialog");

const button = (text, onclick, kind = "") => el(`button${kind}`, { type: "button", onclick }, text);
const grid = (fields) => el("div.fields", fields.map(({ node }) => node));
const closing = () => [button("Cancel", () => dialog.close()), el("button.primary", "Save")];
const isPlanned = (name) => state.config.tiers.flat().includes(name);
const isInstance = (type) => ["searxng", "rustxng"].includes(type);

/** Returns `close(...keys)`, which moves the focus to the first of those controls, or else to `returnTo`. */
function open(title, content, first, returnTo) {
  let landing = [returnTo];
  fill(dialog, el("h2", { id: "engine-title" }, title), content);
  // Emptied, so that a key that was typed does not linger in the page.
  dialog.onclose = () => {
    if (dialog.open) return;
    fill(dialog);
    focusOn(...landing, "new-engine")?.closest("li")?.scrollIntoView({ block: landing[0] === returnTo ? "nearest" : "center" });
  };
  dialog.showModal();
  first.find(({ control }) => !control.disabled)?.control.focus();
  return (...keys) => {
    landing = [...keys, returnTo];
    if (content.isConnected) dialog.close();
  };
}

function fieldsOf(table, wanted) {
  const fields = state.config.fields.engines.filter(({ name }) => wanted(name)).map((declared) => field(declared, table, "engine"));
  fields.forEach(({ name, node }) => node.classList.toggle("wide", WIDE.includes(name)));
  return fields;
}

export function openEngine(name) {
  const stored = engine(name);
  const fields = fieldsOf(stored, (key) => !["type", "enabled"].includes(key) && (key !== "model" || WITH_A_MODEL.includes(stored.values.type)));
  const named = Object.fromEntries(fields.map((each) => [each.name, each]));
  named.url.control.placeholder = stored.type.origin;
  const removals = new Set();
  for (const [key, amount] of Object.entries(stored.secrets)) if (amount) showSecret(named[key], amount, stored, removals);

  const moves = () => isMoved(named, stored.values);
  const typed = () => {
    const changes = changesOf(fields.filter(({ control }) => !control.disabled));
    // A secret that was typed takes the old one's place, and is not the one to remove.
    const isReplaced = (key) => (key in stored.values ? /[@?]/.test(changes[key] ?? "") : changes[key]);
    return { changes, without: [...removals].filter((key) => !isReplaced(key)) };
  };
  const submit = async () => {
    const { changes, without: removed } = typed();
    const isChanged = Object.keys(changes).length > 0 || removed.length > 0;
    // A key may have been set elsewhere since the dialog opened.
    await refresh();
    const now = Object.hasOwn(state.config.engines, name) ? engine(name) : stored;
    if (!(await mayLose(now, changes, isMoved(named, now.values)))) return;
    if (Object.keys(changes).length) await save({ engines: { [name]: changes } });
    if (removed.length) await save({ engines: { [name]: Object.fromEntries(removed.map((key) => [key, null])) } }, "v1/secrets");
    close(...(isChanged && !stored.stored ? [`test:${name}`] : []));
    toast(isChanged ? `${name} is saved.` : "Nothing was changed.");
  };
  const [warning, costNote, verdict] = [el("p.notice", { role: "status" }, MOVE_WARNING), el("p.hint"), el("div.verdict", { role: "status" })];
  const testButton = button("Test", () => attempt(() => test(name, typed, verdict)), ".quiet");
  const leaveButton = button("Take out of the plan", () => attempt(leave), ".quiet");
  const leave = async () => {
    await save(() => planWithout(name));
    toast(`${name} is out of the plan.`);
    // What was typed is still to be saved.
    if (!fields.some(({ isEdited }) => isEdited()) && !removals.size) return close();
    leaveButton.remove();
    named.url.control.focus();
  };
  const remove = async () => {
    if (!(await confirmed(`Delete ${name}?`, deletion(stored), "Delete"))) return;
    // The default plan follows what is set up by itself.
    await save(() => ({ ...(state.config.general.values.plan && planWithout(name)), engines: { [name]: null } }));
    close();
    toast(`${name} is deleted.`);
  };
  const { locked } = state.config.general;
  const sideActions = [
    stored.values.enabled && testButton,
    // An empty plan would mean the default one, which is not what taking out the last engine asks for.
    isPlanned(name) && !locked.plan && state.config.tiers.flat().length > 1 && leaveButton,
    stored.stored && !(locked.plan && isPlanned(name)) && button("Delete", () => attempt(remove), ".quiet.danger"),
  ];
  const body = [
    grid(fields.filter((each) => EVERYDAY.includes(each.name))),
    el("details", el("summary", "Headers, proxy and pacing"), grid(fields.filter((each) => !EVERYDAY.includes(each.name)))),
    stored.detached && el("p.hint", "Its address was set here, so it takes credentials from the secrets file alone, not from the environment or the config file."),
    costNote,
    warning,
    verdict,
  ];
  const { node, attempt } = form(fields, submit, body, [el("span.start", sideActions), closing()]);
  const update = () => {
    warning.hidden = !moves() || !Object.values(stored.secrets).some(Boolean);
    for (const key of ["api_key", "headers"]) named[key].control.disabled = Boolean(stored.locked[key]) && !moves();
    const hasNewKey = !named.api_key.control.disabled && Boolean(named.api_key.control.value.trim());
    const isKeyed = hasNewKey || (stored.keyed && !moves() && !removals.has("api_key"));
    testButton.textContent = isKeyed && stored.type.metered ? "Test (1 paid call)" : "Test";
    fill(costNote, hasNewKey && !stored.keyed && costOfAKey(stored.type, name));
    fill(verdict);
  };
  node.addEventListener("input", update);
  update();
  const first = isInstance(stored.values.type) && !stored.keyed ? [named.url, named.api_key] : [named.api_key];
  const close = open(name, node, [...first, named.timeout_ms], `edit:${name}`);
}

function costOfAKey({ metered, only_when_named }, name) {
  const { general, readers } = state.config;
  const joins = !general.values.plan && !only_when_named && !readers.tiers.flat().includes(name);
  return metered && `With a key, its calls cost money or credits. A daily limit caps them.${joins ? " No plan is set, so a key also puts the engine in the plan." : ""}`;
}

const secretName = (key, amount) => ({ api_key: count(amount, "key"), headers: count(amount, "header"), url: "URL login", proxy: "proxy login" })[key];
const secretNames = (entries) => listed(entries.map((entry) => secretName(...entry).replace(/^1 /, "")));

function showSecret({ name, control, aside }, amount, { locked, values }, removals) {
  const isAddress = name in values;
  if (!isAddress) control.placeholder = `${secretName(name, amount)} set.${locked[name] ? "" : " Leave empty to keep."}`;
  if (locked[name]) return;
  const box = el("input", { type: "checkbox", oninput: () => (box.checked ? removals.add(name) : removals.delete(name)) });
  fill(aside, el("label.remove", box, `Remove ${isAddress ? "its hidden login or query" : secretName(name, amount)}`));
}

/** Asks before a save destroys a secret, unless it only swaps one key for another at the same address. */
function mayLose({ name, secrets }, changes, moves) {
  const isReplaced = (key, amount) => changes[key] && (key === "headers" || (key === "api_key" && amount > 1));
  const lost = Object.entries(secrets).filter(([key, amount]) => amount && (moves || isReplaced(key, amount)));
  if (!lost.length) return true;
  const why = moves
    ? "Credentials never follow an engine to a new address, proxy or CA file. Stored ones are deleted, and those in the environment are no longer used."
    : "What you typed replaces all that is stored in that field.";
  return confirmed(`Drop ${name}’s ${secretNames(lost)}?`, `${why} This cannot be undone here.`, "Drop and save");
}

/** Only for the warnings. The server decides. */
function isMoved(named, values) {
  const origin = (address) => (URL.canParse(address) && /^https?:/i.test(address) ? new URL(address).origin : address);
  const differs = (key, shape) => named[key].isEdited() && shape(named[key].control.value.trim()) !== shape(values[key] ?? "");
  return differs("url", origin) || differs("proxy", origin) || differs("ca_file", String);
}

/** Tries the settings as they are typed, and saves nothing. */
async function test(name, typed, verdict) {
  const sent = typed();
  const waiting = el("p", `Searching for “${TEST_QUERY}”…`);
  fill(verdict, waiting).scrollIntoView({ block: "nearest" });
  const reply = await call("POST", "v1/test", { engine: name, query: TEST_QUERY, ...sent }).catch((error) => error);
  refresh();
  // Typing since then has cleared it, and the reply says nothing of the new settings.
  if (!waiting.isConnected) return;
  fill(verdict);
  const last = reply.attempts.at(-1);
  if (!last) throw reply;
  const isSaved = !Object.keys(sent.changes).length && !sent.without.length;
  const story = isAnswer(last)
    ? `It gave ${count(reply.results?.length ?? 0, "result")} in ${duration(last.ms)}.${isSaved ? "" : " These settings are not saved yet."}`
    : `${sentence(detailOf(last) ?? last.outcome)} ${cureFor(last, { editing: true })}`;
  fill(verdict, el("p", outcomeLabel(last.outcome), " ", story)).scrollIntoView({ block: "nearest" });
}

const planWithout = (name) => (isPlanned(name) ? { plan: spelled(without(state.config.tiers, name)) || null } : {});

function deletion({ name, secrets, locked }) {
  const held = Object.entries(secrets).filter(([key, amount]) => amount && !locked[key]);
  const variable = locked.api_key ? ` ${locked.api_key} stays set, and is ignored if this changes the engine’s address.` : "";
  const isLast = isPlanned(name) && state.config.tiers.flat().length === 1;
  const then = isLast ? " It is the plan’s only engine. Searches will go to any others that are set up, paid ones too, or else to vendors’ keyless channels." : "";
  return `Its settings${held.length ? ` and its ${secretNames(held)}` : ""} are removed from the files.${variable}${then}`;
}

export function openNewEngine() {
  const blank = { values: { type: "searxng" }, locked: {} };
  const declared = state.config.fields.engines.find(({ name }) => name === "type");
  const naming = field({ name: "name", help: "What plans call it, such as home." }, blank, "engine");
  const typing = field({ ...declared, enum: Object.keys(state.config.types), help: "The kind of engine that answers there." }, blank, "engine");
  const [key, url] = fieldsOf(blank, (each) => ["url", "api_key"].includes(each));
  const fields = [naming, typing, url, key];
  naming.control.required = true;
  const submit = async () => {
    const name = naming.control.value.trim().toLowerCase();
    await save(() => {
      if (Object.hasOwn(state.config.engines, name)) throw new Error(`Name must be new, and ${name} is taken`);
      return { engines: { [name]: { type: typing.control.value, ...changesOf([url, key]) } } };
    });
    close(`test:${name}`, `edit:${name}`);
    toast(isPlanned(name) ? `${name} is saved, and is in the plan.` : `${name} is saved. Test it, then add it to the plan.`);
  };
  const costNote = el("p.hint");
  const { node } = form(fields, submit, [grid(fields), costNote], closing());
  node.addEventListener("input", () => fill(costNote, Boolean(key.control.value) && costOfAKey(state.config.types[typing.control.value])));
  const close = open("New engine", node, fields, "new-engine");
}
