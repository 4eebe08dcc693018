// Forms, made from the settings' own declarations as the server lists them.

import { capitalised, count, el, fill, toast } from "./dom.js";
import { save, state } from "./store.js";

const LABELS = {
  api_key: "API key",
  url: "URL",
  ca_file: "CA file",
  timeout_ms: "Time-out (ms)",
  per_second: "Calls a second",
  cache_ttl_s: "Keep replies (s)",
  hedge_ms: "Hedge after (ms)",
  idle_s: "Idle time (s)",
};

function labelOf(name) {
  const words = name.replace(/_(ms|s)$/, " ($1)").replaceAll("_", " ");
  return LABELS[name] ?? capitalised(words);
}

/** A server's message, with the page's labels in place of the file's names. */
export function plainly(message) {
  const known = Object.values(state.config.fields).flat().map(({ name }) => name);
  return message
    .replace(/^(?:engines\.[\w-]+\.|runner\.)?(\w+)(?= )/, (whole, name) => (known.includes(name) ? labelOf(name) : whole))
    .replace(/^.* cannot name an engine; use/, "Name must have only")
    .replace(/^engines\.([\w-]+) needs a url/, "URL must be set for $1");
}

/** Saves, and says how that went. Resolves to whether it was saved. */
export async function change(patch, done) {
  try {
    await save(patch);
    toast(done);
    return true;
  } catch ({ message }) {
    toast(plainly(message), { bad: true });
    return false;
  }
}

function controlFor(declared, value) {
  const choices = declared.type === "boolean" ? ["true", "false"] : declared.enum;
  if (choices) {
    const blank = declared.default === null ? [el("option", { value: "" }, "not set")] : [];
    return el("select", blank, choices.map((choice) => el("option", { selected: choice === String(value) }, choice)));
  }
  if (declared.type === "object") return el("textarea", { rows: 2, placeholder: "Name: value", spellcheck: "false" });
  if (declared.name === "api_key") return el("input", { type: "password", autocomplete: "new-password" });
  const inputmode = { integer: "numeric", number: "decimal" }[declared.type];
  return el("input", { value, inputmode, placeholder: declared.default, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
}

function headersIn(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  if (!lines.every((line) => line.includes(":"))) throw new Error("Headers must each be on their own line, as Name: value.");
  return Object.fromEntries(lines.map((line) => line.split(/:(.*)/s, 2).map((part) => part.trim())));
}

/** `change()` gives what to send: undefined when untouched, null when cleared. */
export function field(declared, { values, locked }, prefix) {
  const { name } = declared;
  const id = `${prefix}-${name}`;
  const control = Object.assign(controlFor(declared, values[name]), { id, name, disabled: Boolean(locked[name]) });
  control.dataset.key = id;
  control.setAttribute("aria-describedby", `${id}-help`);
  const initial = control.value;
  const aside = el("span.aside", locked[name] && el("span.lock", `Locked by ${locked[name]}`));
  const node = el("div.field", el("div.label", el("label", { for: id }, labelOf(name)), aside), control, el("p.help", { id: `${id}-help` }, declared.help));
  const isEdited = () => control.value !== initial;
  const change = () => {
    if (!isEdited()) return undefined;
    if (!control.value.trim()) return name in values ? null : undefined;
    return declared.type === "object" ? headersIn(control.value) : control.value;
  };
  return { name, node, control, aside, isEdited, change };
}

export const changesOf = (fields) =>
  Object.fromEntries(fields.map(({ name, change }) => [name, change()]).filter(([, value]) => value !== undefined));

/**
 * `attempt(work)` runs one piece of work at a time, shows what it throws, and points at the field that
 * the message names. Submitting attempts `submit`.
 */
export function form(fields, submit, body, actions) {
  const problem = el("p.form-error", { role: "alert" });
  const attempt = async (work) => {
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    problem.textContent = "";
    fields.forEach(({ control }) => (control.ariaInvalid = null));
    try {
      await work();
    } catch ({ message }) {
      problem.textContent = plainly(message);
      problem.scrollIntoView({ block: "nearest" });
      const culprit = fields.find(({ name }) => problem.textContent.startsWith(`${labelOf(name)} `))?.control;
      if (!culprit) return;
      culprit.ariaInvalid = "true";
      culprit.closest("details")?.setAttribute("open", "");
      culprit.focus();
    } finally {
      node.ariaBusy = null;
    }
  };
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  const node = el("form", { onsubmit }, body, problem, el("div.actions", actions));
  return { node, attempt };
}

// Each settings form's fields, and the table that they were drawn from.
const drawn = new Map();

/** Redrawn only when its own values change, and then it keeps what was typed and not yet saved. */
export function settingsForm(container, kind, toPatch, saved = null) {
  const table = state.config[kind];
  const earlier = drawn.get(kind);
  if (earlier?.isSaving || (!saved && earlier?.table === JSON.stringify(table))) return;
  const fields = state.config.fields[kind].map((declared) => field(declared, table, kind));
  earlier?.fields.forEach(({ control, isEdited }, index) => {
    const unsaved = saved ? control.value !== saved[index] : isEdited();
    if (unsaved && !fields[index].control.disabled) fields[index].control.value = control.value;
  });
  const current = { table: JSON.stringify(table), fields, isSaving: false };
  drawn.set(kind, current);
  const submit = async () => {
    const [changes, typed] = [changesOf(fields), fields.map(({ control }) => control.value)];
    if (!Object.keys(changes).length) return toast("Nothing was changed.");
    current.isSaving = true;
    await save(toPatch(changes)).finally(() => (current.isSaving = false));
    settingsForm(container, kind, toPatch, typed);
    toast(`Saved ${count(Object.keys(changes).length, "change")}.`);
  };
  const grid = el("div.fields", fields.map(({ node }) => node));
  fill(container, form(fields, submit, grid, el("button.primary", { "data-key": `save:${kind}` }, "Save")).node);
}
