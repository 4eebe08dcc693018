// Forms, made from the settings' own declarations as the server lists them.

import { confirmed, count, el, fill, toast } from "./dom.js";
import { labelOf, plainly, seenNow, unlessStale } from "./saving.js";
import { save, state } from "./store.js";

function controlFor(declared) {
  const choices = declared.type === "boolean" ? ["true", "false"] : declared.enum;
  if (choices) {
    const blank = declared.default === null ? [el("option", { value: "" }, "not set")] : [];
    return el("select", blank, choices.map((choice) => el("option", choice)));
  }
  if (declared.type === "object") return el("textarea", { rows: 2, placeholder: "Name: value", spellcheck: "false" });
  if (declared.name === "api_key") return el("input", { type: "password", autocomplete: "new-password" });
  const inputmode = { integer: "numeric", number: "decimal" }[declared.type];
  return el("input", { inputmode, placeholder: declared.default, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
}

function headersIn(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  if (!lines.every((line) => line.includes(":"))) throw new Error("Headers must each be on their own line, as Name: value.");
  return Object.fromEntries(lines.map((line) => line.split(/:(.*)/s, 2).map((part) => part.trim())));
}

/**
 * `change()` gives what to send: undefined when untouched, null when cleared.
 * `show(table)` follows the stored value, and keeps what was typed. Text that equals `done` is not kept.
 */
export function field(declared, table, prefix) {
  const { name } = declared;
  const id = `${prefix}-${name}`;
  const control = Object.assign(controlFor(declared), { id, name });
  control.setAttribute("aria-describedby", `${id}-help`);
  const [lock, aside] = [el("span.lock"), el("span.aside")];
  const node = el("div.field", el("div.label", el("label", { for: id }, labelOf(name)), lock, aside), control, el("p.help", { id: `${id}-help` }, declared.help));
  let stored = control.value;
  const isEdited = () => control.value !== stored;
  const show = ({ values, locked }, done = stored) => {
    stored = String(values[name] ?? "");
    // Setting the same text again would move the caret.
    if (control.value === done && isEdited()) control.value = stored;
    control.disabled = Boolean(locked[name]);
    fill(lock, locked[name] && `Locked by ${locked[name]}`);
  };
  const change = () => {
    // The server reads these as empty too.
    const text = control.value.trim().replace(/^([\s,+]*|null|none|undefined)$/i, "");
    if (!isEdited()) return undefined;
    if (!text) return name in table.values ? null : undefined;
    // The server reads 0 as "not set", where a person means "none" or "no limit".
    if (declared.minimum > 0 && Number(text) === 0) throw new Error(`${name} must be more than 0. Leave it empty for the default.`);
    return declared.type === "object" ? headersIn(text) : text;
  };
  show(table);
  return { name, node, control, aside, isEdited, change, show };
}

export const changesOf = (fields) =>
  Object.fromEntries(fields.map(({ name, change }) => [name, change()]).filter(([, value]) => value !== undefined));

/**
 * `report(work)` shows what the work throws, and points at the field that the message names.
 * `attempt(work)` does the same for a save, and the form shows as busy meanwhile. Submitting attempts `submit`.
 */
export function form(fields, submit, body, actions) {
  const problem = el("p.form-error", { role: "alert" });
  const submitButton = el("button.primary", "Save");
  const report = async (work) => {
    const focused = document.activeElement;
    problem.textContent = "";
    node.lastChild.before(problem);
    fields.forEach(({ control }) => (control.ariaInvalid = null));
    try {
      await work();
    } catch (error) {
      if (!node.checkVisibility()) return toast(plainly(error), { bad: true });
      problem.textContent = plainly(error);
      const culprit = fields.find(({ name }) => problem.textContent.startsWith(`${labelOf(name)} `));
      if (culprit) {
        // On a phone, the field and the foot of the form do not fit on one screen.
        culprit.control.after(problem);
        culprit.control.ariaInvalid = "true";
        culprit.node.closest("details")?.setAttribute("open", "");
        if (document.activeElement === focused) culprit.control.focus();
      }
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  const showBusy = (isBusy) => {
    node.ariaBusy = isBusy || null;
    submitButton.textContent = isBusy ? "Saving…" : "Save";
    node.querySelectorAll(".actions button:not(.cancel)").forEach((button) => (button.ariaDisabled = isBusy || null));
  };
  const attempt = async (work) => {
    if (node.ariaBusy) return;
    showBusy(true);
    await report(work);
    showBusy(false);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  const node = el("form", { onsubmit }, body, problem, el("div.actions", actions, submitButton));
  return { node, attempt, report };
}

const CLEARING_THE_PLAN = "With no plan, searches go to every engine that is set up, paid ones too, or else to vendors’ keyless channels.";

/** Draws the form of the `general` or `runner` settings, and returns the function that keeps it up to date. */
export function settingsForm(container, kind) {
  const fields = state.config.fields[kind].map((declared) => field(declared, state.config[kind], kind));
  const pathOf = (name) => (kind === "general" ? name : `${kind}.${name}`);
  // An edited field stays based on the value that it showed when the edit began.
  const revision = {};
  const show = (done = []) => {
    fields.forEach((each, index) => {
      each.show(state.config[kind], done[index]);
      if (!each.isEdited() || done.length) revision[pathOf(each.name)] = state.config.revision[pathOf(each.name)];
    });
    showDiscard();
  };
  const typed = () => fields.map(({ control }) => control.value);
  const submit = async () => {
    const [changes, sent] = [changesOf(fields), typed()];
    if (changes.plan === null && !(await confirmed("Clear the plan?", CLEARING_THE_PLAN, "Clear and save"))) return;
    const patch = kind === "general" ? changes : { [kind]: changes };
    const send = (based_on) => save(() => ({ ...patch, based_on }));
    const changed = Object.keys(changes).length && (await unlessStale({ ...seenNow(), revision: { ...revision } }, "Save", send));
    if (changed === null) return;
    show(sent);
    toast(changed ? `Saved ${count(changed, "change")}.` : "Nothing was changed.");
  };
  const discard = () => {
    report(() => show(typed()));
    node.querySelector(".primary").focus();
  };
  const discardButton = el("button", { type: "button", onclick: discard }, "Discard");
  const showDiscard = () => (discardButton.hidden = !fields.some(({ isEdited }) => isEdited()));
  const { node, report } = form(fields, submit, el("div.fields", fields.map((each) => each.node)), discardButton);
  node.addEventListener("input", showDiscard);
  fill(container, node);
  show();
  return () => show();
}
