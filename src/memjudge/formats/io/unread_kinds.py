"""Files that are not read, but can be named for what they are, each with the way to a file that is."""

import re

from memjudge.text import Text

# By a piece of the media type. The first that fits names the file.
_BY_TYPE = {
    "pdf": "pdf",
    "parquet": "parquet",
    "arrow": "parquet",
    "sqlite": "database",
    "wordprocessing": "document",
    "opendocument": "document",
    "presentation": "document",
    "image/": "picture",
    **dict.fromkeys(("zip", "tar", "rar", "7z", "xz", "zstd"), "archive"),
}
# By the start of the text.
_BY_HEAD = {
    "pdf": r"\A%PDF-",
    "page": r"(?i)\A\s*<(!doctype html|html)\b",
    "junit": r"\A\s*(<\?xml[^>]*>\s*)?<testsuites?\b",
    "pointer": r"\Aversion https://git-lfs",
    "jaeger": r'(?s)"traceID".*"operationName"',
    "zipkin": r'(?s)"traceId".*"localEndpoint"',
    "langsmith": r'(?s)\A(?=.*"run_type")(?=.*"(dotted_order|parent_run_id)")',
    "openai_evals": r'\A\{"spec": *\{"(completion_fns|eval_name|model_name)',
    "har": r'\A\s*\{\s*"log"\s*:\s*\{\s*"version"',
    "chatgpt": r'(?s)"create_time".*"mapping"\s*:\s*\{',
}


def not_text(file: str, media_type: str | None) -> Text:
    kind = next((kind for piece, kind in _BY_TYPE.items() if piece in (media_type or "")), "binary")
    return Text("error.not_text", file=file, kind=Text(f"unread_kind.{kind}"))


def unread_kind(file: str, head: str) -> Text | None:
    """For a text file that no reader knows."""
    kind = next((kind for kind, pattern in _BY_HEAD.items() if re.search(pattern, head)), None)
    return Text("error.unread_kind", file=file, kind=Text(f"unread_kind.{kind}")) if kind else None
