"""The tables of reviewing as a team: queues, and who has held or seen which trial."""

from datetime import datetime

from sqlalchemy import Text
from sqlmodel import Field

from memjudge.store.tables.core import Instant, TableModel


class QueueRow(TableModel, table=True):
    __tablename__ = "queues"

    pk: int | None = Field(default=None, primary_key=True)
    closed: bool
    body: str = Field(sa_type=Text)


class QueuePlaceRow(TableModel, table=True):
    __tablename__ = "queue_places"

    queue_pk: int = Field(primary_key=True, foreign_key="queues.pk")
    trial_pk: int = Field(primary_key=True, foreign_key="trials.pk")
    position: int
    why: str


class LeaseRow(TableModel, table=True):
    __tablename__ = "leases"

    queue_pk: int = Field(primary_key=True)
    """No foreign key, as the queue for adjudication has no row."""
    reviewer: str = Field(primary_key=True)
    trial_pk: int = Field(primary_key=True, foreign_key="trials.pk")
    expires: datetime = Field(sa_type=Instant)


class VerdictsSeenRow(TableModel, table=True):
    """The reviewer has had this trial's verdicts on screen, and so cannot judge it blind."""

    __tablename__ = "sightings"

    reviewer: str = Field(primary_key=True)
    trial_pk: int = Field(primary_key=True, foreign_key="trials.pk")


queues = TableModel.metadata.tables["queues"]
queue_places = TableModel.metadata.tables["queue_places"]
leases = TableModel.metadata.tables["leases"]
sightings = TableModel.metadata.tables["sightings"]
