"""On the Settings page: the API's tokens."""

from collections.abc import Sequence
from datetime import UTC, datetime

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.base import MAX_NAME
from memjudge.errors import UserError
from memjudge.text import Text
from memjudge.ui.admin.account_forms import role_box
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import root_address, translator, workspace
from memjudge.ui.widgets.actions import action
from memjudge.workflows.admin.tokens import create_token, list_tokens, revoke_token

_NEW, _REVOKED = "new-token", "revoked-token"


def all_tokens() -> None:
    tokens, now = list_tokens(workspace()), datetime.now(UTC)
    listing, forms = st.columns([3, 2], gap="large")
    with listing:
        show("widgets/heading", title="token_form.title", note="token_form.note")
        if new := st.session_state.pop(_NEW, None):
            show("admin/new_token", token=new[0], secret=new[1], root=root_address())
        if name := st.session_state.pop(_REVOKED, None):
            notice("good", Text("tokens.was_revoked", name=name))
        if tokens:
            show("admin/token_list", tokens=tokens[::-1], now=now)
        else:
            notice("none", Text("token_form.none"))
    with forms:
        _create(len(tokens))
        if active := [token.name for token in tokens if token.state_at(now) == "active"]:
            st.space("small")
            _revoke(active)


def _create(count: int) -> None:
    t = translator()
    show("widgets/heading", title="token_form.create", note="token_form.create_note")
    with st.form(f"add-token-{count}", border=False), st.container(key="add-token"):
        with st.container(horizontal=True):
            name = st.text_input(
                t("tokens.name"), max_chars=MAX_NAME, placeholder="nightly-ci", autocomplete="off"
            )
            role = role_box(f"token-role-{count}", UserRole.REVIEWER)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            days = st.number_input(t("token_form.days"), 1, None, None, placeholder=t("token_form.never"))
            is_pressed = st.form_submit_button(t("token_form.create"), type="primary")
    if is_pressed:
        try:
            st.session_state[_NEW] = create_token(workspace(), name, role, days)
        except UserError as error:
            notice("bad", error.text)
        else:
            st.rerun()


def _revoke(active: Sequence[str]) -> None:
    t = translator()
    show("widgets/heading", title="token_form.revoke_title", note="token_form.revoke_note")
    with st.container(horizontal=True):
        label = t("token_form.choose")
        name = st.selectbox(label, active, None, placeholder=label, label_visibility="collapsed")

        def revoke() -> None:
            st.session_state[_REVOKED] = revoke_token(workspace(), name or "").name

        action(t("token_form.revoke"), "revoke-token", revoke, disabled=not name)
