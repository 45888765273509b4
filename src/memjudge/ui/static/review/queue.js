// The trials to review, and the reviewer's place among them. One place past the last is the end screen.

export class Queue {
  constructor({ trials, runs, start }) {
    this.trials = trials.map(([pk, id, run, done]) => ({ pk, id, run: runs[run], done: Boolean(done) }));
    this.at = start;
  }

  get current() {
    return this.trials[this.at];
  }

  get done() {
    return this.trials.filter((trial) => trial.done).length;
  }

  find(pk) {
    return this.trials.find((trial) => trial.pk === pk);
  }

  mark(pk, done) {
    const trial = this.find(pk);
    if (trial) trial.done = done;
  }

  // The next trial without this reviewer's verdict; in a queue that is all done, simply the next.
  get following() {
    const open = this.trials.findIndex((trial, at) => at > this.at && !trial.done);
    return open >= 0 ? open : this.at + 1;
  }

  get firstOpen() {
    return this.trials.findIndex((trial) => !trial.done && !trial.unshowable);
  }

  // What a key press could bring up soon.
  nearby(count) {
    const open = [];
    for (let at = this.at + 1; at < this.trials.length && open.length < count; at++) {
      if (!this.trials[at].done) open.push(this.trials[at]);
    }
    return [...open, this.trials[this.at + 1], this.trials[this.at + 2], this.trials[this.at - 1]].filter(Boolean);
  }

  extend(dealt) {
    for (const trial of dealt) if (!this.find(trial.pk)) this.trials.push({ ...trial, done: false });
  }

  // Only from those still ahead: the trial on screen stays there.
  drop(pks) {
    this.trials = this.trials.filter((trial, at) => at <= this.at || trial.done || !pks.includes(trial.pk));
  }

  move(to) {
    this.at = Math.max(0, Math.min(to, this.trials.length));
  }

  // Undo can lead to a trial that was judged in another queue.
  goTo({ pk, id, run }) {
    if (!this.find(pk)) this.trials.splice(this.at, 0, { pk, id, run, done: false });
    this.at = this.trials.findIndex((trial) => trial.pk === pk);
  }
}
