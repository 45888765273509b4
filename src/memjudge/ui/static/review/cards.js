// The trials' cards, fetched ahead of the reviewer.
import { request } from "../app/server.js";

const MOST_KEPT = 40;

export class Cards {
  #cards = new Map();
  #latest = new Map();
  #revealed = new Set();
  #place;
  #query;
  #onArrival;

  // The server leaves out what this reviewer may not see.
  constructor(place, onArrival) {
    this.#query = { by: place.reviewer ?? "", browser: place.browser, ...(place.queue === null ? {} : { queue: place.queue }) };
    this.#place = place;
    this.#onArrival = onArrival;
  }

  get(pk) {
    return this.#cards.get(pk);
  }

  // Shows the verdicts that the queue hides, once the reviewer has answered.
  reveal(pk) {
    this.#revealed.add(pk);
    this.refresh(pk);
  }

  prefetch(pks) {
    for (const pk of pks) if (!this.#cards.has(pk) && !this.#latest.has(pk)) this.refresh(pk);
  }

  // Resolves to whether the server answered. An answer that a later request has overtaken is dropped.
  async refresh(pk) {
    const pending = request(this.#place, `trials/${pk}`, undefined, { ...this.#query, reveal: this.#revealed.has(pk) }).catch(() => null);
    this.#latest.set(pk, pending);
    const card = await pending;
    if (this.#latest.get(pk) !== pending) return true;
    this.#latest.delete(pk);
    if (!card) return false;
    this.#cards.delete(pk);
    this.#cards.set(pk, card);
    if (this.#cards.size > MOST_KEPT) this.#cards.delete(this.#cards.keys().next().value);
    this.#onArrival(pk);
    return true;
  }
}
