import re
from datetime import UTC, datetime

import pytest

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.account import Account
from memjudge.errors import Forbidden, InputError
from memjudge.settings import Settings
from memjudge.store import accounts
from memjudge.workflows.admin import tokens
from memjudge.workflows.admin.accounts.managing import set_disabled, set_role
from memjudge.workflows.admin.tokens import create_token
from memjudge.workflows.calibration.audits import draw
from memjudge.workflows.workspace import Workspace
from tests.builders import exported, flight, give, judged, load
from tests.store.steps import sql, tables
from tests.workflows.admin.people import enrol
from tests.workflows.review.steps import audited, dealt, human


def test_every_route_but_the_health_check_needs_a_token(api):
    described = api.get("openapi.json").json["paths"]
    routes = [(method.upper(), path) for path, methods in described.items() for method in methods]
    assert len(routes) == 7
    for token in None, "mj_guess", api.token[:-1], "é":
        stranger = api._replace(token=token)
        for method, path in [*routes, ("GET", "/api/v1/openapi.json")]:
            answer = stranger.send(method, path, limit="bad")
            if path == "/healthz":
                assert (answer.status, answer.json) == (200, {"status": "ok"})
            else:
                assert (*answer.error, answer.headers["WWW-Authenticate"]) == (
                    401,
                    "unauthorized",
                    None,
                    "Bearer",
                )


@pytest.mark.both
def test_a_token_is_shown_once_stored_hashed_and_revoked_at_once(api, workspace, memjudge):
    made = memjudge.json("tokens", "create", "看板", "--role", "viewer", "--days", "30")
    viewer = api._replace(token=made.pop("token"))
    assert viewer.token not in repr(tables(workspace.settings)) + memjudge("tokens", "list")[1]
    assert memjudge.json("tokens", "list")[1] == made
    assert (viewer.get("runs").status, viewer.post(flight()).error) == (200, (403, "forbidden", None))
    assert memjudge("tokens", "create", "看板")[0] == 2
    assert memjudge.json("tokens", "revoke", "看板")["state"] == "revoked"
    assert (viewer.get("runs").status, api.get("runs").status) == (401, 200)
    again = api._replace(token=memjudge("tokens", "create", "看板")[1].strip())
    assert (again.post(flight()).status, "revoked" in viewer.get("runs").message) == (200, True)


def test_a_wrong_request_for_a_token_is_explained(memjudge):
    for *arguments, said in [
        ("create", "a", "--role", "boss", "viewer"),
        ("create", "a", "--days", "0", "days"),
        ("create", " ", "name"),
        ("revoke", "a", "tokens list"),
    ]:
        status, _, error = memjudge("tokens", *arguments)
        assert (status, said in error) == (2, True), error
    assert memjudge.json("tokens", "list") == []


def test_an_expired_token_is_refused(api, workspace):
    sql(workspace.settings, "UPDATE tokens SET expires = created")
    assert (api.get("runs").status, "has expired" in api.get("runs").message) == (401, True)


def test_a_token_revoked_while_its_request_waits_writes_nothing(api, workspace):
    own = tokens.opened_by(workspace, api.token)
    tokens.revoke_token(workspace, "ci")
    with pytest.raises(tokens.BadToken):
        load(own, [flight()])
    assert exported(workspace) == []


def test_a_token_with_an_accounts_name_may_do_no_more_than_the_account(api, workspace):
    early = api._replace(token=tokens.create_token(workspace, "QA1", "admin")[1])
    with workspace.database.writing() as db:
        accounts.add(db, Account("qa1", UserRole.REVIEWER, datetime.now(UTC)))
    own, others = (flight(id=by, verdicts=[human("fail", by)]) for by in ("qa1", "qa2"))
    assert (early.post(own).status, early.post(others).error) == (200, (403, "forbidden", 1))
    set_role(workspace, "qa1", UserRole.VIEWER)
    assert (early.post(own).status, early.get("runs").status) == (403, 200)
    set_disabled(workspace, "qa1", True)
    assert (early.get("runs").status, "is disabled" in early.get("runs").message) == (401, True)
    tokens.revoke_token(workspace, "qa1")
    with pytest.raises(InputError, match="is disabled"):
        tokens.create_token(workspace, "qa1", "viewer")
    set_disabled(workspace, "qa1", False)
    with pytest.raises(InputError, match="--role viewer"):
        tokens.create_token(workspace, "qa1")
    assert (tokens.create_token(workspace, "Qa1", "viewer")[0].name, early.get("runs").status) == ("qa1", 401)


def test_only_an_admins_token_posts_the_reviews_of_others(api, workspace):
    admin = api._replace(token=tokens.create_token(workspace, "mover", "admin")[1])
    assert api.post(flight(id="own", verdicts=[human("fail", "ci")])).status == 200
    for n, verdict in enumerate(
        [human("fail"), human("fail", "ci", adjudication=True), audited("fail", by="ci")]
    ):
        record = flight(id=f"t{n}", verdicts=[verdict])
        assert (api.post(record).status, admin.post(record).json["added"]) == (403, 1)


def test_only_an_admin_handles_tokens(api, workspace):
    own = workspace.acting_as(lambda: Actor("qa1", UserRole.REVIEWER))
    for work, *arguments in (tokens.create_token, "x"), (tokens.revoke_token, "ci"), (tokens.list_tokens,):
        with pytest.raises(Forbidden):
            work(own, *arguments)


def test_every_failure_has_one_shape_in_the_callers_language(api):
    for method, path, query, expected in [
        ("GET", "nothing", {}, (404, "not_found")),
        ("GET", "/docs", {}, (404, "not_found")),
        ("DELETE", "trials", {}, (405, "method_not_allowed")),
        ("GET", "trials", {"limit": 1001}, (422, "invalid")),
        ("GET", "trials", {"cursor": "-1"}, (422, "invalid")),
        ("GET", "trials", {"runs": "a"}, (422, "invalid")),
        ("GET", "trials", {"run": "unknown"}, (422, "invalid")),
        ("GET", "verdicts", {"by": "a\0"}, (422, "invalid")),
        ("GET", "verdicts", {"source": "me"}, (422, "invalid")),
        ("GET", "report", {"where": "hard"}, (422, "invalid")),
        ("GET", "report", {"by": "colour"}, (422, "invalid")),
        ("POST", "trials", {"retest": "maybe"}, (422, "invalid")),
    ]:
        for wanted, is_chinese in ("fr, zh-CN;q=0.8, en;q=0.5", True), ("zh;q=0.2, en-GB", False):
            answer = api.send(method, path, None, {"Accept-Language": wanted}, **query)
            assert answer.error == (*expected, None), (path, query)
            assert bool(re.search("[\u4e00-\u9fff]", answer.message)) == is_chinese
    assert api.send("PUT", "trials").headers["Allow"] == "GET, POST"


@pytest.mark.postgresql
def test_a_database_that_is_away_gives_503_and_is_not_named(api, workspace, postgres):
    name = workspace.settings.db.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    postgres.execute(f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'")
    health, runs = api.get("/healthz"), api.get("runs")
    assert (health.status, health.json) == (503, {"status": "unavailable"})
    assert (runs.error, name in runs.message) == ((503, "unavailable", None), False)
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert api.send("HEAD", "/healthz").status == api.get("runs").status == 200


def test_a_workspace_that_cannot_be_opened_or_a_fault_is_no_fault_of_the_request(api, server):
    server.get_workspace = lambda: Workspace(Settings(db="not a url"))
    assert (api.get("/healthz").status, api.get("runs").status) == (503, 503)
    server.get_workspace = lambda: 1 / 0
    assert api.get("runs").error == (500, "internal", None)


@pytest.mark.parametrize("has_accounts", [True, False])
def test_no_route_gives_a_reviewers_token_the_verdicts_that_wait_for_their_blind_answer(
    api, workspace, has_accounts
):
    if has_accounts:
        enrol(workspace, me="reviewer")
    secret = {"source": "judge", "by": "judge-1", "verdict": "fail", "reason": "SECRET"}
    load(workspace, [judged(id=name, case=name, verdicts=[secret], tags={"n": name}) for name in "ab"])
    audit = draw(workspace, "logs", 1)
    (waiting,) = dealt(workspace, audit, "me")
    own = api._replace(token=create_token(workspace, "me")[1])
    routes = [
        path.replace("{name}", "logs")
        for path, methods in own.get("openapi.json").json["paths"].items()
        if "get" in methods
    ]
    asked = (
        {},
        {"run": "logs"},
        {"where": "status=fail"},
        {"where": f"case={waiting}"},
        {"trial": waiting},
        {"by": "case"},
        {"by": "n"},
    )
    answers = [own.get(route, **query) for route in routes for query in asked]
    assert (len(routes), [one for one in answers if "SECRET" in str(one.json) or one.json.get("rows")]) == (
        6,
        [],
    )
    assert [
        own.get("trials", where=[f"case={waiting}", f"status={one}"]).status for one in ("pass", "fail")
    ] == [403, 403]
    assert "reveal=true" in own.get("verdicts").message
    assert str(api.get("verdicts").json).count("SECRET") == 2  # A program's token answers no audit.
    assert str(own.get("trials", reveal="true").json).count("SECRET") == 2
    give(workspace, waiting, "fail", "me", queue=audit.pk)
    assert next(one for one in exported(workspace) if one["id"] == waiting)["verdicts"][-1]["blind"] is False
