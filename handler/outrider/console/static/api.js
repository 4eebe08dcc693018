// The server's routes, and the token that they may ask for.

import { $ } from "./dom.js";

const TOKEN = "outrider-token";
let asking = null;

const failure = (error) => Object.assign(new Error(), { attempts: [] }, error);

function cutOff() {
  throw failure({ message: "Cannot reach the server. Is outrider serve still running?" });
}

/** An error as JSON, to be kept as a result. */
export const failed = (error) => ({ error: { ...error, message: error.message }, attempts: error.attempts, results: [] });

/** Resolves to the JSON reply, or throws an Error that carries the fields of the server's error. */
export const call = async (method, path, body, signal) => (await admitted(method, path, body, signal)).json().catch(cutOff);

/** As `call`, for a route that tells of each attempt, and each page of a walk, before it replies. */
export async function follow(path, body, signal, onAttempt, onVisit) {
  const reader = (await admitted("POST", path, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let [unread, last, text] = ["", null, null];
  for (let part; !(part = await reader.read().catch(cutOff)).done; ) {
    const events = (unread + part.value).split("\n\n");
    unread = events.pop();
    for (const event of events) {
      const [, name, data] = event.match(/^event: (\w+)\ndata: (.*)$/s);
      if (name === "attempt") onAttempt(JSON.parse(data));
      else if (name === "visit") onVisit();
      else if (name === "error_text") text = JSON.parse(data);
      else last = JSON.parse(data);
    }
  }
  if (last?.error) throw failure({ ...last.error, text });
  return last ?? cutOff();
}

async function admitted(method, path, body, signal) {
  for (;;) {
    const token = sessionStorage.getItem(TOKEN);
    const response = await send(method, path, body, token, signal);
    if (response.ok) return response;
    const error = (await response.json().catch(() => null))?.error ?? { message: `The server answered HTTP ${response.status}.` };
    if (response.status !== 401) throw failure(error);
    if (token === sessionStorage.getItem(TOKEN)) await (asking ??= askForToken(token !== null));
  }
}

function send(method, path, body, token, signal) {
  const headers = body ? { "Content-Type": "application/json" } : {};
  // Basic can carry a token in any script, which a bare header cannot.
  if (token) headers.Authorization = `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`:${token}`)))}`;
  // Without credentials, a 401 does not open the browser's own login box.
  return fetch(path, { method, headers, body: body && JSON.stringify(body), signal, credentials: "omit" }).catch(cutOff);
}

function askForToken(wasWrong) {
  const dialog = $("token-dialog");
  $("token-error").textContent = wasWrong ? "That is not this server’s token." : "";
  $("token").value = "";
  dialog.onclose = () => asking && !dialog.open && dialog.showModal();
  dialog.showModal();
  return new Promise((resolve) => {
    $("token-form").onsubmit = (event) => {
      event.preventDefault();
      sessionStorage.setItem(TOKEN, $("token").value.trim());
      asking = null;
      dialog.close();
      resolve();
    };
  });
}
