"""From a file's bytes to lines of text, however it was saved."""

import codecs
import re

from keybone.game.arguments import wrong_type
from keybone.record.errors import RecordError, fault

MAX_BYTES = 4 * 1024 * 1024

_BREAK = re.compile(r"\r\r?\n|[\r\n]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def lines_of(source: str | bytes) -> list[str]:
    """The lines, each with its runs of white space made single spaces."""
    if not isinstance(source, str | bytes | bytearray):
        raise wrong_type("loads takes a file's text or bytes", source, RecordError)
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise RecordError("record-too-large", "the record is larger than 4 MiB", most=MAX_BYTES)
    text = source if isinstance(source, str) else _decode(source)
    return [" ".join(line.split()) for line in _BREAK.split(text.lstrip("\ufeff"))]


def _decode(data: bytes) -> str:
    encoding = _evident_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        encoding = encoding or "cp1252"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_BREAK.split(data[: error.start].decode(encoding, "replace")))
        cause = "this is not text in UTF-8, UTF-16 or Windows-1252"
        raise fault(line, "not-text", cause) from None


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without its mark, UTF-16 still shows in the zero half of each ASCII character.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
