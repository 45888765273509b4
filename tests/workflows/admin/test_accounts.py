import io
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from sqlalchemy import select, update

from memjudge.domain.access import Actor, UserRole
from memjudge.errors import Forbidden, InputError
from memjudge.store.tables.accounts import accounts, guesses, sessions
from memjudge.workflows.admin.accounts import guessing, managing
from memjudge.workflows.admin.accounts.guessing import TooManyGuesses
from memjudge.workflows.admin.accounts.sessions import SignedOut, actor_of, sign_in, sign_out, visitor
from tests.workflows.admin.people import ADMIN, PASSWORD, REVIEWER, VIEWER, enrol

HERE, THERE = "192.0.2.1", "192.0.2.2"


@pytest.fixture
def team(workspace):
    enrol(workspace)
    return workspace


@pytest.fixture
def clock(monkeypatch):
    """It stands still for the tallies until a test moves it."""

    class Clock:
        moment = datetime.now(UTC)

        @classmethod
        def now(cls, _):
            return cls.moment

    monkeypatch.setattr(guessing, "datetime", Clock)
    return Clock


def acting(workspace, name):
    return workspace.acting_as(partial(actor_of, workspace, sign_in(workspace, name, PASSWORD, HERE)))


def outcome(workspace, name, password="wrong", address=THERE, browser=None):
    """The seconds to wait, or else the refusal's words, or "in"."""
    try:
        sign_in(workspace, name, password, address, browser)
    except TooManyGuesses as error:
        return error.seconds
    except InputError as error:
        return str(error)
    return "in"


@pytest.mark.both
def test_the_first_account_is_an_admin_and_ends_the_open_workspace(workspace):
    assert visitor(workspace, None) is None
    managing.add_account(workspace, " 李  Lei ", "密码，足够长的密码")
    with pytest.raises(SignedOut):
        visitor(workspace, None)
    secret = sign_in(workspace, "李　ｌｅｉ", "密码,足够长的密码", HERE)
    assert visitor(workspace, secret) == Actor("李 Lei", UserRole.ADMIN)
    with pytest.raises(InputError, match="already an account 李 Lei"):
        managing.add_account(workspace, "李 LEI", PASSWORD)
    with workspace.database.reading() as db:
        assert db.scalar(select(accounts.c.password_hash)).startswith("$argon2id$")
        assert secret not in str(db.execute(select(sessions)).all())
    assert "is wrong" in outcome(workspace, "李\x00")


@pytest.mark.both
def test_each_way_of_revoking_ends_only_that_accounts_sessions(team):
    def expire(_):
        with team.database.writing() as db:
            db.execute(
                update(sessions).where(sessions.c.account == REVIEWER).values(expires=datetime.now(UTC))
            )

    bystander = sign_in(team, VIEWER, PASSWORD, HERE)
    for revoke in (
        expire,
        partial(sign_out, team),
        lambda _: managing.end_sessions(team, REVIEWER),
        lambda _: [managing.set_disabled(team, REVIEWER, disabled) for disabled in (True, False)],
        lambda _: managing.set_password(team, REVIEWER, "another one"),
    ):
        secret = sign_in(team, REVIEWER, PASSWORD, HERE)
        assert actor_of(team, secret).name == REVIEWER
        revoke(secret)
        with pytest.raises(SignedOut):
            actor_of(team, secret)
    assert actor_of(team, bystander).name == VIEWER


def test_a_disabled_account_is_refused_like_a_wrong_password(team):
    managing.set_disabled(team, VIEWER, True)
    assert outcome(team, VIEWER, PASSWORD) == outcome(team, ADMIN) != "in"


def test_changing_ones_password_needs_the_current_one(team):
    own = acting(team, VIEWER)
    with pytest.raises(InputError, match="current password is wrong"):
        managing.change_own_password(own, "a guess", "another one")
    managing.change_own_password(own, PASSWORD, "another one")
    with pytest.raises(SignedOut):
        own.may(UserRole.VIEWER)
    assert outcome(team, VIEWER, "another one") == "in"


def test_only_an_admin_manages_accounts(team):
    own = acting(team, REVIEWER)
    for act in (
        partial(managing.list_accounts, own),
        partial(managing.get_account, own, ADMIN),
        partial(managing.add_account, own, "x", PASSWORD),
        partial(managing.set_role, own, REVIEWER, UserRole.ADMIN),
        partial(managing.set_password, own, REVIEWER, "another one"),
        partial(managing.set_disabled, own, VIEWER, True),
        partial(managing.end_sessions, own, VIEWER),
    ):
        with pytest.raises(Forbidden):
            act()
    managing.set_role(team, REVIEWER, UserRole.ADMIN)
    assert len(managing.list_accounts(own)) == 3


@pytest.mark.both
def test_two_admins_cannot_both_step_down(team):
    managing.set_role(team, REVIEWER, UserRole.ADMIN)
    with ThreadPoolExecutor() as pool:
        steps = (
            pool.submit(managing.set_role, team, ADMIN, UserRole.VIEWER),
            pool.submit(managing.set_disabled, team, REVIEWER, True),
        )
    assert ["only admin" in str(step.exception()) for step in steps].count(True) == 1
    assert sum(account.is_active_admin for account in managing.list_accounts(team)) == 1


def test_guessing_slows_alike_whether_or_not_the_name_exists(team, clock):
    def tries(name):
        found = [outcome(team, name, address=f"192.0.2.{n}") for n in range(6)]
        clock.moment += timedelta(seconds=1)
        return [*found, outcome(team, name), outcome(team, name, PASSWORD)]

    real, unknown = tries(ADMIN), tries("nobody")
    assert real == unknown
    assert real[5::2] == [1, 2]
    with team.database.reading() as db:
        assert "nobody" not in str(db.execute(select(guesses)).all())


@pytest.mark.both
def test_guesses_sent_together_are_all_counted(team, clock):
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda _: outcome(team, ADMIN), range(8)))
    assert found.count(1) == 3


def test_a_stranger_cannot_keep_the_owner_out(team, clock):
    assert outcome(team, ADMIN, PASSWORD, HERE, "her laptop") == "in"
    for _ in range(15):
        clock.moment += timedelta(minutes=1)
        outcome(team, ADMIN)
    assert outcome(team, ADMIN, PASSWORD, THERE, "her laptop") == "in"
    assert outcome(team, ADMIN, PASSWORD, HERE, "her phone") == 60
    clock.moment += timedelta(minutes=1)
    assert outcome(team, ADMIN, PASSWORD, HERE, "her phone") == "in"


def test_one_network_is_slowed_across_names_though_it_signs_in_between(team, clock):
    enrol(team, **{f"qa{n}": "viewer" for n in range(5)})
    for n in range(20):
        assert outcome(team, VIEWER, PASSWORD, "2001:db8::1") == "in"
        assert "is wrong" in outcome(team, f"qa{n % 5}", address=f"2001:db8::{n}")
    assert outcome(team, ADMIN, address="2001:db8::ffff") == 1
    assert outcome(team, ADMIN, PASSWORD, HERE) == "in"


def test_the_users_command(memjudge, workspace, monkeypatch):
    def piped(password, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{password}\r\n".encode())))
        return memjudge("users", *arguments, "--password-stdin")

    assert piped(PASSWORD, "add", ADMIN)[:2] == (0, "Added ann as admin.\n")
    assert piped(PASSWORD, "add", REVIEWER)[1] == f"Added {REVIEWER} as reviewer.\n"
    assert memjudge.json("users", "role", REVIEWER, "Viewer")["role"] == "viewer"
    assert memjudge.json("users", "disable", REVIEWER)["disabled"]
    assert "disabled" in memjudge("users", "list")[1]
    memjudge("users", "enable", REVIEWER)
    assert piped("新的密码 很长很长", "password", REVIEWER)[0] == 0
    secret = sign_in(workspace, REVIEWER, "新的密码 很长很长", HERE)
    memjudge("users", "sign-out", REVIEWER)
    with pytest.raises(SignedOut):
        actor_of(workspace, secret)
    for done, message in (
        (memjudge("users", "add", "x"), "--password-stdin"),
        (piped("short", "add", "x"), "8 to 256"),
        (piped("long-name", "add", "Long-Name"), "account's name"),
        (piped(PASSWORD, "add", "an\u200bn"), "printable"),
        (memjudge("users", "role", ADMIN, "boss"), "viewer, reviewer or admin"),
        (memjudge("users", "disable", ADMIN), "only admin"),
        (memjudge("users", "enable", "x"), 'no account "x"'),
    ):
        assert done[:2] == (2, "")
        assert message in done[2]
    assert [one["name"] for one in memjudge.json("users", "list")] == [ADMIN, REVIEWER]


def test_serve_refuses_a_public_address_without_a_sign_in(memjudge, monkeypatch):
    monkeypatch.setattr("memjudge.ui.app.server.run", lambda *_, **__: pytest.fail("It would have served."))
    monkeypatch.setenv("MEMJUDGE_URL", "https://qa.example.invalid")
    status, _, said = memjudge("serve")
    assert (status, "MEMJUDGE_URL is https://qa.example.invalid" in said) == (2, True)
