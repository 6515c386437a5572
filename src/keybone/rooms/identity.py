"""Ids, tokens and people's names."""

import hashlib
import re
import secrets
import string
import unicodedata

from keybone.game import KeyboneError
from keybone.game.names import NAME_LIMIT, characters, tidy, without_unseen

# Letters and digits only: chat apps cut a trailing - or _ off a link.
_ALPHABET = string.ascii_letters + string.digits
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
# U+202E writes the letters after it backwards, so to drop it would change the name.
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202e\ud800-\udfff]")


def new_id() -> str:
    """95 random bits."""
    return _id_from(secrets.randbits(128))


def id_for(request: str) -> str:
    """The same id each time. It is as hard to guess as the request, which must hold a secret."""
    return _id_from(int.from_bytes(hashlib.blake2b(request.encode(), digest_size=16).digest()))


def _id_from(number: int) -> str:
    return "".join(_ALPHABET[number // 62**place % 62] for place in range(16))


def could_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return new_id() + new_id()


def hashed(secret: str) -> str:
    """The database holds no token or key. A person is known by the hash of their first token."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def clean_name(text: str | None, limit: int = NAME_LIMIT) -> str | None:
    """A typed name as it is stored, or None if there is nothing to see in it."""
    typed = without_unseen(text or "").strip()
    if control := _CONTROL.search(typed):
        point = f"U+{ord(control[0]):04X}"
        cause = f"a name cannot hold a line break or other control character, and this has {point}"
        raise KeyboneError("bad-name", cause, limit=limit, character=point)
    name = unicodedata.normalize("NFC", tidy(typed))
    if len(characters(name)) > limit:
        raise KeyboneError("bad-name", f"a name is at most {limit} characters", limit=limit)
    return name or None
