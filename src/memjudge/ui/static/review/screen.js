// What fills the review screen: a trial's card, a message, or the end of the queue.
import { fill } from "../app/browser.js";
import { Player } from "./player.js";

const PHONE = matchMedia("(max-width: 800px)");

export class Screen {
  player = new Player();
  // The trial on screen, and since when: { trial, card, since }. Null while there is none.
  shown = null;
  #root;
  #card;
  #text;

  constructor(root, text) {
    this.#root = root;
    this.#card = root.querySelector("[data-card-place]");
    this.#text = text;
  }

  // `shared` is the progress of a team's queue.
  draw(queue, card, shared) {
    const trial = queue.current;
    if (!trial) this.#drawEnd(queue, shared);
    else if (!card) this.message(this.#text.loading);
    else if (card.unshowable) this.message(fill(this.#text[card.unshowable === "blinded" ? "blinded" : "unshowable"], { trial: trial.id, run: trial.run }));
    else if (card.html !== this.shown?.card.html) this.#drawCard(trial, card);
  }

  message(text, template = "waiting") {
    this.shown = null;
    this.#card.replaceChildren(this.#root.querySelector(`template[data-${template}]`).content.cloneNode(true));
    this.#card.querySelector("[data-message]").textContent = text;
    this.player.open(null);
  }

  // The verdict bar never scrolls away: the deck takes exactly the rest of the window.
  fit() {
    const frame = this.#root.querySelector(".mj-deck");
    const scrolled = this.#root.closest("[data-testid=stMain]")?.scrollTop ?? 0;
    frame.style.setProperty("--top", `${Math.round(frame.getBoundingClientRect().top + scrolled)}px`);
  }

  #drawCard(trial, card) {
    const before = this.shown;
    const panes = () => [...this.#card.querySelectorAll("[data-scrolls]")];
    const scrolled = before && panes().map((pane) => pane.scrollTop);
    this.#card.innerHTML = card.html;
    // What A agrees with must have been on screen too.
    this.shown = { trial, card, since: before?.card.automatic === card.automatic ? before.since : performance.now() };
    // On a phone the page itself scrolls, and a new trial must begin at its top.
    if (!before && PHONE.matches) this.#root.closest("[data-testid=stMain]")?.scrollTo(0, 0);
    if (!before) return this.player.open(this.#card);
    panes().forEach((pane, at) => (pane.scrollTop = scrolled[at]));
    this.player.reattach(this.#card);
  }

  #drawEnd(queue, shared) {
    const counts = shared ?? { done: queue.done, total: queue.trials.length };
    const wording = (shared ? "shared_" : "") + (counts.done === counts.total ? "finished" : "unfinished");
    this.message(fill(this.#text[wording], counts), "end");
    const trials = queue.trials.filter((trial) => trial.unshowable).map((trial) => trial.id);
    this.#card.querySelector("[data-unshown]").textContent = trials.length ? fill(this.#text.unshown, { trials: trials.join(", ") }) : "";
    this.#card.querySelector('[data-action="skip"]').hidden = queue.firstOpen < 0;
  }
}
