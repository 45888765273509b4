"""A table that holds only labels: which stored trial each row is about, if any."""

from memjudge.domain.trial import Run, StoredTrial
from memjudge.formats.reader import BadCell, Entry
from memjudge.store import runs, trials
from memjudge.store.database import Transaction
from memjudge.text import Text, listed


class LabelMatcher:
    """For one file."""

    def __init__(self, db: Transaction) -> None:
        self._db = db
        self._with_transcripts: dict[str, Run | None] = {}
        self._found_by_id: list[str] | None = None

    def run_of(self, entry: Entry) -> str | None:
        """Where no run is named: the one run that has a trial with the first row's id."""
        trial = entry.trial
        if self._found_by_id is None:
            is_telling = trial.id and not trial.id.isdigit()
            holders = trials.load(self._db, trials.pks_with_id(self._db, str(trial.id)) if is_telling else [])
            self._found_by_id = [one.run.name for one in holders if not one.trial.labels_only]
        if len(self._found_by_id) > 1:
            raise BadCell(Text("records.which_run", id=trial.id, known=listed(self._found_by_id, 8)))
        return next(iter(self._found_by_id), None)

    def target(self, entry: Entry, run_name: str, repeat: int) -> StoredTrial | None:
        """None where the run has no transcripts, so that the labels stand on their own."""
        if not (run := self._run(run_name)):
            return None
        trial = entry.trial
        pks = [*trials.pks_by_id(self._db, run, [trial.id]).values()] if trial.id else []
        # A row that has an id of its own is that trial or none.
        if not pks and trial.id in (None, entry.known_as, trial.case):
            pks = trials.pks_of_repeat(self._db, run, entry.known_as or trial.case, repeat)
        if len(pks) != 1:
            what = trial.id or f"{entry.known_as or trial.case}.{repeat}"
            raise BadCell(Text("records.no_trial", run=run.name, id=what))
        return next(trials.load(self._db, pks))

    def _run(self, name: str) -> Run | None:
        if name not in self._with_transcripts:
            run = runs.named(self._db, name)
            first = (
                next(trials.load(self._db, trials.first_pks(self._db, run, 1)), None)
                if run and not run.archived
                else None
            )
            self._with_transcripts[name] = run if first and not first.trial.labels_only else None
        return self._with_transcripts[name]
