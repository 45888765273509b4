import pytest

from memjudge.domain.access import UserRole
from memjudge.errors import Forbidden, InputError
from memjudge.settings import Settings
from memjudge.workflows.admin.accounts import managing
from memjudge.workflows.admin.accounts.oidc import check_provider, sign_in_with
from memjudge.workflows.admin.accounts.sessions import actor_of, needs_sign_in
from tests.workflows.admin.people import PASSWORD, enrol

ISSUER = "https://login.example.invalid"
SET_UP = {
    "url": "https://qa.example.invalid",
    "oidc_issuer": ISSUER,
    "oidc_client_id": "id",
    "oidc_client_secret": "secret",
    "oidc_admins": "Ann@example.com, group:leads",
    "oidc_reviewers": "sub:R1",
    "oidc_viewers": "@example.com",
}


@pytest.fixture
def enter(workspace):
    workspace.settings = Settings(**SET_UP)
    return lambda sub, **claims: actor_of(
        workspace, sign_in_with(workspace, {"iss": ISSUER, "sub": sub, **claims})
    )


def verified(email):
    return {"email": email, "email_verified": True}


def test_the_lists_decide_who_comes_in_and_as_what(workspace, enter):
    assert needs_sign_in(workspace)
    assert enter("1", **verified("ann@Example.com"))[:2] == ("ann@example.com", "admin")
    assert enter("2", **verified("bo@example.com")).role == "viewer"
    assert enter("3", groups=["all", "leads"]).role == "admin"
    assert enter("R1").role == "reviewer"
    for claims, message in (
        (verified("x@notexample.com"), "not among"),
        (verified("x@example.com.invalid"), "not among"),
        ({"groups": "team-leads"}, "not among"),
        ({"email": "ann@example.com"}, "not verified"),
        ({"email": "ann@example.com", "email_verified": "false"}, "not verified"),
        ({"iss": "https://other.invalid", **verified("ann@example.com")}, "calls itself"),
    ):
        with pytest.raises(Forbidden, match=message):
            enter("9", **claims)
    assert len(managing.list_accounts(workspace)) == 4


@pytest.mark.both
def test_a_person_is_their_subject_and_never_a_namesake(workspace, enter):
    enrol(workspace, **{"bo@example.com": "admin"})
    first = enter("2", **verified("bo@example.com"))
    assert (first.name.startswith("bo@example.com ("), first.role) == (True, "viewer")
    assert enter("2", **verified("renamed@example.com")) == first
    assert enter("R1", name="qa1").name.startswith("qa1 (")
    with pytest.raises(InputError, match="has no password here"):
        managing.set_password(workspace, first.name, PASSWORD)
    managing.set_disabled(workspace, first.name, True)
    with pytest.raises(Forbidden, match="is disabled"):
        enter("2", **verified("bo@example.com"))


def test_an_admins_choice_of_role_stands_until_the_lists_give_another(workspace, enter):
    bo = verified("bo@example.com")
    managing.set_role(workspace, enter("2", **bo).name, UserRole.REVIEWER)
    assert enter("2", **bo).role == "reviewer"
    assert enter("2", groups=["leads"], **bo).role == "admin"
    assert enter("2", **bo).role == "admin"  # The only one.
    enter("1", **verified("ann@example.com"))
    assert enter("2", **bo).role == "viewer"


def test_settings_that_leave_the_door_open_or_half_made_are_refused():
    check_provider(Settings(**SET_UP))
    for changes, message in (
        ({"oidc_admins": "", "oidc_reviewers": " , ", "oidc_viewers": ""}, "who may sign in"),
        ({"oidc_viewers": "*"}, 'MEMJUDGE_OIDC_VIEWERS lists "\\*"'),
        ({"oidc_client_secret": "", "url": None}, "MEMJUDGE_OIDC_CLIENT_SECRET, MEMJUDGE_URL"),
        ({"oidc_issuer": "http://login.example.invalid"}, "https address"),
    ):
        with pytest.raises(InputError, match=message):
            check_provider(Settings(**SET_UP | changes))
