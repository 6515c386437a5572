"""From a file's bytes to lines of text, however it was saved."""

import re

from keybone.game.arguments import wrong_type
from keybone.record.errors import RecordError, fault

MAX_BYTES = 4 * 1024 * 1024

_BREAK = re.compile(r"\r\r?\n|[\r\n]")
_ENCODINGS = (
    *("ascii", "cp1252", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


def lines_of(source: str | bytes) -> list[str]:
    """The lines, each with its runs of white space made single spaces."""
    return [" ".join(line.split()) for line in _BREAK.split(text_of(source))]


def text_of(source: str | bytes) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise wrong_type("loads takes a file's text or bytes", source, RecordError)
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise RecordError("record-too-large", "the record is larger than 4 MiB", most=MAX_BYTES)
    return (source if isinstance(source, str) else _decode(source)).lstrip("\ufeff")


def _decode(data: bytes) -> str:
    import chardet  # here, so that `import keybone` loads only the standard library

    # In capitals, a title like "BMW club" would be taken for the start of a picture's file.
    found = chardet.detect(data.lower(), include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)
    encoding = found["encoding"] or "utf-8"  # it names none if there are many control characters
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_BREAK.split(data[: error.start].decode(encoding, "replace")))
        cause = "this is not text that Keybone can read; save it as UTF-8"
        raise fault(line, "not-text", cause) from None
