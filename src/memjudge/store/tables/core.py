"""The tables of cases, runs, trials and verdicts."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Dialect,
    Index,
    MetaData,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    text,
)
from sqlmodel import Field, SQLModel

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)


def microseconds(moment: datetime | None) -> int | None:
    return None if moment is None else (moment - EPOCH) // MICROSECOND


class Instant(TypeDecorator[datetime]):
    """Microseconds since 1970 in UTC: compared and divided the same way by every database."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return microseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + value * MICROSECOND


def _index_where(condition: str, name: str, *columns: str) -> Index:
    """A query uses it only if it spells out the same condition, with no parameter."""
    return Index(name, *columns, sqlite_where=text(condition), postgresql_where=text(condition))


class TableModel(SQLModel):
    """The base of every table's model."""

    # Not SQLModel's shared metadata, which another library in the process may also use.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        }
    )


class PreferenceRow(TableModel, table=True):
    __tablename__ = "preferences"

    name: str = Field(primary_key=True)
    value: str = Field(sa_type=Text)


class CaseRow(TableModel, table=True):
    """A case's current version, with the fields that figures are sliced by."""

    __tablename__ = "cases"

    id: str = Field(primary_key=True)
    version: int
    origin: str
    suite: str
    title: str = Field(sa_type=Text)
    title_en: str = Field(sa_type=Text)
    sub_dimension: str | None
    difficulty: str | None
    scoring: str
    severe: bool
    search_text: str = Field(sa_type=Text)
    memory_need: str | None
    retired: bool = Field(sa_column_kwargs={"server_default": false()})
    staging: str | None
    """The import that made it and hides it: an unfinished one, or `cases.TAKEN_BACK`."""


class CaseTagRow(TableModel, table=True):
    __tablename__ = "case_tags"

    case_id: str = Field(primary_key=True, foreign_key="cases.id")
    name: str = Field(primary_key=True)
    value: str = Field(sa_type=Text)


class CaseVersionRow(TableModel, table=True):
    __tablename__ = "case_versions"

    case_id: str = Field(primary_key=True, foreign_key="cases.id")
    version: int = Field(primary_key=True)
    origin: str
    created: datetime = Field(sa_type=Instant)
    body: str = Field(sa_type=Text)


class RunRow(TableModel, table=True):
    __tablename__ = "runs"

    pk: int | None = Field(default=None, primary_key=True)
    name: str = Field(unique=True)
    agent: str
    time: datetime = Field(sa_type=Instant)
    config: str = Field(sa_type=Text)
    retest: bool
    judge: str | None
    has_tool_calls: bool
    archived: bool = Field(sa_column_kwargs={"server_default": false()})
    staging: str | None
    """The unfinished import whose trials it holds. It is archived meanwhile, which hides them."""
    control: bool = Field(sa_column_kwargs={"server_default": false()})
    """Follows from `config`: its agent had no memory."""


class StagingRow(TableModel, table=True):
    """An import that has stored some of its trials, and not yet shown them."""

    __tablename__ = "stagings"

    id: str = Field(primary_key=True)
    first_verdict: int


class DeferredVerdictsRow(TableModel, table=True):
    """Some of the many verdicts that an import brought for trials that were there already."""

    __tablename__ = "owed_verdicts"
    pk: int | None = Field(default=None, primary_key=True)
    staging: str | None
    """None once the import has succeeded, which makes them due."""
    body: str = Field(sa_type=Text)


class TrialRow(TableModel, table=True):
    """A trial without its transcript, for figures to read. From `status` on, it follows from the verdicts."""

    __tablename__ = "trials"
    __table_args__ = (
        UniqueConstraint("run_pk", "id"),
        Index("ix_trials_grid", "run_pk", "case_id", "repeat", "status", "time", "failure_kind"),
        _index_where("changed IS NOT NULL", "ix_trials_changed", "changed"),
        Index("ix_trials_case", "case_id", "time"),
    )

    pk: int | None = Field(default=None, primary_key=True)
    run_pk: int = Field(foreign_key="runs.pk")
    id: str
    case_id: str = Field(foreign_key="cases.id")
    case_version: int
    repeat: int
    time: datetime = Field(sa_type=Instant)
    crashed: bool
    status: str
    automatic: str
    basis: str
    """Of the automatic status."""
    reviewed: bool
    tied: bool
    failure_kind: str | None
    changed: int | None = Field(sa_type=BigInteger)
    """See store/rollups/changes.py."""


class TranscriptRow(TableModel, table=True):
    """The trial's record, without its verdicts and what `trials` and `runs` hold."""

    __tablename__ = "transcripts"

    trial_pk: int = Field(primary_key=True, foreign_key="trials.pk")
    body: str = Field(sa_type=Text)


class TrialTagRow(TableModel, table=True):
    __tablename__ = "trial_tags"

    trial_pk: int = Field(primary_key=True, foreign_key="trials.pk")
    name: str = Field(primary_key=True)
    value: str = Field(sa_type=Text)


class VerdictRow(TableModel, table=True):
    """One verdict on a trial. Only ever appended."""

    __tablename__ = "verdicts"
    __table_args__ = (
        UniqueConstraint("trial_pk", "id"),
        _index_where("scope = 'case'", "ix_verdicts_of_cases", "trial_pk"),
        _index_where("source = 'human'", "ix_verdicts_reviews", "trial_pk", "verdict", "picked", "source"),
        _index_where("source = 'human'", "ix_verdicts_reviewer", "author"),
        _index_where("source = 'judge'", "ix_verdicts_judge", "author"),
    )

    pk: int | None = Field(default=None, primary_key=True)
    trial_pk: int = Field(foreign_key="trials.pk")
    id: str
    source: str
    author: str | None
    verdict: str | None
    reason: str = Field(sa_type=Text)
    time: datetime = Field(sa_type=Instant)
    case_version: int
    blind: bool
    picked: str
    draw: str | None
    adjudication: bool
    retracts: str | None
    scope: str
    failure_kind: str | None
    detail: str = Field(sa_type=Text)
    """The rest, as JSON: findings, criteria and unknown keys."""


class FrameRow(TableModel, table=True):
    """The trial could have been picked by this draw, from this stratum."""

    __tablename__ = "frames"

    trial_pk: int = Field(primary_key=True, foreign_key="trials.pk")
    draw: str = Field(primary_key=True)
    stratum: str


# Queries use Core, which inserts ten times as fast as the ORM.
preferences = TableModel.metadata.tables["preferences"]
cases = TableModel.metadata.tables["cases"]
case_tags = TableModel.metadata.tables["case_tags"]
case_versions = TableModel.metadata.tables["case_versions"]
runs = TableModel.metadata.tables["runs"]
stagings = TableModel.metadata.tables["stagings"]
owed_verdicts = TableModel.metadata.tables["owed_verdicts"]
trials = TableModel.metadata.tables["trials"]
transcripts = TableModel.metadata.tables["transcripts"]
trial_tags = TableModel.metadata.tables["trial_tags"]
verdicts = TableModel.metadata.tables["verdicts"]
frames = TableModel.metadata.tables["frames"]
