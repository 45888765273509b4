// The note's box. From when it takes the focus until the reviewer leaves it, every key is text.
import { isComposing } from "./keys.js";

export class Note {
  #box;
  #onText;
  #onDone;
  #isOpen = false;

  // A reader's deck has no box.
  constructor(box, on, onText, onDone) {
    this.#box = box;
    this.#onText = onText;
    this.#onDone = onDone;
    if (!box) return;
    on(box, "input", () => onText(box.value));
    on(box, "focus", () => (this.#isOpen = true));
    on(document, "pointerdown", (event) => (this.#isOpen &&= Boolean(event.target.closest?.("[data-note], button[data-action]"))), true);
  }

  open() {
    this.#box.focus();
  }

  leave() {
    this.#isOpen = false;
    this.#box?.blur();
  }

  // Whether the key was the note's.
  takes(event) {
    if (event.key === "Tab" || event.target.matches?.("input:not([data-note])")) this.#isOpen = false;
    if (!this.#isOpen) return false;
    if (["Enter", "Escape"].includes(event.key) && !isComposing(event)) (this.leave(), this.#onDone());
    else if (event.target !== this.#box) this.#reclaim(event);
    return true;
  }

  // Streamlit's dialog about a lost connection takes the focus for a moment. What is typed then is no verdict.
  #reclaim(event) {
    if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.#onText(this.#box.value + event.key);
    }
    this.open();
  }
}
