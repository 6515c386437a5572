"""Ids, tokens and people's names."""

import hashlib
import re
import secrets
import string
import unicodedata

from keybone.game import KeyboneError

NAME_LIMIT = 20

# Letters and digits only: chat apps cut a trailing - or _ off a link.
_ALPHABET = string.ascii_letters + string.digits
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
# Control characters, line breaks and surrogates; and the marks that reverse the text around them.
_BARRED_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_BARRED_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def new_id() -> str:
    """95 random bits."""
    number = secrets.randbits(128)
    return "".join(_ALPHABET[number // 62**place % 62] for place in range(16))


def could_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return new_id() + new_id()


def person_of(token: str) -> str:
    """A person is known by the hash of their token, so the database holds no token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def clean_name(text: str | None, limit: int = NAME_LIMIT) -> str | None:
    """A name with its spaces tidied, or None if there is nothing to see in it."""
    name = unicodedata.normalize("NFC", (text or "").strip())
    barred = any(
        unicodedata.category(letter) in _BARRED_CATEGORIES
        or unicodedata.bidirectional(letter) in _BARRED_DIRECTIONS
        for letter in name
    )
    name = " ".join(name.split())
    if barred or len(name) > limit:
        raise KeyboneError(
            "bad-name",
            f"a name is at most {limit} characters, on one line",
            limit=limit,
        )
    return name if any(unicodedata.category(letter)[0] not in "CZ" for letter in name) else None
