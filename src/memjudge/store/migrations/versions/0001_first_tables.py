"""Cases, runs, trials and verdicts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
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
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"], name="fk_trials_case_id"),
        sa.ForeignKeyConstraint(["run_pk"], ["runs.pk"], name="fk_trials_run_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_trials"),
        sa.UniqueConstraint("run_pk", "id", name="uq_trials_run_pk_id"),
    )
    op.create_index("ix_trials_case", "trials", ["case_id", "time"], unique=False)
    op.create_index(
        "ix_trials_figures", "trials", ["run_pk", "case_id", "status", "time", "reviewed"], unique=False
    )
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
    op.create_index("ix_verdicts_scope", "verdicts", ["scope"], unique=False)
    op.create_index("ix_verdicts_author", "verdicts", ["author"], unique=False)
