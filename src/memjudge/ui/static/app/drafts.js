// Sends what is being typed to the server, where it is kept as a draft (ui/widgets/drafts.py). It waits in
// localStorage until the server has it, so neither a reload nor a restart loses a word.
import { request } from "./server.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;
const KEY = /-draft-([0-9a-f]{10})-([0-9a-f]{10})-([0-9a-f]{10})-([0-9a-f]{8})-/;

// By form and field. `late` marks one that the page on screen was drawn without.
const waiting = new Map();
let place, onLate, timer, sending;

const storageKey = (name = "") => `memjudge:draft:${place.workspace}:${place.user ?? ""}:${name}`;

export function startDrafts(data, redraw) {
  const isFirst = !place;
  [place, onLate] = [data, redraw ?? onLate];
  if (!isFirst) return;
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(storageKey()))) {
      waiting.set(key.slice(storageKey().length), { typed: JSON.parse(localStorage.getItem(key)), late: true });
    }
  } catch {}
  keepBox(document.activeElement); // It may have been typed in before this module had loaded.
  send();
}

export const unsentDraft = (form, field) => waiting.get(`${form}:${field}`)?.typed.value;

// A value of null removes the draft.
export function keepDraft(typed) {
  const name = `${typed.form}:${typed.field}`;
  waiting.set(name, { typed });
  try {
    localStorage.setItem(storageKey(name), JSON.stringify(typed));
  } catch {}
  clearTimeout(timer);
  timer = setTimeout(send, PAUSE_MS);
}

function markLate() {
  for (const entry of waiting.values()) entry.late = true;
}

async function send() {
  clearTimeout(timer);
  if (sending) return;
  sending = true;
  let wasLate = false;
  for (let name, entry; waiting.size; ) {
    [[name, entry]] = waiting;
    const isAnswered = await request(place, "drafts", { ...entry.typed, browser: place.browser }).then(
      () => true,
      (error) => error.status === 400,
    );
    if (!isAnswered) {
      markLate();
      timer = setTimeout(send, RETRY_MS);
      break;
    }
    wasLate ||= Boolean(entry.late && entry.typed.token);
    if (waiting.get(name) !== entry) continue;
    waiting.delete(name);
    try {
      localStorage.removeItem(storageKey(name));
    } catch {}
  }
  sending = false;
  if (wasLate) onLate?.();
}

function keepBox(target) {
  const box = target.closest?.('[data-testid="stTextInput"], [data-testid="stTextArea"]');
  const [, form, field, began, token] = box?.closest('[class*="-draft-"]')?.className.match(KEY) ?? [];
  if (!form || !place) return;
  keepDraft({ form, field, began, token, value: target.value.toWellFormed?.() ?? target.value });
  for (const status of document.querySelectorAll(`[data-draft="${form}"]`)) status.dataset.unsaved = "yes";
}

document.addEventListener("input", ({ target }) => keepBox(target));
document.addEventListener("focusout", () => waiting.size && send());
// The next page may be drawn before these reach the server.
addEventListener("popstate", () => {
  markLate();
  send();
});
