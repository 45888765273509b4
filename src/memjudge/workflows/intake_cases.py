"""The case of each imported trial: the workspace's, the file's own, or a bare one."""

import unicodedata
from functools import cached_property

from memjudge.domain.case import Case, CaseVersion, Origin
from memjudge.formats.reader import Entry
from memjudge.formats.tasks import BY_INPUT
from memjudge.store import cases
from memjudge.store.database import Transaction

_REMEMBERED = 2000


def folded(case_id: str) -> str:
    return unicodedata.normalize("NFKC", case_id).casefold()


class CaseFinder:
    def __init__(self, db: Transaction) -> None:
        self._db = db
        self._found: dict[tuple[str, str | None], CaseVersion] = {}
        self._by_id: dict[str, CaseVersion | None] = {}
        self.bare: list[str] = []
        self.made: list[str] = []
        """Those that a file named, and that were made from its rows."""

    def case_for(self, entry: Entry) -> CaseVersion:
        if len(self._found) + len(self._by_id) >= _REMEMBERED:
            self.forget()
        known = self._known(entry.known_as) if entry.known_as else None
        if known and known.origin is not Origin.BARE:
            return known
        key = entry.trial.case, entry.case.fingerprint() if entry.case else None
        if key not in self._found:
            if entry.case and not known and entry.known_as == entry.case.id:
                self.made.append(entry.case.id)
            self._found[key] = self._own(entry)
            self._by_id.pop(entry.trial.case, None)
        return self._found[key]

    def forget(self) -> None:
        self._found.clear()
        self._by_id.clear()

    def _own(self, entry: Entry) -> CaseVersion:
        if entry.case:
            return self._defined(entry.case)
        if found := cases.get(self._db, entry.trial.case):
            return found
        self.bare.append(entry.trial.case)
        return cases.add_version(self._db, Case.bare(entry.trial.case, entry.trial.tags), Origin.BARE)

    def _known(self, case_id: str) -> CaseVersion | None:
        """Also in another letter case, or in full-width letters."""
        if case_id not in self._by_id:
            found = cases.get(self._db, case_id)
            if not found and (spelling := self._spellings.get(folded(case_id))):
                found = cases.get(self._db, spelling)
            self._by_id[case_id] = found
        return self._by_id[case_id]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {folded(case_id): case_id for case_id in cases.values_of(self._db, "id")}

    def _defined(self, case: Case) -> CaseVersion:
        """Another task under the same id, as in two of a benchmark's domains, becomes a case of its own."""
        current = cases.get(self._db, case.id)
        if current is None or current.origin is Origin.BARE:
            return cases.add_version(self._db, case, Origin.BENCHMARK)
        if case.id.startswith(BY_INPUT):  # The id already says that it is the same input, however spaced.
            return current
        earlier = (cases.get(self._db, case.id, version) for version in range(1, current.version))
        if any(one and one.case.fingerprint() == case.fingerprint() for one in (current, *earlier)):
            return current
        return self._defined(case.model_copy(update={"id": f"{case.id}~{case.fingerprint()}"}))
