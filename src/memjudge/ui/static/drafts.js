// The note, kind of failure and marked criteria of each trial. They stay with it when the reviewer moves away.
import { kept } from "./browser.js";

export class Drafts {
  #stored;

  constructor({ workspace, user }) {
    this.#stored = kept(`memjudge:drafts:${workspace}${user ? `:${user}` : ""}`, {});
  }

  // Judging a trial again, to add a note, keeps the kind of failure and the marks.
  of(shown, reviewer) {
    return { ...shown?.card.reviewers[reviewer], ...this.#stored.value[shown?.trial.pk] };
  }

  // Without a draft, forgets it.
  set(pk, draft) {
    this.#stored.value[pk] = draft;
    this.#stored.save();
  }
}

export const withKind = (draft, kind) => ({ failure_kind: draft.failure_kind === kind ? null : kind });

// Not met, then met, then unmarked.
export function withMark(draft, criterion) {
  const marks = new Map(Object.entries(draft.criteria ?? {}));
  if (marks.get(criterion) === "met") marks.delete(criterion);
  else marks.set(criterion, marks.has(criterion) ? "met" : "not_met");
  return { criteria: Object.fromEntries(marks) };
}
