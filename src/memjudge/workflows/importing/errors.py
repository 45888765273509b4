"""Why an import stops to ask its user, or begins again."""

from memjudge.errors import InputError
from memjudge.text import Text


class ImportConflict(Exception):
    """Someone changed what the import relied on, so it must begin again."""


class NeedsConfirmation(InputError):
    """An import that waits for the user's word, which the named option gives."""

    def __init__(self, refusal: Text, question: Text, option: str) -> None:
        super().__init__(refusal)
        self.question, self.option = question, option


class RunTaken(InputError):
    """A run already holds another transcript under a trial's identity, or without an id another log."""

    def __init__(self, file: str, line: int, run: str, trial: str | None, offer: str, free_name: str) -> None:
        self.run, self.offer, self.free_name = run, offer, free_name
        self.upload = 0
        """The place of its file's upload among those of the import."""
        details = {"file": file, "line": line, "id": trial, "run": run, "offer": offer}
        self.question = Text("data.run_taken" if trial else "matching.another_log", **details)
        super().__init__(Text("error.run_taken" if trial else "matching.run_taken", **details))


class LabelsTaken(RunTaken):
    """Labels without transcripts may correct a run's, or be of another week."""

    def __init__(self, file: str, line: int, run: str, offer: str, free_name: str) -> None:
        super().__init__(file, line, run, None, offer, free_name)
        details = {"file": file, "line": line, "run": run, "offer": offer}
        self.question, self.text = (
            Text("imports.labels_question", **details),
            Text("imports.labels_taken", **details),
        )
