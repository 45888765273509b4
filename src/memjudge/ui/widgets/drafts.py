"""A form whose unsaved work survives a link, Back, a reload and a restart, and which shows a conflict.

Streamlit forgets a widget's value when its page is left, and hears of text only when its box is left. So each
change is stored in the workspace: from here, and while a box has the focus by drafts.js, which reads
the form and the field from the widget's key.
"""

import secrets
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from memjudge.domain.versions import version_of
from memjudge.errors import Conflict, StorageError
from memjudge.ui.app.render import show
from memjudge.ui.app.session import browser, translator, workspace
from memjudge.ui.widgets.actions import action
from memjudge.workflows.drafts import Drafts, DraftValue

T = TypeVar("T")

_FORMS = "drafts"
cleared_tokens: deque[str] = deque(maxlen=2000)
"""What a browser sends for one of these was typed before a save, and must not come back as a draft."""


@dataclass
class _Form:
    """What one browser tab knows of a form."""

    token: str = field(default_factory=lambda: secrets.token_hex(4))
    """It is in the widgets' keys, so a new one gives new widgets."""
    fields: dict[str, DraftValue] = field(default_factory=dict)
    theirs: dict[str, Any] = field(default_factory=dict)
    """The colleague's values that a conflict has shown."""


def with_drafts(names: Sequence[tuple[object, ...]]) -> list[tuple[object, ...]]:
    """Those of the forms in which the user has something unsaved."""
    forms = Drafts(workspace(), browser()).forms()
    return [name for name in names if version_of(name) in forms]


def read_drafts_again() -> None:
    st.session_state.pop(_FORMS, None)


class FormDraft:
    """Draws a form's boxes, and keeps what is typed into them until it is saved."""

    def __init__(self, *name: object) -> None:
        self._name, self._drafts = version_of(name), Drafts(workspace(), browser())
        self._forms: dict[str, _Form] = st.session_state.setdefault(_FORMS, {})
        self._form: _Form = self._forms.setdefault(self._name, _Form())
        self._stored = self._drafts.of(self._name)
        self._saved: dict[str, Any] = {}

    @property
    def token(self) -> str:
        """Changes when the draft is saved or discarded."""
        return self._form.token

    @property
    def is_unsaved(self) -> bool:
        return bool(self._stored)

    def line(self, label: str, name: str, saved: str = "", **options: Any) -> str:
        return self.box(name, saved, lambda value, key: st.text_input(label, value, key=key, **options) or "")

    def area(self, label: str, name: str, saved: str = "", **options: Any) -> str:
        return self.box(name, saved, lambda value, key: st.text_area(label, value, key=key, **options) or "")

    def tick(self, label: str, name: str, saved: bool = False, **options: Any) -> bool:
        return self.box(name, saved, lambda value, key: st.checkbox(label, value, key=key, **options))

    def choice(
        self, label: str, name: str, values: Sequence[T], saved: T | None = None, **options: Any
    ) -> T | None:
        def widget(value: T | None, key: str) -> T | None:
            at = next((values.index(one) for one in (value, saved) if one in values), None)
            chosen: T | None = st.selectbox(label, values, at, key=key, **options)
            return chosen

        return self.box(name, saved, widget)

    def box(self, name: str, saved: T, widget: Callable[[T, str], T]) -> T:
        """Draws a widget, given its value and key. It follows the saved value until it is changed."""
        own, fresh = version_of(name), DraftValue(saved, version_of(saved))
        typed = self._form.fields.get(own)
        if typed and (key := self._key(name, typed)) in st.session_state:
            is_untouched = version_of(st.session_state[key]) == typed.began
            typed = None if is_untouched and typed.began != fresh.began else typed
        else:
            typed = None
        typed = typed or self._stored.get(own) or fresh
        value = widget(typed.value, self._key(name, typed))
        self._saved[own] = saved
        self._note(own, typed, DraftValue(value, typed.began), is_saved=value == saved)
        return value

    def value(self, name: str, saved: T) -> T:
        """Of a field that has no widget, such as a list that buttons add to. `keep` changes it."""
        own = version_of(name)
        self._saved[own] = saved
        return self._stored[own].value if own in self._stored else saved

    def keep(self, name: str, value: object) -> None:
        own = version_of(name)
        before = self._stored.get(own) or DraftValue(self._saved[own], version_of(self._saved[own]))
        self._note(own, before, DraftValue(value, before.began), is_saved=value == self._saved[own])

    def based_on(self, name: str, began: object, saved: object) -> None:
        """For a form that began from something other than what is saved now, such as an older version."""
        self._form.fields[own := version_of(name)] = DraftValue(began, version_of(began))
        self._saved[own] = saved

    def began(self, name: str) -> str:
        """The version that a save may replace: the one that it began from, or that a conflict showed."""
        own = version_of(name)
        return (
            version_of(self._form.theirs[own]) if own in self._form.theirs else self._form.fields[own].began
        )

    def changed(self, **values: T) -> dict[str, T]:
        """Those of the fields that the user has edited."""
        began = {name: self._form.fields[version_of(name)].began for name in values}
        return {name: value for name, value in values.items() if version_of(value) != began[name]}

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Around the save. The draft ends if that succeeds; a conflict is kept for `show_conflict`."""
        try:
            yield
        except Conflict:
            fields = self._form.fields
            self._form.theirs = {
                own: saved for own, saved in self._saved.items() if version_of(saved) != fields[own].began
            }
            if not self._form.theirs:  # It came after this run had read the saved value.
                raise
        else:
            self.clear()

    def save_button(self, label: str, key: str, save: Callable[[], object], **options: Any) -> None:
        """With the form's status beside it."""

        def act() -> None:
            with self.saving():
                save()

        above = st.container()
        with st.container(horizontal=True, vertical_alignment="center"):
            action(label, key, act, above, **options)
            self.status()
        self.show_conflict()

    def status(self) -> None:
        """Says that something is unsaved. It always takes its room, so nothing moves under the pointer."""
        with st.container(
            horizontal=True, vertical_alignment="center", gap="small", key=f"unsaved-{self._name}"
        ):
            show("widgets/unsaved", form=self._name, token=self.token, is_unsaved=self.is_unsaved)
            label = translator()("drafts.discard")
            st.button(label, f"discard-{self._name}", type="tertiary", on_click=self.clear)

    def show_conflict(self) -> None:
        if self._form.theirs:
            show("widgets/draft_conflict", theirs=[*self._form.theirs.values()])

    def clear(self) -> None:
        cleared_tokens.append(self.token)
        self._form = self._forms[self._name] = _Form()
        self._stored = {}
        self._drafts.clear(self._name)

    def _key(self, name: str, typed: DraftValue) -> str:
        """It begins with the field's name, which a stylesheet may use."""
        place = f"{self._name}-{version_of(name)}-{typed.began}-{self.token}"
        return f"{name[:30]}-draft-{place}-{translator().language}"

    def _note(self, own: str, before: DraftValue, now: DraftValue, *, is_saved: bool) -> None:
        """Leaves alone what the browser has stored since, unless the value has changed here."""
        is_draft = not is_saved and version_of(now.value) != now.began
        stored = self._stored.get(own)
        is_due = (
            (now != before and (is_draft or stored))
            or (is_draft and not stored)
            or (is_saved and stored == now)
        )
        self._form.fields[own] = now
        if is_due:
            with suppress(StorageError):  # The widget still has it, and the save will say what is wrong.
                self._drafts.keep(self._name, {own: now if is_draft else None})
            self._stored = (
                {**self._stored, own: now}
                if is_draft
                else {k: v for k, v in self._stored.items() if k != own}
            )
