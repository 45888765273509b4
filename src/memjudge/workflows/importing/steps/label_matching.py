"""A table that holds only labels: which stored trial each row is about, if any."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from memjudge.domain.trial import Run, StoredTrial, TrialRef
from memjudge.formats.reader import BadCell, Entry
from memjudge.store import trials
from memjudge.store.engine.database import Transaction
from memjudge.text import Text, listed
from memjudge.workflows.importing.steps.case_finder import folded
from memjudge.workflows.importing.steps.target_runs import TargetRuns


class _StoredRun:
    def __init__(self, db: Transaction, holders: list[Run]) -> None:
        first = [pk for run in holders for pk in trials.first_pks(db, run, 1)][:1]
        self.has_transcripts = any(not one.trial.labels_only for one in trials.load(db, first))
        self.by_id: dict[str, TrialRef] = {}
        self.by_case: defaultdict[str, list[TrialRef]] = defaultdict(list)
        for ref in trials.refs_in(db, holders):
            self.by_id[ref.id] = ref
            # A table knows nothing of the suffix that keeps two tasks of one id apart.
            for case in {ref.case, ref.case.partition("~")[0]}:
                self.by_case[folded(case)].append(ref)


class LabelMatcher:
    """Finds the stored trial that each of one file's labels is about."""

    def __init__(self, db: Transaction, import_id: str, targets: TargetRuns) -> None:
        self._db, self._id, self._targets = db, import_id, targets
        self._runs: dict[str, _StoredRun] = {}
        self._found_by_id: list[str] | None = None
        self._rows: Counter[tuple[str, str, str]] = Counter()
        self.on_their_own: dict[str, None] = {}
        """The runs that hold nothing but labels."""

    def run_of(self, entry: Entry) -> str | None:
        """Where no run is named: the one run that has a trial with the first row's id."""
        trial = entry.trial
        if self._found_by_id is None:
            is_telling = trial.id and not trial.id.isdigit()
            pks = trials.pks_with_id(self._db, str(trial.id), self._id) if is_telling else []
            holders = trials.load(self._db, pks)
            self._found_by_id = [one.run.name for one in holders if not one.trial.labels_only]
        if len(self._found_by_id) > 1:
            raise BadCell(Text("records.which_run", id=trial.id, known=listed(self._found_by_id, 8)))
        return next(iter(self._found_by_id), None)

    def target(self, entry: Entry, name: str) -> StoredTrial | None:
        """None where the labels stand on their own."""
        if name not in self._runs:
            self._runs[name] = _StoredRun(self._db, self._targets.holders(name))
        run, trial = self._runs[name], entry.trial
        if not run.has_transcripts:
            self.on_their_own |= {} if run.by_id else {name: None}
            # Another reviewer's labels, perhaps without the inputs that came with the first.
            if not run.by_id or trial.messages or trial.time:
                return None
        if ref := run.by_id.get(trial.id or "") or self._by_case(entry, name):
            return next(trials.load(self._db, [ref.pk]))
        if run.has_transcripts:
            what = (
                trial.id
                or f"{trial.case}.{trial.repeat or self._rows[name, folded(trial.case), entry.reviewer]}"
            )
            raise BadCell(Text("records.no_trial", run=name, id=what))
        return None

    def doubts(self) -> Iterator[Text]:
        """Rows follow their case's repeats in order, which is sure only if there is one for each."""
        for (name, case, _), rows in self._rows.items():
            refs = self._runs[name].by_case[case]
            if self._runs[name].has_transcripts and rows < len(refs):
                yield Text("records.which_repeat", run=name, case=refs[0].case, n=len(refs), rows=rows)

    def _by_case(self, entry: Entry, name: str) -> TrialRef | None:
        trial = entry.trial
        # A row that has an id of its own is that trial or none.
        if trial.id not in (None, entry.known_as, trial.case):
            return None
        case = folded(entry.known_as or trial.case)
        refs = self._runs[name].by_case[case]
        if trial.repeat is not None:
            same = [ref for ref in refs if ref.repeat == trial.repeat]
            return same[0] if len(same) == 1 else None
        self._rows[name, case, entry.reviewer] += 1
        at = self._rows[name, case, entry.reviewer] - 1
        return refs[at] if at < len(refs) else None
