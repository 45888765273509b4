"""Every table of the first release."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = None


def upgrade() -> None:
    _cases_and_trials()
    _imports()
    _jobs()
    _reviews()
    _weeks_and_findings()
    _accounts()
    _derived_tables()
    _indexes()
    # The workspace fills the derived tables when it opens.
    op.execute("INSERT INTO preferences (name, value) VALUES ('derived', 'stale')")


def _cases_and_trials() -> None:
    op.create_table(
        "cases",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("suite", sa.String(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("title_en", sa.Text(), nullable=False),
        sa.Column("sub_dimension", sa.String(), nullable=True),
        sa.Column("difficulty", sa.String(), nullable=True),
        sa.Column("scoring", sa.String(), nullable=False),
        sa.Column("severe", sa.Boolean(), nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.Column("memory_need", sa.String(), nullable=True),
        sa.Column("retired", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("staging", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_cases"),
    )
    op.create_table(
        "preferences",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_preferences"),
    )
    op.create_table(
        "runs",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("agent", sa.String(), nullable=False),
        sa.Column("time", sa.BigInteger(), nullable=False),
        sa.Column("config", sa.Text(), nullable=False),
        sa.Column("retest", sa.Boolean(), nullable=False),
        sa.Column("judge", sa.String(), nullable=True),
        sa.Column("has_tool_calls", sa.Boolean(), nullable=False),
        sa.Column("archived", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("staging", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("pk", name="pk_runs"),
        sa.UniqueConstraint("name", name="uq_runs_name"),
    )
    op.create_table(
        "case_tags",
        sa.Column("case_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"], name="fk_case_tags_case_id"),
        sa.PrimaryKeyConstraint("case_id", "name", name="pk_case_tags"),
    )
    op.create_table(
        "case_versions",
        sa.Column("case_id", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"], name="fk_case_versions_case_id"),
        sa.PrimaryKeyConstraint("case_id", "version", name="pk_case_versions"),
    )
    op.create_table(
        "trials",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("run_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("case_id", sa.String(), nullable=False),
        sa.Column("case_version", sa.Integer(), nullable=False),
        sa.Column("repeat", sa.Integer(), nullable=False),
        sa.Column("time", sa.BigInteger(), nullable=False),
        sa.Column("crashed", sa.Boolean(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("automatic", sa.String(), nullable=False),
        sa.Column("basis", sa.String(), nullable=False),
        sa.Column("reviewed", sa.Boolean(), nullable=False),
        sa.Column("tied", sa.Boolean(), nullable=False),
        sa.Column("failure_kind", sa.String(), nullable=True),
        sa.Column("changed", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"], name="fk_trials_case_id"),
        sa.ForeignKeyConstraint(["run_pk"], ["runs.pk"], name="fk_trials_run_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_trials"),
        sa.UniqueConstraint("run_pk", "id", name="uq_trials_run_pk_id"),
    )
    op.create_index("ix_trials_case", "trials", ["case_id", "time"])
    op.create_table(
        "transcripts",
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_transcripts_trial_pk"),
        sa.PrimaryKeyConstraint("trial_pk", name="pk_transcripts"),
    )
    op.create_table(
        "trial_tags",
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_trial_tags_trial_pk"),
        sa.PrimaryKeyConstraint("trial_pk", "name", name="pk_trial_tags"),
    )
    op.create_table(
        "verdicts",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("author", sa.String(), nullable=True),
        sa.Column("verdict", sa.String(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("time", sa.BigInteger(), nullable=False),
        sa.Column("case_version", sa.Integer(), nullable=False),
        sa.Column("blind", sa.Boolean(), nullable=False),
        sa.Column("picked", sa.String(), nullable=False),
        sa.Column("draw", sa.String(), nullable=True),
        sa.Column("adjudication", sa.Boolean(), nullable=False),
        sa.Column("retracts", sa.String(), nullable=True),
        sa.Column("scope", sa.String(), nullable=False),
        sa.Column("failure_kind", sa.String(), nullable=True),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_verdicts_trial_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_verdicts"),
        sa.UniqueConstraint("trial_pk", "id", name="uq_verdicts_trial_pk_id"),
    )


def _imports() -> None:
    op.create_table(
        "stagings",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("first_verdict", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_stagings"),
    )
    op.create_table(
        "owed_verdicts",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("staging", sa.String(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_owed_verdicts"),
    )


def _jobs() -> None:
    op.create_table(
        "rubrics",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", "version", name="pk_rubrics"),
    )
    op.create_table(
        "jobs",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_jobs"),
    )
    op.create_table(
        "job_items",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("job_pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=True),
        sa.Column("probe", sa.String(), nullable=True),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("fate", sa.String(), nullable=False),
        sa.Column("cause", sa.String(), nullable=True),
        sa.Column("detail", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name="fk_job_items_job_pk"),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_job_items_trial_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_job_items"),
    )
    op.create_index("ix_job_items_digest", "job_items", ["digest", "job_pk"])
    op.create_index("ix_job_items_fate", "job_items", ["job_pk", "fate"])
    op.create_table(
        "replies",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("job_pk", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name="fk_replies_job_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_replies"),
    )
    op.create_index("ix_replies_key", "replies", ["key"])
    op.create_index("ix_replies_bill", "replies", ["job_pk", "cost", "input_tokens", "output_tokens"])
    op.create_table(
        "batches",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("job_pk", sa.Integer(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("marker", sa.String(), nullable=True),
        sa.Column("remote", sa.String(), nullable=True),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("request_keys", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name="fk_batches_job_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_batches"),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_workers"),
    )


def _reviews() -> None:
    op.create_table(
        "queues",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_queues"),
    )
    op.create_table(
        "queue_places",
        sa.Column("queue_pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("why", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["queue_pk"], ["queues.pk"], name="fk_queue_places_queue_pk"),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_queue_places_trial_pk"),
        sa.PrimaryKeyConstraint("queue_pk", "trial_pk", name="pk_queue_places"),
    )
    op.create_table(
        "leases",
        sa.Column("queue_pk", sa.Integer(), nullable=False),
        sa.Column("reviewer", sa.String(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_leases_trial_pk"),
        sa.PrimaryKeyConstraint("queue_pk", "reviewer", "trial_pk", name="pk_leases"),
    )
    op.create_table(
        "sightings",
        sa.Column("reviewer", sa.String(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_sightings_trial_pk"),
        sa.PrimaryKeyConstraint("reviewer", "trial_pk", name="pk_sightings"),
    )
    op.create_table(
        "frames",
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("draw", sa.String(), nullable=False),
        sa.Column("stratum", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_frames_trial_pk"),
        sa.PrimaryKeyConstraint("trial_pk", "draw", name="pk_frames"),
    )
    op.create_table(
        "adoptions",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_adoptions"),
    )


def _weeks_and_findings() -> None:
    for name in ("week_notes", "signoffs"):
        op.create_table(
            name,
            sa.Column("pk", sa.Integer(), nullable=False),
            sa.Column("week", sa.String(), nullable=False),
            sa.Column("author", sa.String(), nullable=True),
            sa.Column("time", sa.BigInteger(), nullable=False),
            sa.Column("body", sa.Text(), nullable=False),
            sa.PrimaryKeyConstraint("pk", name=f"pk_{name}"),
        )
    for name in ("defects", "handouts", "rounds"):
        op.create_table(
            name,
            sa.Column("pk", sa.Integer(), nullable=False),
            sa.Column("body", sa.Text(), nullable=False),
            sa.PrimaryKeyConstraint("pk", name=f"pk_{name}"),
        )
    op.create_table(
        "defect_trials",
        sa.Column("defect_pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["defect_pk"], ["defects.pk"], name="fk_defect_trials_defect_pk"),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_defect_trials_trial_pk"),
        sa.PrimaryKeyConstraint("defect_pk", "trial_pk", name="pk_defect_trials"),
    )
    op.create_table(
        "chat_choices",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("case_id", sa.String(), nullable=True),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("parts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_chat_choices"),
    )


def _accounts() -> None:
    op.create_table(
        "accounts",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("issuer", sa.String(), nullable=True),
        sa.Column("subject", sa.String(), nullable=True),
        sa.Column("listed_as", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("key", name="pk_accounts"),
        sa.UniqueConstraint("issuer", "subject", name="uq_accounts_issuer_subject"),
    )
    op.create_table(
        "sessions",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("account", sa.String(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["account"], ["accounts.key"], name="fk_sessions_account"),
        sa.PrimaryKeyConstraint("digest", name="pk_sessions"),
    )
    op.create_index("ix_sessions_account", "sessions", ["account"])
    op.create_table(
        "guesses",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("not_before", sa.BigInteger(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_guesses"),
    )
    op.create_index("ix_guesses_expires", "guesses", ["expires"])
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=True),
        sa.Column("revoked", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("digest", name="pk_tokens"),
    )


def _derived_tables() -> None:
    key: dict[str, sa.types.TypeEngine[Any]] = {
        "tag": sa.String(),
        "run_pk": sa.Integer(),
        "case_id": sa.String(),
        "case_version": sa.Integer(),
        "time": sa.BigInteger(),
        "status": sa.String(),
        "failure_kind": sa.String(),
        "automatic": sa.String(),
        "basis": sa.String(),
        "reviewed": sa.Boolean(),
        "value": sa.String(),
    }
    op.create_table(
        "tallies",
        *(sa.Column(name, kind, nullable=False) for name, kind in key.items()),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(*key, name="pk_tallies"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "spans",
        *(sa.Column(name, key[name], nullable=False) for name in ("run_pk", "time")),
        sa.PrimaryKeyConstraint("run_pk", "time", name="pk_spans"),
    )
    op.create_table(
        "patterns",
        sa.Column("digest", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_patterns"),
    )
    alike = {name: key[name] for name in ("run_pk", "case_id", "case_version", "time")}
    alike |= {"pattern": sa.BigInteger(), "audit": sa.String()}
    op.create_table(
        "label_tallies",
        *(sa.Column(name, kind, nullable=False) for name, kind in alike.items()),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.Column("squares", sa.Double(), nullable=False),
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(*alike, name="pk_label_tallies"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tags",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("tallied", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_tags"),
    )
    op.create_table(
        "labelled",
        sa.Column("pk", sa.Integer(), autoincrement=False, nullable=False),
        *(
            sa.Column(name, key[name], nullable=name == "failure_kind")
            for name in ("run_pk", "case_id", "case_version", "time", "status", "reviewed", "failure_kind")
        ),
        sa.Column("pattern", sa.BigInteger(), nullable=False),
        sa.Column("audit", sa.String(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_labelled"),
    )
    op.create_index("ix_labelled_run", "labelled", ["run_pk"])
    op.create_table(
        "run_labels",
        sa.Column("run_pk", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("by_case", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("run_pk", name="pk_run_labels"),
    )


def _indexes() -> None:
    op.create_index(
        "ix_trials_grid", "trials", ["run_pk", "case_id", "repeat", "status", "time", "failure_kind"]
    )
    for table, name, columns, condition in (
        ("trials", "changed", ["changed"], "changed IS NOT NULL"),
        ("verdicts", "of_cases", ["trial_pk"], "scope = 'case'"),
        ("verdicts", "reviews", ["trial_pk", "verdict", "picked", "source"], "source = 'human'"),
        ("verdicts", "reviewer", ["author"], "source = 'human'"),
        ("verdicts", "judge", ["author"], "source = 'judge'"),
    ):
        where = sa.text(condition)
        op.create_index(f"ix_{table}_{name}", table, columns, sqlite_where=where, postgresql_where=where)
