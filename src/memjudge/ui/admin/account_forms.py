"""On the Settings page: one's own password, and everybody's accounts."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.account import Account
from memjudge.domain.base import MAX_NAME
from memjudge.errors import InputError, UserError
from memjudge.text import Text
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.workflows.admin.accounts import managing

_TOLD = "account-outcome"


def own_account(user: Actor) -> None:
    t = translator()
    if issuer := managing.get_account(workspace(), user.name).issuer:
        notice("none", Text("accounts.own_provider", issuer=issuer))
        return
    show("widgets/heading", title="accounts.change_password", note="accounts.change_password_note")
    with st.form("own-password", clear_on_submit=True, border=False, width=420):
        current = st.text_input(
            t("accounts.current_password"), type="password", autocomplete="current-password"
        )
        new, again = (
            st.text_input(t(key), type="password") for key in ("accounts.new_password", "accounts.again")
        )
        if not st.form_submit_button(t("accounts.change_password")):
            return
    try:
        if new != again:
            raise InputError(Text("access_error.passwords_differ"))
        managing.change_own_password(workspace(), current, new)
    except UserError as error:
        notice("bad", error.text)
    else:
        notice("good", Text("accounts.changed_own"))
        st.stop()


def all_accounts() -> None:
    found = managing.list_accounts(workspace())
    listing, forms = st.columns([3, 2], gap="large")
    with listing:
        show("widgets/heading", title="accounts.title", note="accounts.note")
        if not found:
            notice("none", Text("accounts.none"))
            return
        if told := st.session_state.pop(_TOLD, None):
            notice("good", told)
        show("admin/account_list", accounts=found)
    with forms:
        _change(found)
        st.space("small")
        _add(len(found))


def _add(count: int) -> None:
    t = translator()
    show("widgets/heading", title="accounts.add", note="accounts.add_note")
    with st.form(f"add-account-{count}", border=False), st.container(key="add-account"):
        with st.container(horizontal=True):
            name = st.text_input(t("accounts.name"), max_chars=MAX_NAME, autocomplete="off")
            role = role_box("new-role", UserRole.REVIEWER)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            password = st.text_input(t("accounts.password"), type="password")
            is_pressed = st.form_submit_button(t("accounts.add"), type="primary")
    if is_pressed:
        _do("accounts.added", partial(managing.add_account, workspace(), name, password, role))


def _change(found: Sequence[Account]) -> None:
    t, named = translator(), {account.name: account for account in found}
    show("widgets/heading", title="accounts.change", note="accounts.change_note")
    label = t("accounts.choose")
    name = st.selectbox(
        label, list(named), None, key="account", placeholder=label, label_visibility="collapsed"
    )
    if not name:
        return
    account, own = named[name], workspace()
    controls, outcome = st.container(key="change-account"), st.container()

    def button(label: str, done: str, act: Callable[[], Account]) -> None:
        if st.button(t(label), key=f"{label}-{name}"):
            with outcome:
                _do(done, act)

    with controls.container(horizontal=True, vertical_alignment="bottom"):
        role = role_box(f"role-{name}-{account.role}", account.role)
        button("accounts.set_role", "accounts.role_set", partial(managing.set_role, own, name, role))
    if not account.issuer:
        with controls.container(horizontal=True, vertical_alignment="bottom"):
            new = st.text_input(t("accounts.new_password"), type="password", key=f"password-{name}")
            button(
                "accounts.set_password",
                "accounts.password_set",
                partial(managing.set_password, own, name, new),
            )
    with controls.container(horizontal=True):
        if account.disabled:
            button("accounts.enable", "accounts.enabled", partial(managing.set_disabled, own, name, False))
        else:
            button("accounts.end_sessions", "accounts.signed_out", partial(managing.end_sessions, own, name))
            button("accounts.disable", "accounts.disabled", partial(managing.set_disabled, own, name, True))


def role_box(key: str, role: UserRole) -> UserRole:
    t, roles = translator(), list(UserRole)
    wording = partial(t.label, "user_role")
    return st.selectbox(t("accounts.role"), roles, roles.index(role), wording, f"{key}-{t.language}")


def _do(done: str, act: Callable[[], Account]) -> None:
    try:
        account = act()
    except UserError as error:
        notice("bad", error.text)
        return
    st.session_state[_TOLD] = Text(done, name=account.name, role=Text(f"user_role.{account.role}"))
    st.session_state.pop(f"password-{account.name}", None)
    st.rerun()
