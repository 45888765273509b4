"""Tables that follow from the others, and spare a page from reading every trial."""

from datetime import datetime

from sqlalchemy import Double, Index, Text
from sqlmodel import Field

from memjudge.store.tables import Instant, Row


class TallyRow(Row, table=True):
    """How many trials are alike in all that figures are sliced by. The columns are named as a trial's."""

    __tablename__ = "tallies"
    __table_args__ = ({"sqlite_with_rowid": False},)

    tag: str = Field(primary_key=True)
    """Empty in the rows that count every trial. The others count again those that have this tag."""
    run_pk: int = Field(primary_key=True)
    case_id: str = Field(primary_key=True)
    case_version: int = Field(primary_key=True)
    time: datetime = Field(primary_key=True, sa_type=Instant)
    """An instant in the same week as its trials, in every time zone."""
    status: str = Field(primary_key=True)
    automatic: str = Field(primary_key=True)
    basis: str = Field(primary_key=True)
    reviewed: bool = Field(primary_key=True)
    failure_kind: str = Field(primary_key=True)
    """Empty for none."""
    value: str = Field(primary_key=True)
    """The tag's."""
    trials: int


class TagRow(Row, table=True):
    """A tag that some trial has."""

    __tablename__ = "tags"

    name: str = Field(primary_key=True)
    tallied: bool


class LabelledRow(Row, table=True):
    """A trial with a reviewer's pass or fail, as calibration sees it."""

    __tablename__ = "labelled"
    __table_args__ = (Index("ix_labelled_run", "run_pk"),)

    pk: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    """The trial's, like the columns down to `failure_kind`."""
    run_pk: int
    case_id: str
    case_version: int
    time: datetime = Field(sa_type=Instant)
    status: str
    reviewed: bool
    failure_kind: str | None
    pattern: str = Field(sa_type=Text)
    """What its reviewers and graders said, as JSON that many trials share."""
    audit: str
    """Its part in its run's audit, as JSON; empty for none."""
    weight: float = Field(sa_type=Double)
    """The trials that it stands for in that audit."""


class RunLabelsRow(Row, table=True):
    """What a run's corrected rate is worked out from."""

    __tablename__ = "run_labels"

    run_pk: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    body: str = Field(sa_type=Text)


tallies = Row.metadata.tables["tallies"]
tags = Row.metadata.tables["tags"]
labelled = Row.metadata.tables["labelled"]
run_labels = Row.metadata.tables["run_labels"]
