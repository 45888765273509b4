// The note, kind of failure and marked criteria of each trial, until a verdict saves them.
import { keepDraft, startDrafts, unsentDraft } from "../app/drafts.js";

const FORM = "review";

export class Details {
  #changed = new Map();

  constructor(place) {
    startDrafts(place);
  }

  // They begin as those of the reviewer's own verdict, so judging a trial again keeps them.
  of(shown, own) {
    const pk = shown?.trial.pk;
    const stored = [this.#changed.get(pk), unsentDraft(FORM, pk), shown?.card.draft].find((one) => one !== undefined);
    return { ...detailsOf(own), ...JSON.parse(stored ?? "{}") };
  }

  // Without a draft, forgets it.
  set(pk, draft, card) {
    const value = draft ? JSON.stringify(draft) : null;
    if (value || this.#changed.get(pk) || unsentDraft(FORM, pk) || card?.draft) keepDraft({ form: FORM, field: `${pk}`, value });
    this.#changed.set(pk, value);
  }
}

export const detailsOf = (given) => ({ reason: given?.reason ?? "", failure_kind: given?.failure_kind ?? null, criteria: given?.criteria ?? {} });

export function areSame(one, other) {
  const text = ({ reason, failure_kind, criteria }) => JSON.stringify([reason.trim(), failure_kind, Object.entries(criteria).sort()]);
  return text(detailsOf(one)) === text(detailsOf(other));
}

export const withKind = (draft, kind) => ({ failure_kind: draft.failure_kind === kind ? null : kind });

// Not met, then met, then unmarked.
export function withMark(draft, criterion) {
  const marks = new Map(Object.entries(draft.criteria ?? {}));
  if (marks.get(criterion) === "met") marks.delete(criterion);
  else marks.set(criterion, marks.has(criterion) ? "met" : "not_met");
  return { criteria: Object.fromEntries(marks) };
}
