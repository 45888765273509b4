"""Tables that follow from the others, and spare a page from reading every trial."""

from datetime import datetime

from sqlalchemy import BigInteger, Double, Index, Text
from sqlmodel import Field

from memjudge.store.tables.core import Instant, TableModel


class TallyRow(TableModel, table=True):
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
    failure_kind: str = Field(primary_key=True)
    """Empty for none. Trends group by the key as far as here, which needs no sorting."""
    automatic: str = Field(primary_key=True)
    basis: str = Field(primary_key=True)
    reviewed: bool = Field(primary_key=True)
    value: str = Field(primary_key=True)
    """The tag's."""
    trials: int


class SpanRow(TableModel, table=True):
    """A time that a run's tallies have."""

    __tablename__ = "spans"

    run_pk: int = Field(primary_key=True)
    time: datetime = Field(primary_key=True, sa_type=Instant)


class TagRow(TableModel, table=True):
    """A tag that some trial has."""

    __tablename__ = "tags"

    name: str = Field(primary_key=True)
    tallied: bool


class PatternRow(TableModel, table=True):
    """What a trial's reviewers and graders said, as JSON that many trials share."""

    __tablename__ = "patterns"

    digest: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    body: str = Field(sa_type=Text)


class LabelledRow(TableModel, table=True):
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
    pattern: int = Field(sa_type=BigInteger)
    audit: str
    """Its part in its run's audit, as JSON; empty for none."""
    weight: float = Field(sa_type=Double)
    """The trials that it stands for in that audit."""


class LabelTallyRow(TableModel, table=True):
    """Labelled trials that are alike, with times as in the tallies."""

    __tablename__ = "label_tallies"
    __table_args__ = ({"sqlite_with_rowid": False},)

    run_pk: int = Field(primary_key=True)
    case_id: str = Field(primary_key=True)
    case_version: int = Field(primary_key=True)
    time: datetime = Field(primary_key=True, sa_type=Instant)
    pattern: int = Field(primary_key=True, sa_type=BigInteger)
    audit: str = Field(primary_key=True)
    trials: int
    weight: float = Field(sa_type=Double)
    squares: float = Field(sa_type=Double)
    pk: int
    """The first trial's."""


class RunLabelsRow(TableModel, table=True):
    """What a run's corrected rate is worked out from."""

    __tablename__ = "run_labels"

    run_pk: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    body: str = Field(sa_type=Text)
    by_case: str = Field(sa_type=Text)


tallies = TableModel.metadata.tables["tallies"]
tags = TableModel.metadata.tables["tags"]
labelled = TableModel.metadata.tables["labelled"]
run_labels = TableModel.metadata.tables["run_labels"]
spans = TableModel.metadata.tables["spans"]
patterns = TableModel.metadata.tables["patterns"]
label_tallies = TableModel.metadata.tables["label_tallies"]
