// One engine's settings. Secrets can be replaced or removed here, never read.

import { call } from "./api.js";
import { cureFor } from "./cures.js";
import { $, confirmed, count, duration, el, fill, focusOn, toast } from "./dom.js";
import { changesOf, field, form } from "./forms.js";
import { detailOf, isAnswer, outcomeLabel, sentence } from "./outcomes.js";
import { seenNow, unlessStale } from "./saving.js";
import { agreeToLosses, isMoved, remover, secretNames } from "./secrets.js";
import { engine, isKnown, isPlanned, onChange, refresh, save, state } from "./store.js";
import { spelled, without } from "./tiers.js";

const EVERYDAY = ["api_key", "url", "timeout_ms", "daily_limit"];
const WIDE = ["api_key", "url", "headers", "proxy", "ca_file"];
const WITH_A_MODEL = ["deepseek", "zai"];
const TEST_QUERY = "grey heron";
const MOVE_WARNING = "This changes who receives its requests, so its present keys, headers and passwords will not be used again. Enter those for the new address.";
const dialog = $("engine-dialog");
// What the open dialog does when the settings change, and when it closes.
let hooks = {};

const button = (text, onclick, kind = "") => el(`button${kind}`, { type: "button", onclick }, text);
const grid = (fields) => el("div.fields", fields.map(({ node }) => node));
const cancelButton = () => button("Cancel", () => dialog.close(), ".cancel");
const isInstance = (type) => ["searxng", "rustxng"].includes(type);
const isOnlyOnePlanned = (name) => isPlanned(name) && state.config.tiers.flat().length === 1;

onChange(() => hooks.changed?.());

/** Returns `close(...keys)`, which moves the focus to the first of those controls, or else to `returnTo`. */
function open(title, content, first, returnTo, newHooks = {}) {
  let landing = [returnTo];
  hooks = newHooks;
  fill(dialog, el("h2", { id: "engine-title" }, title), content);
  dialog.onclose = () => {
    if (dialog.open) return;
    hooks.closed?.();
    hooks = {};
    // So that a key that was typed does not linger in the page.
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
  let [stored, seen, testing] = [engine(name), seenNow(), null];
  const fields = fieldsOf(stored, (key) => !["type", "enabled"].includes(key) && (key !== "model" || WITH_A_MODEL.includes(stored.values.type)));
  const named = Object.fromEntries(fields.map((each) => [each.name, each]));
  const removers = Object.keys(stored.secrets).map((key) => remover(named[key]));
  const removals = () => removers.filter(({ box }) => box.checked).map(({ key }) => key);
  const isEdited = () => fields.some((each) => each.isEdited()) || removals().length > 0;
  const moves = () => isMoved(named, stored.values);
  const hasNewKey = () => !named.api_key.control.disabled && Boolean(named.api_key.control.value.trim());
  const isKeyed = () => hasNewKey() || (stored.keyed && !moves() && !removals().includes("api_key"));
  const isPaid = () => isKeyed() && stored.type.metered;
  const typed = () => {
    const changes = changesOf(fields.filter(({ control }) => !control.disabled));
    // A secret that was typed takes the old one's place, and is not the one to remove.
    const isReplaced = (key) => (key in stored.values ? /[@?]/.test(changes[key] ?? "") : changes[key]);
    return { changes, without: removals().filter((key) => !isReplaced(key)) };
  };

  const submit = async () => {
    const [{ changes, without: removed }, sent] = [typed(), fields.map(({ control }) => control.value)];
    // So that a question about its secrets names all that it has now.
    await refresh();
    const before = engine(name);
    const agreed = await agreeToLosses(before, seen, changes, moves());
    if (!agreed) return;
    const [logins, keys] = [true, false].map((isAddress) => removed.filter((key) => key in before.values === isAddress));
    const table = { ...changes, ...Object.fromEntries(keys.map((key) => [key, null])) };
    const patch = { engines: { [name]: table }, remove_logins: logins.map((key) => `engines.${name}.${key}`) };
    // `engine` throws if it has been deleted.
    const send = (based_on) => save(() => engine(name) && { ...patch, based_on });
    const changed = Object.keys(changes).length + removed.length && (await unlessStale(agreed, "Save", send));
    if (changed === null) return;
    const startsCounting = changes.daily_limit && before.values.daily_limit === null;
    toast(changed ? `${name} is saved.${startsCounting ? " Its calls are counted from now on." : ""}` : "Nothing was changed.");
    seen = seenNow();
    removers.forEach(({ key, box }) => removed.includes(key) && (box.checked = false));
    show(sent);
    // What was typed during the save is still to be saved.
    if (!isEdited()) close(...(changed && !before.stored ? [`test:${name}`] : []));
  };
  const leave = async () => {
    await save(() => {
      // An empty plan would mean the default one, which may hold paid engines.
      if (isOnlyOnePlanned(name)) throw new Error(`The plan was changed elsewhere, and ${name} is now its only engine, so it stays.`);
      return planWithout(name);
    });
    toast(`${name} is out of the plan.`);
    if (!isEdited()) close();
    else if (!node.contains(document.activeElement) || document.activeElement.hidden) named.url.control.focus();
  };
  const remove = async () => {
    const wasOnly = isOnlyOnePlanned(name);
    if (!(await confirmed(`Delete ${name}?`, deletion(stored), "Delete"))) return;
    const patch = (revision) => {
      if (isOnlyOnePlanned(name) && !wasOnly) throw new Error(`The plan was changed elsewhere, and ${name} is now its only engine, so it was not deleted.`);
      // The default plan follows what is set up by itself.
      const plan = state.config.general.values.plan && planWithout(name);
      return { ...plan, engines: { [name]: null }, based_on: { ...revision, plan: state.config.revision.plan } };
    };
    if ((await unlessStale(seen, "Delete", (revision) => save(() => patch(revision)))) === null) return;
    close();
    toast(`${name} is deleted.`);
  };
  const stopTest = () => {
    testing?.abort();
    testing = null;
  };
  /** Tries the settings as they are typed, and saves nothing. */
  const test = async () => {
    const [sent, wasPaid] = [typed(), isPaid()];
    const { signal } = (testing = new AbortController());
    const ask = (based_on) => call("POST", "v1/test", { engine: name, query: TEST_QUERY, ...sent, based_on }, signal).finally(refresh);
    fill(verdict, el("p", `Searching for “${TEST_QUERY}”…`)).scrollIntoView({ block: "nearest" });
    update();
    let reply;
    try {
      await refresh();
      const { values, ...rest } = engine(name);
      if (isPaid() && !wasPaid) throw new Error(`${name} was given a key elsewhere, so a test is now a paid call. Press Test again to make it.`);
      reply = await unlessStale(seen, "Test", ask).catch((error) => (error.attempts.length ? error : Promise.reject(error)));
      reply &&= verdictOf(reply, sent, { ...rest, values: { ...values, ...sent.changes }, keyed: isKeyed() });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) {
        stopTest();
        fill(verdict, reply).scrollIntoView({ block: "nearest" });
        update();
      }
    }
  };

  const [warning, costNote, verdict] = [el("p.notice", { role: "status" }, MOVE_WARNING), el("p.hint"), el("div.verdict", { role: "status" })];
  const detachedNote = el("p.hint", "Its address was set here, so it takes credentials from the secrets file alone, not from the environment or the config file.");
  const testButton = button("Test", () => testing || node.ariaBusy || report(test), ".quiet");
  const leaveButton = button("Take out of the plan", () => attempt(leave), ".quiet");
  const deleteButton = button("Delete", () => attempt(remove), ".quiet.danger");
  const body = [
    grid(fields.filter((each) => EVERYDAY.includes(each.name))),
    el("details", el("summary", "Headers, proxy and pacing"), grid(fields.filter((each) => !EVERYDAY.includes(each.name)))),
    detachedNote,
    costNote,
    warning,
    verdict,
  ];
  const { node, attempt, report } = form(fields, submit, body, [el("span.start", testButton, leaveButton, deleteButton), cancelButton()]);
  /** All that depends on what is typed. */
  const update = () => {
    warning.hidden = !moves() || !Object.values(stored.secrets).some(Boolean);
    for (const key of ["api_key", "headers"]) named[key].control.disabled = Boolean(stored.locked[key]) && !moves();
    testButton.textContent = testing ? "Testing…" : isPaid() ? "Test (1 paid call)" : "Test";
    testButton.ariaBusy = Boolean(testing) || null;
    const allowsNone = named.daily_limit.isEdited() && /^\s*0+\s*$/.test(named.daily_limit.control.value);
    fill(costNote, allowsNone ? "A daily limit of 0 allows no calls. For no limit, leave it empty." : hasNewKey() && !stored.keyed && costOfAKey(stored.type, name));
  };
  /** All that depends on what is stored. */
  const show = (done = []) => {
    if (isKnown(name)) stored = engine(name);
    const planLock = state.config.general.locked.plan;
    fields.forEach((each, index) => each.show(stored, done[index]));
    removers.forEach((each) => each.show(stored));
    named.url.control.placeholder = stored.type.origin ?? "";
    detachedNote.hidden = !stored.detached;
    testButton.hidden = !stored.values.enabled;
    leaveButton.hidden = !isPlanned(name) || Boolean(planLock) || isOnlyOnePlanned(name);
    deleteButton.hidden = !stored.stored || Boolean(planLock && isPlanned(name));
    update();
  };
  node.addEventListener("input", () => {
    // A verdict says nothing of the new settings.
    stopTest();
    fill(verdict);
    update();
  });
  show();
  const first = isInstance(stored.values.type) && !stored.keyed ? [named.url, named.api_key] : [named.api_key];
  const close = open(name, node, [...first, named.timeout_ms], `edit:${name}`, { changed: show, closed: stopTest });
}

function costOfAKey({ metered, only_when_named }, name) {
  const { general, readers } = state.config;
  const joins = !general.values.plan && !only_when_named && !readers.tiers.flat().includes(name);
  return metered && `With a key, its calls cost money or credits. A daily limit caps them.${joins ? " No plan is set, so a key also puts the engine in the plan." : ""}`;
}

function verdictOf({ attempts, results = [] }, sent, typed) {
  const last = attempts.at(-1);
  const isSaved = !Object.keys(sent.changes).length && !sent.without.length;
  const story = isAnswer(last)
    ? `It gave ${count(results.length, "result")} in ${duration(last.ms)}.${isSaved ? "" : " These settings are not saved yet."}`
    : `${sentence(detailOf(last, typed) ?? last.outcome)} ${cureFor(last, typed)}`;
  return el("p", outcomeLabel(last.outcome), " ", story);
}

const planWithout = (name) => (isPlanned(name) ? { plan: spelled(without(state.config.tiers, name)) || null } : {});

function deletion({ name, secrets, locked }) {
  const held = Object.entries(secrets).filter(([key, amount]) => amount && !locked[key]);
  const variable = locked.api_key ? ` ${locked.api_key} stays set, and is ignored if this changes the engine’s address.` : "";
  const then = isOnlyOnePlanned(name) ? " It is the plan’s only engine. Searches will go to any others that are set up, paid ones too, or else to vendors’ keyless channels." : "";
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
      if (isKnown(name)) throw new Error(`Name must be new, and ${name} is taken`);
      return { engines: { [name]: { type: typing.control.value, ...changesOf([url, key]) } } };
    });
    close(`test:${name}`, `edit:${name}`);
    toast(isPlanned(name) ? `${name} is saved, and is in the plan.` : `${name} is saved. Test it, then add it to the plan.`);
  };
  const costNote = el("p.hint");
  const { node } = form(fields, submit, [grid(fields), costNote], cancelButton());
  node.addEventListener("input", () => fill(costNote, Boolean(key.control.value) && costOfAKey(state.config.types[typing.control.value])));
  const close = open("New engine", node, fields, "new-engine");
}
