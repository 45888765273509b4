// What Undo can take back. Each reviewer's own, and each queue's: it must not reach into a run that is not on screen.
import { kept } from "../app/browser.js";

const MOST_UNDOS = 200;

export class Undos {
  #stored;

  constructor({ workspace, view }, reviewer) {
    this.reviewer = reviewer;
    this.#stored = kept(`memjudge:undos:${workspace}:${reviewer}:${view}`, []);
  }

  get any() {
    return this.#stored.value.length > 0;
  }

  push(step) {
    const steps = this.#stored.value;
    steps.push(step);
    steps.splice(0, steps.length - MOST_UNDOS);
    this.#stored.save();
  }

  pop() {
    const step = this.#stored.value.pop();
    this.#stored.save();
    return step;
  }
}
