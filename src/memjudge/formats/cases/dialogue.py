"""A case's conversations, from its history, its user messages and its follow-ups."""

import re
from collections.abc import Iterable

from memjudge.domain.spelling import squeezed
from memjudge.formats.cases.draft import Fields
from memjudge.formats.cases.entries import LabelledEntry
from memjudge.formats.cases.labels import CaseField, Label, SessionKind, label_of
from memjudge.formats.cases.rows import unbulleted
from memjudge.formats.cases.speakers import spoken, turns_in

_POINTER = re.compile(
    r"(?is)[(（]\s*(?:即|同上|见上|如上|就是|上[面述文]|最后一"
    r"|i\.?e\b|same as|see above|as above|the last|that is)"
    r".*[)）]|同上|见上文?|(?:same )?as above\.?"
)
_QUOTES = re.compile(r"「([^「」]*)」|“([^“”]*)”|\"([^\"]*)\"")
_NOTHING = re.compile(r"(?i)[(（]?\s*(?:无|空|暂无|none|n/?a|empty|[-—–/]+)\s*[)）]?[.。]?")


def is_nothing(text: str) -> bool:
    return not text or bool(_NOTHING.fullmatch(text))


class Dialogue:
    """Puts a case's conversations together from the entries that hold its turns."""

    def __init__(self, entries: Iterable[LabelledEntry]) -> None:
        self.conversations: list[Fields] = []
        self.asides: list[str] = []
        """Text of the input that nobody says."""
        self._is_over = True
        self._number: str | None = None
        entries = list(entries)
        has_prompt = any(entry.field is CaseField.PROMPT and entry.rows for entry in entries)
        for entry in entries:
            is_empty = is_nothing(entry.text)
            if entry.field is CaseField.INPUT or not is_empty:
                self._turn_to(entry.label)
            if not is_empty:
                self._take(entry, has_prompt)
                self._is_over |= entry.label.session is SessionKind.PAST
        if self.conversations and not any("prompt" in talk for talk in self.conversations):
            self._promote_last_line()

    def _turn_to(self, label: Label) -> None:
        if label.session is not SessionKind.SAME and (label.key is None or label.key != self._number):
            self._is_over, self._number = True, label.key

    def _open(self) -> Fields:
        if self._is_over:
            self.conversations.append({})
            self._is_over = False
        return self.conversations[-1]

    def _take(self, entry: LabelledEntry, has_prompt: bool) -> None:
        has_speakers = any(spoken(unbulleted(row.text)) for row in entry.rows)
        if entry.field is CaseField.FOLLOW_UPS:
            self._open().setdefault("follow_ups", []).extend(map(_message, entry.items))
        elif entry.field is CaseField.PROMPT:
            self._ask(entry)
        elif has_speakers:
            self._script(entry)
        elif entry.field is CaseField.HISTORY or has_prompt:
            self.asides.append(entry.text)
        else:
            self._ask(entry)

    def _ask(self, entry: LabelledEntry) -> None:
        talk = self._open()
        text = entry.text if entry.rows[0].fenced else _message(entry.text)
        if "prompt" in talk:
            talk.setdefault("follow_ups", []).append(text)
            return
        last = talk.get("history", [{}])[-1].get("user")
        if last and (_POINTER.fullmatch(text) or squeezed(last) == squeezed(text)):
            self._promote_last_line()
        else:
            quoted = _QUOTES.search(text) if _POINTER.fullmatch(text) else None
            talk["prompt"] = quoted[0][1:-1] if quoted else text

    def _promote_last_line(self) -> None:
        talk = self.conversations[-1]
        if "user" in talk.get("history", [{}])[-1]:
            talk["prompt"] = talk["history"].pop()["user"]
            if not talk["history"]:
                del talk["history"]

    def _script(self, entry: LabelledEntry) -> None:
        talk = self._open()
        if "prompt" in talk and (first := spoken(entry.text)) and first[0] == "agent":
            # A message that the script answers is part of the history.
            asked = [talk.pop("prompt"), *talk.pop("follow_ups", ())]
            talk.setdefault("history", []).extend({"user": text} for text in asked)
        self._is_over |= "prompt" in talk
        line: dict[str, str] = {}
        for row in entry.rows:
            text = unbulleted(row.text) if spoken(unbulleted(row.text)) else row.text.strip()
            label = label_of(text.strip("()（）[]"))
            if label and label.session is not SessionKind.SAME:
                self._turn_to(label)
                line = {}
                continue
            for part in turns_in(text):
                if turn := spoken(part):
                    line = dict([turn])
                    self._open().setdefault("history", []).append(line)
                elif line:
                    speaker = next(iter(line))
                    line[speaker] += "\n" + (row.text if row.fenced and part == text else part)
                elif part:
                    self.asides.append(part)
        for talk in self.conversations:
            for said in talk.get("history", ()):
                said.update({speaker: text.strip() for speaker, text in said.items()})


def _message(text: str) -> str:
    turn = spoken(text)
    text = turn[1] if turn and turn[0] == "user" else text
    return text[1:-1] if _QUOTES.fullmatch(text) else text
