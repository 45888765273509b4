"""Keeps a reviewer's file from doing what they could not do on the review screen."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from memjudge.domain.verdict import Picked, Source, Verdict
from memjudge.errors import Forbidden
from memjudge.text import Text
from memjudge.workflows.importing.steps.pending_trials import (
    PendingTrial,
)
from memjudge.workflows.review.reviewers import Reviewers


class OwnReviews(NamedTuple):
    """Refuses the reviews of others in the import of a user who is no admin."""

    name: str
    reviewers: Callable[[], Reviewers]

    def check(self, one: PendingTrial, given: Iterable[Verdict], *, is_beyond: bool) -> None:
        """`is_beyond` where the record is already known to do more than that user may."""
        is_beyond = is_beyond or any(
            verdict.retracts
            or verdict.adjudication
            or (
                verdict.by != self.name
                and (verdict.source is Source.HUMAN or (verdict.by or "") in self.reviewers())
            )
            or verdict.blind
            or verdict.draw
            or verdict.picked is Picked.RANDOM
            for verdict in given
        )
        if is_beyond:
            raise Forbidden(Text("error.reviews_of_others", file=one.file, line=one.line, name=self.name))
