"""A real server, asked without a browser."""

import json
import shutil
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from memjudge.settings import Settings
from memjudge.ui.app import session
from memjudge.ui.auth.cookies import cookie_name
from memjudge.workflows.admin.accounts import managing
from memjudge.workflows.admin.accounts.sessions import SignedOut
from memjudge.workflows.admin.tokens import create_token, revoke_token
from memjudge.workflows.workspace import Workspace
from tests.builders import ROOT, flight, load, statuses
from tests.ui.driver import Server
from tests.workflows.admin.people import ADMIN, PASSWORD, REVIEWER, VIEWER, enrol

PUBLIC = "qa.example.invalid"
TRIALS = [flight(id=name) for name in "ab"]


def ask(server, path, body=None, method=None, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method or ("GET" if body is None else "POST"), path, body, named)
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        return response


def sign_in(server, name, path="/sign-in", **headers):
    return ask(server, path, urlencode({"name": name, "password": PASSWORD}), **headers)


def cookie_of(server, name):
    return sign_in(server, name).headers.get_all("set-cookie")[0].partition(";")[0]


def socket_to(server, **headers):
    return connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", additional_headers=headers, proxy=None)


def opens_socket(server, **headers):
    try:
        with socket_to(server, **headers):
            return True
    except InvalidStatus:
        return False


def judge(server, workspace, cookie, by, **more):
    verdict = {"id": "v", "pk": 1, "trial": "a", "case_version": 1, "by": by, "verdict": "fail", **more}
    return ask(
        server, "/_deck/verdicts", json.dumps(verdict), Cookie=cookie, X_Memjudge_Workspace=workspace.id
    )


@pytest.fixture(scope="module")
def team(new_home, tmp_path_factory):
    home = shutil.copytree(new_home, tmp_path_factory.mktemp("team") / "home")
    with closing(Workspace(Settings(home=home, db=None, tz="UTC"))) as workspace:
        enrol(workspace)
        load(workspace, TRIALS)
        with Server(home, MEMJUDGE_URL=f"https://{PUBLIC}", MEMJUDGE_ALLOWED_HOSTS="qa.lan") as server:
            server.workspace = workspace
            yield server


def test_a_stranger_gets_only_what_is_the_same_everywhere(team):
    for path in (
        "/media/x.csv",
        "/_stcore/metrics",
        "/_stcore/host-config",
        "/_deck/trials/1",
        "/auth/login",
    ):
        assert ask(team, path, Cookie=f"{cookie_name(team.workspace)}=made-up").status == 401, path
    assert ask(team, "/_stcore/upload_file/a/b", "x", "PUT").status == 401
    assert ask(team, "/_stcore/agent/interact", "{}").status == 401
    assert not opens_socket(team)
    assert ask(team, "/media/x.csv", Cookie=cookie_of(team, VIEWER)).status == 404
    assert [ask(team, path).status for path in ("/_stcore/health", "/favicon.png")] == [200, 200]
    page = ask(team, "/sign-in")
    assert team.workspace.id not in page.text
    assert page.headers["Content-Security-Policy"] == "frame-ancestors 'self'"


def test_a_deep_link_comes_back_and_never_leads_to_another_site(team):
    view = "/review?run=%E5%91%A8+1&trial=a"
    form = ask(team, view).headers["Location"].removeprefix(".")
    assert sign_in(team, VIEWER, form).headers["Location"] == f".{view}"
    for elsewhere in ("//other.invalid", "https://other.invalid", "\\other.invalid", "../x", "a?\r\nX: y"):
        assert sign_in(team, VIEWER, f"/sign-in?{urlencode({'next': elsewhere})}").headers["Location"] == "./"


def test_the_cookie_is_this_workspaces_own_and_secure_behind_https(team, tmp_path):
    plain, behind = (sign_in(team, VIEWER, **more).headers["set-cookie"] for more in ({}, {"Host": PUBLIC}))
    assert all(part in plain for part in ("HttpOnly", "SameSite=lax", "Max-Age=604800"))
    assert ("Secure" in plain, "Secure" in behind) == (False, True)
    with closing(Workspace(Settings(home=tmp_path / "other"))) as other:
        assert cookie_name(other) != plain.partition("=")[0] == cookie_name(team.workspace)


def test_other_host_names_and_sites_are_refused(team):
    cookie = cookie_of(team, ADMIN)
    for host in (PUBLIC, "QA.lan:8501", "localhost", "[::1]:80", "192.0.2.7:8501"):
        assert ask(team, "/", Host=host, Cookie=cookie).status == 200, host
    for path in ("/", "/sign-in", "/favicon.png", "/api/v1/runs"):
        assert "MEMJUDGE_ALLOWED_HOSTS" in ask(team, path, Host="other.invalid", Cookie=cookie).text, path
    for origin in ("http://other.invalid", "http://127.0.0.1:1", f"http://{PUBLIC}", "null"):
        assert sign_in(team, ADMIN, Origin=origin).status == 403
        assert ask(team, "/sign-out", "", Origin=origin, Cookie=cookie).status == 403
        assert not opens_socket(team, Origin=origin, Cookie=cookie)
    assert opens_socket(team, Origin=team.url, Cookie=cookie)
    assert ask(team, "/sign-out", "", Origin=team.url, Cookie=cookie).status == 303
    assert ask(team, "/_deck/session", Cookie=cookie).status == 401


def test_the_decks_routes_keep_to_the_role_and_the_name(team):
    workspace, reviewer = team.workspace, cookie_of(team, REVIEWER)
    assert "needs the reviewer role" in judge(team, workspace, cookie_of(team, VIEWER), VIEWER).text
    assert "needs the admin role" in judge(team, workspace, reviewer, REVIEWER, queue=0).text
    assert judge(team, workspace, reviewer, ADMIN).status == 401
    assert statuses(workspace)[0] == "pass"
    assert json.loads(judge(team, workspace, reviewer, REVIEWER).text) == {"saved": True}
    assert statuses(workspace)[0] == "fail"


def test_a_viewer_cannot_upload(team):
    refused = ask(team, "/_stcore/upload_file/a/b", "x", "PUT", Cookie=cookie_of(team, VIEWER))
    assert (refused.status, "needs the reviewer role" in refused.text) == (403, True)


def test_the_api_takes_a_token_and_never_the_cookie(team):
    bearer = f"Bearer {create_token(team.workspace, 'nightly')[1]}"
    posted = ask(team, "/api/v1/trials?run=a%5C..%2Fb", json.dumps(TRIALS), Authorization=bearer)
    assert json.loads(posted.text)["added"] == 2
    assert ask(team, "/api/v1/runs/a%5C..%2Fb", Authorization=bearer).status == 200
    assert (
        "/api/v1/report" in json.loads(ask(team, "/api/v1/openapi.json", Authorization=bearer).text)["paths"]
    )
    assert ask(team, "/_deck/session", Authorization=bearer).status == 401
    for refused, code in (
        (ask(team, "/api/v1/runs", Cookie=cookie_of(team, ADMIN)), "unauthorized"),
        (ask(team, "/api/v1/runs", Authorization=bearer, Host="other.invalid"), "forbidden"),
        (ask(team, "/api/v2/runs", Authorization=bearer), "not_found"),
    ):
        assert json.loads(refused.text)["error"]["code"] == code
    revoke_token(team.workspace, "nightly")
    assert ask(team, "/api/v1/runs", Authorization=bearer).status == 401


def test_a_probe_needs_no_token_and_may_name_any_host(team):
    assert json.loads(ask(team, "/healthz", Host="balancer.invalid").text) == {"status": "ok"}
    assert ask(team, "/healthz", method="HEAD", Host="").status == 200


def test_two_servers_share_sign_ins_and_revocations(team):
    with Server(team.home) as other:
        cookies = cookie_of(team, VIEWER), cookie_of(other, REVIEWER)
        pairs = [(server, cookie) for server in (team, other) for cookie in cookies]
        assert [ask(server, "/_deck/session", Cookie=cookie).status for server, cookie in pairs] == [200] * 4
        ask(other, "/sign-out", "", Cookie=cookies[0])
        managing.end_sessions(team.workspace, REVIEWER)
        assert [ask(server, "/_deck/session", Cookie=cookie).status for server, cookie in pairs] == [401] * 4


def test_an_open_socket_passes_nothing_on_once_its_session_is_revoked(team):
    with socket_to(team, Cookie=cookie_of(team, VIEWER)) as socket:
        managing.end_sessions(team.workspace, VIEWER)
        socket.send(b"\xff")  # Streamlit itself would close with 1002.
        with pytest.raises(ConnectionClosed, match="1008"):
            socket.recv(30)


def test_off_a_browsers_thread_there_is_no_workspace_to_act_in(team, monkeypatch):
    monkeypatch.setattr(session, "_opened", lambda: team.workspace)
    with pytest.raises(SignedOut):
        session.workspace()


def test_streamlit_run_on_every_address_serves_nothing_until_there_is_an_account(workspace):
    command = sys.executable, "-m", "streamlit", "run", "app.py", "--server.address=0.0.0.0", "--server.port"
    with Server(workspace.settings.folder, command, cwd=ROOT) as server:
        refused = ask(server, "/")
        assert (refused.status, "no sign-in yet" in refused.text) == (403, True)
        assert not opens_socket(server)
        enrol(workspace)
        assert ask(server, "/", Cookie=cookie_of(server, VIEWER)).status == 200


@pytest.mark.postgresql
def test_an_open_server_takes_no_proxy_and_a_database_that_is_down_signs_nobody_out(workspace, postgres):
    load(workspace, TRIALS)
    database = workspace.settings.db.rpartition("/")[2]
    with Server(workspace.settings.folder, MEMJUDGE_DB=workspace.settings.db) as server:
        assert [ask(server, path).status for path in ("/", "/api/v1/runs")] == [200, 401]
        for headers in ({"X_Forwarded_For": "192.0.2.7"}, {"Via": "1.1 proxy"}, {"Host": "192.0.2.7"}):
            assert "through a proxy" in ask(server, "/", **headers).text
        enrol(workspace)
        cookie = cookie_of(server, REVIEWER)
        postgres.execute(f"ALTER DATABASE {database} ALLOW_CONNECTIONS false")
        postgres.execute(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{database}'"
        )
        down = judge(server, workspace, cookie, REVIEWER)
        assert (down.status, "cannot be reached" in down.text, database in down.text) == (503, True, False)
        assert ask(server, "/healthz").status == 503
        page = ask(server, "/review", Cookie=cookie)
        assert (page.status, page.headers["set-cookie"]) == (503, None)
        postgres.execute(f"ALTER DATABASE {database} ALLOW_CONNECTIONS true")
        assert judge(server, workspace, cookie, REVIEWER).status == 200
        assert statuses(workspace)[0] == "fail"


def test_a_large_export_needs_a_session_and_a_link_from_the_dashboard(team):
    address, cookie = "/_deck/trials.jsonl?run=logs&workspace=", cookie_of(team, VIEWER)
    answer = ask(team, address + team.workspace.id, Cookie=cookie)
    assert [json.loads(line)["id"] for line in answer.text.splitlines()] == ["a", "b"]
    assert ask(team, address + team.workspace.id).status == 401
    assert ask(team, address + "guessed", Cookie=cookie).status == 403
    misspelt = ask(team, f"{address}{team.workspace.id}&run=nope", Cookie=cookie)
    assert (misspelt.status, "nope" in misspelt.text) == (400, True)
