// In a team's queue, the few trials that the server has leased to this reviewer. Each move renews them.
import { request } from "../app/server.js";

const POLL_MS = 5000;

export class Leases {
  // The whole queue's reviews, { done, total }. Null until the server has answered.
  progress = null;
  #deck;
  #onChange;
  #asking = false;
  #again = false;
  #closed = false;
  #poll;

  constructor(deck, onChange) {
    this.#deck = deck;
    this.#onChange = onChange;
  }

  async sync() {
    const { queue, data } = this.#deck;
    if (!data.reviewer || this.#closed) return;
    if (this.#asking) return void (this.#again = true);
    this.#asking = true;
    clearTimeout(this.#poll);
    const ahead = queue.trials.slice(queue.at).filter((trial) => !trial.done).slice(0, data.mostLeased);
    const answer = await this.#ask(ahead, data.mostLeased - ahead.length, queue.trials);
    this.#asking = false;
    if (this.#closed) return;
    if (answer) {
      const before = queue.current;
      this.progress = answer.progress;
      queue.drop(answer.lost);
      queue.extend(answer.dealt);
      this.#onChange({ moved: queue.current !== before, taken: answer.lost.includes(before?.pk) });
    }
    // At the end, a colleague's lease may yet expire.
    if (this.#again || !answer || !queue.current) this.#poll = setTimeout(() => this.sync(), this.#again ? 0 : POLL_MS);
    this.#again = false;
  }

  release() {
    if (!this.#closed && this.#deck.data.reviewer) this.#ask([], 0, []);
  }

  close() {
    this.release();
    this.#closed = true;
    clearTimeout(this.#poll);
  }

  // A trial whose verdict is still on its way must not be dealt to a colleague.
  #ask(ahead, more, passed) {
    const { data, outbox } = this.#deck;
    const unsent = outbox.waiting.map((entry) => entry.decided).filter((decided) => decided.queue === data.queue);
    const keep = [...new Set([...ahead, ...unsent.slice(0, 100)].map(({ pk }) => pk))];
    const asked = { queue: data.queue, by: data.reviewer, keep, passed: passed.map(({ pk }) => pk), more, runs: data.ofRuns };
    return request(data, "leases", asked).catch(() => null);
  }
}
