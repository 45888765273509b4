import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memjudge.errors import InputError
from memjudge.formats.io import json_records
from memjudge.formats.io.json_records import records
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord
from memjudge.formats.registry import reader_for
from memjudge.text import Language
from tests.builders import agent, flight, jsonl, judged, user

TRIALS = [flight(id="一"), judged("fail", id="二")]
LINES = jsonl(TRIALS)


def read(content):
    file = SourceFile.of_bytes("runs.jsonl", content if isinstance(content, bytes) else content.encode())
    return list(reader_for(file, None).read(file))


@pytest.mark.parametrize(
    "content",
    [
        *(
            LINES.encode(name)
            for name in ("utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        "\n  \n" + LINES.replace("\n", "\n\n").rstrip(),
        LINES.replace("\n", ",\n"),
        "".join("\ufeff" + line for line in LINES.splitlines(keepends=True)),
        json.dumps(TRIALS),
        json.dumps(TRIALS, ensure_ascii=False, indent=2).encode("gb18030"),
        "\n".join(json.dumps(trial, indent=2) for trial in TRIALS),
    ],
    ids=range(14),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert [entry.trial for entry in read(content)] == [entry.trial for entry in read(LINES)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("下週末想飛成都，看看有什麼票", "big5"), ("café in São Paulo", "cp1252"), ("三亚", "gbk")],
)
def test_legacy_encodings_are_told_apart(text, encoding):
    (entry,) = read(jsonl([{"case": "x", "messages": [user(text)]}]).encode(encoding))
    assert entry.trial.messages[0].text == text


@pytest.mark.parametrize(
    "time",
    [
        "2026-04-13T09:00:00",
        "2026/4/13 9:00",
        "2026年4月13日 09:00",
        "2026.04.13 09:00:00",
        "202604130900",
        20260413090000,
    ],
)
def test_a_time_may_be_spelt_in_any_year_first_way(time):
    assert read(jsonl([flight(time=time)]))[0].trial.time.isoformat() == "2026-04-13T09:00:00"


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (judged("maybe"), '"verdicts[0].verdict" is "maybe"; use pass or fail'),
        ({"messages": [user("x")]}, '"case" is missing'),
        ({"case": "x"}, '"messages" is missing or empty'),
        ({"case": "x", "messages": "hi"}, '"messages" is "hi"; use a list'),
        ({"case": "x", "messages": [{"role": "elf"}]}, '"messages[0].role" is "elf"; use one of: system'),
        (
            {"case": "x", "messages": [agent("", tool_calls=[{"id": "1"}])]},
            '"messages[0].tool_calls[0]": a tool call needs',
        ),
        (flight(time="04/05/2026"), '"time" is "04/05/2026"; write the year first'),
        (flight(time="0001-01-01"), '"time": this is not a time from 1971'),
        (flight(time=46125.375), '"time": this is not a time from 1971'),
        (flight(time="1971-01-01T08:00:00+09:00"), '"time": this is not a time from 1971'),
        (
            flight(verdicts=[{"id": 1, "source": "human", "verdict": v} for v in ("pass", "fail")]),
            'have the id "1"',
        ),
        (flight(repeat=1.5), '"repeat" is 1.5; use a whole number'),
        (flight(repeat=2**40), "use less than"),
        (flight(run="a\nb"), '"run": it holds a line break'),
        (flight(case="x" * 500), "use at most 200 characters"),
        (flight(verdicts=[{"source": "judge", "verdict": "dispute"}]), "only a verdict whose"),
        ([1, 2], "not a record"),
    ],
)
def test_a_bad_record_is_named_by_line_and_field(record, message):
    _, bad = read(jsonl([flight(), record]))
    assert bad.line == 2
    assert message in bad.cause.render(Language.EN)
    assert bad.cause.render(Language.ZH) != bad.cause.render(Language.EN)


def test_a_trial_files_messages_may_be_in_another_shape():
    (entry,) = read(
        jsonl(
            [flight(messages=[user("查票"), agent([{"type": "tool_use", "name": "x", "input": {"a": 1}}])])]
        )
    )
    assert [(call.tool, call.arguments()) for call in entry.trial.messages[1].invocations] == [
        ("x", {"a": 1})
    ]


def test_a_record_in_an_array_has_its_line_even_across_chunks(monkeypatch):
    monkeypatch.setattr(json_records, "_CHUNK", 64)
    text = json.dumps([*TRIALS, {"case": "last"}], indent=1)
    assert read(text)[-1].line == text.splitlines().index('  "case": "last"')


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "holds no records"),
        (b"[]", "holds no records"),
        (b"{case: x}\n", "line 1: this is not valid JSON"),
        (b'{"question": "x"}', "none of the known formats"),
        (b"PK\x03\x04rest", "cannot be unpacked"),
        (json.dumps(TRIALS, indent=1)[:-1], "stops short"),
        (json.dumps(TRIALS, indent=1)[:-40], "stops short"),
        ("[" * 100_000, "nested more than"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_read_says_why(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("wrap", ["{}\n", "[{}]"])
def test_a_record_past_the_size_limit_is_refused(monkeypatch, wrap):
    monkeypatch.setattr(json_records, "MAX_RECORD", 100)
    with pytest.raises(InputError, match="longer than 100 characters"):
        read(wrap.format(json.dumps(flight())))


def test_a_damaged_byte_spoils_its_line_and_not_the_files_encoding():
    good, bad = read(LINES.encode().replace("泰国".encode(), b"\xff\xfe"))
    assert good.trial.id == "一"
    assert "not text" in bad.cause.render(Language.EN)


def test_half_an_emoji_and_a_raw_tab_are_taken():
    (entry,) = read('{"case": "x", "messages": [{"role": "user", "content": "a\tb\\ud83d"}]}')
    assert entry.trial.messages[0].text == "a\tb\ufffd"


@settings(max_examples=300)
@given(
    st.sampled_from([LINES, json.dumps(TRIALS, indent=1)]),
    st.integers(0, 900),
    st.integers(0, 30),
    st.binary(max_size=6),
)
def test_a_damaged_file_gets_a_message_and_never_a_traceback(text, at, cut, junk):
    content = text.encode()
    try:
        causes = [
            entry.cause
            for entry in read(content[:at] + junk + content[at + cut :])
            if isinstance(entry, BadRecord)
        ]
    except InputError as error:
        causes = [error.text]
    assert all(cause.render(language).encode() for cause in causes for language in Language)


def test_a_line_separator_inside_text_does_not_end_a_record():
    file = SourceFile.of_bytes("x", jsonl([{"text": "a\u2028b\x85c"}]).encode())
    assert [record.value for record in records(file)] == [{"text": "a\u2028b\x85c"}]


def test_a_whole_number_with_a_point_is_the_same_id():
    (entry,) = read(jsonl([flight(id=7.0, case=12.0, repeat=1.0)]))
    assert (entry.trial.id, entry.trial.case, entry.trial.repeat) == ("7", "12", 1)
