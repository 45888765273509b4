"""Importing trials that arrive in batches, where a record's position says nothing of which trial it is."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from hashlib import sha256
from uuid import uuid4

from memjudge.domain.trial import Run, Trial
from memjudge.errors import StorageError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import Entry
from memjudge.store import runs, trials
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.importing.options import ImportOptions, Upload
from memjudge.workflows.importing.pipeline import import_uploads
from memjudge.workflows.importing.result import ImportResult
from memjudge.workflows.workspace import Workspace

DEFAULT_RUN = "api"
_NOT_THE_ATTEMPT = {"id", "repeat", "run", "agent", "retest", "adopted_judge", "frames"}
_LAST_REPEAT = 2**31 - 1
_SECONDS_OF_PATIENCE = 120


def post_trials(
    workspace: Workspace, batch: SourceFile, options: ImportOptions, key: str | None = None
) -> ImportResult:
    """A record that is sent again is known by its `id` or `repeat`, or by its request's `key`.

    Any other is a new attempt, as a steady agent gives the same answer many times.
    """
    database, options = workspace.database, options.model_copy(update={"format": "trials", "new_cases": True})
    key = key or uuid4().hex
    # Two servers would otherwise give two attempts the same repeat.
    if not (turn := database.locks.claim("posting", _SECONDS_OF_PATIENCE)):
        raise StorageError(Text("error.database_busy", database=database.name, seconds=_SECONDS_OF_PATIENCE))
    with ExitStack() as snapshot:

        def match_filter() -> Callable[[int, int, Entry], Entry]:
            snapshot.close()  # An import that begins again must see what overtook it.
            return _Identities(
                snapshot.enter_context(database.reading(unblinded=True)), options.run, key
            ).filled

        try:
            return import_uploads(workspace, [Upload([batch], options, match_filter)])
        finally:
            turn.release()


class _Identities:
    """Gives a record without `id` and `repeat` an id from its request and content, and numbers repeats on."""

    def __init__(self, db: Transaction, run: str | None, key: str) -> None:
        self._db, self._run, self._key = db, run, key
        self._equals: Counter[tuple[str, str]] = Counter()
        self._runs: dict[str, Run | None] = {}
        self._repeats: dict[tuple[str, str], int] = {}

    def filled(self, _file: int, _place: int, entry: Entry) -> Entry:
        trial = entry.trial
        run = self._run or trial.run or DEFAULT_RUN
        known: dict[str, object] = {"run": run}
        # Labels that name a trial are matched to it by what they say.
        if trial.repeat is None and not (trial.labels_only and trial.id):
            trial_id = trial.id or self._id_of(run, trial)
            known |= {"id": trial_id, "repeat": self._next_repeat(run, trial.case, trial_id)}
        return entry._replace(trial=trial.model_copy(update=known))

    def _id_of(self, run: str, trial: Trial) -> str:
        left_out = _NOT_THE_ATTEMPT if trial.labels_only else {*_NOT_THE_ATTEMPT, "verdicts"}
        content = trial.model_dump(mode="json", exclude=left_out, exclude_defaults=True)
        digest = sha256(json.dumps([self._key, content], sort_keys=True).encode()).hexdigest()[:16]
        self._equals[run, digest] += 1
        count = self._equals[run, digest]
        return f"{trial.case}.{digest}" + (f"-{count}" if count > 1 else "")

    def _next_repeat(self, name: str, case: str, trial_id: str) -> int:
        if name not in self._runs:
            found = runs.named(self._db, name)
            self._runs[name] = None if found is None or found.archived else found
        run = self._runs[name]
        if (name, case) not in self._repeats:
            self._repeats[name, case] = trials.last_repeat_in(self._db, run, case) if run else 0
        if not (run and trials.pks_by_id(self._db, [run], [trial_id])):
            self._repeats[name, case] += 1
        return min(self._repeats[name, case], _LAST_REPEAT)
