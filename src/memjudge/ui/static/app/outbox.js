// Verdicts that the server has not yet acknowledged. Each is written to localStorage before anything else
// happens, and sent, in order, until the server says that it is on disk.
import { request } from "./server.js";

const RETRY_MS = 1000;
const PREFIX = "memjudge:outbox:";
const outboxes = new Map();

export function stored(prefix = PREFIX) {
  const entries = [];
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) entries.push(JSON.parse(localStorage.getItem(key)));
  } catch {}
  return entries.filter(Boolean);
}

export function countsByAuthor(entries) {
  const counts = new Map();
  for (const { decided, refused } of entries) if (!refused) counts.set(decided.by, (counts.get(decided.by) ?? 0) + 1);
  return counts;
}

export function outboxOf(place) {
  if (!outboxes.has(place.workspace)) outboxes.set(place.workspace, new Outbox(place.workspace));
  const outbox = outboxes.get(place.workspace);
  outbox.place = place;
  outbox.send();
  return outbox;
}

class Outbox extends EventTarget {
  // Why the last attempt failed: the server's explanation, "" if it was not reached, or null if it did not fail.
  trouble = null;
  #prefix;
  #unstored = new Map();
  #sending = false;
  #retry;

  constructor(workspace) {
    super();
    // A key for each verdict, so that two tabs never overwrite each other's.
    this.#prefix = `${PREFIX}${workspace}:`;
    addEventListener("storage", () => this.#changed());
    addEventListener("beforeunload", (event) => this.#unstored.size && event.preventDefault());
  }

  get all() {
    const entries = new Map([...stored(this.#prefix).map((entry) => [entry.decided.id, entry]), ...this.#unstored]);
    return [...entries.values()].sort((one, other) => one.order - other.order);
  }

  // Where people sign in, only its author's session can send a verdict. The others' wait, and hold up nothing.
  get entries() {
    return this.all.filter((entry) => this.#isOwn(entry));
  }

  get ofOthers() {
    return this.all.filter((entry) => !this.#isOwn(entry));
  }

  get waiting() {
    return this.entries.filter((entry) => !entry.refused);
  }

  add(fields) {
    const id = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    const order = Math.max(Date.now(), ...this.entries.map((entry) => entry.order + 1));
    this.#store({ order, decided: { ...fields, id } });
    this.send();
    return id;
  }

  discard(id) {
    this.#unstored.delete(id);
    try {
      localStorage.removeItem(this.#prefix + id);
    } catch {}
    this.#changed();
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      for (let entry; (entry = this.waiting[0]); ) {
        const answer = await request(this.place, "verdicts", entry.decided);
        if (!answer.saved && !answer.refused) throw new Error("not an answer from memjudge");
        this.trouble = null;
        if (answer.refused) this.#store({ ...entry, refused: answer.refused });
        else this.discard(entry.decided.id);
        this.dispatchEvent(new CustomEvent("settled", { detail: { ...entry.decided, refused: answer.refused } }));
      }
    } catch (error) {
      this.trouble = error.explanation ?? "";
      this.#retry = setTimeout(() => this.send(), RETRY_MS);
    }
    this.#sending = false;
    this.#changed();
  }

  #isOwn({ decided }) {
    return !this.place.user || decided.by === this.place.user;
  }

  #store(entry) {
    try {
      localStorage.setItem(this.#prefix + entry.decided.id, JSON.stringify(entry));
    } catch {
      this.#unstored.set(entry.decided.id, entry);
    }
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
