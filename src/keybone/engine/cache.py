"""Where compiled kernels are kept between runs.

Each file starts with a digest of the rest, since loading damaged machine code can crash a process.
"""

import atexit
import functools
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import platformdirs
from llvmlite import binding

from keybone.atomic import draft_of

VARIABLE = "KEYBONE_CACHE"
SUFFIX = ".kernel"
_CONTENTS = "contents"


@functools.cache
def folder() -> Path:
    """A writable folder for this exact engine, outside the install, which may be read-only."""
    root = os.environ.get(VARIABLE) or platformdirs.user_cache_dir("keybone", appauthor=False)
    try:
        return _writable(Path(root))
    except OSError:
        # Cached code is run when loaded, so the stand-in must be ours alone. Child processes
        # find it through the variable.
        root = os.environ[VARIABLE] = tempfile.mkdtemp(prefix="keybone-")
        atexit.register(shutil.rmtree, root, ignore_errors=True)
        return _writable(Path(root))


def read(name: str) -> bytes | None:
    """A damaged file counts as missing, so it is compiled again and replaced."""
    try:
        digest, _, data = (folder() / name).read_bytes().partition(b"\n")
    except OSError:
        return None
    return data if digest == _digest(data) else None


def write(name: str, data: bytes) -> None:
    # On a full disk the engine still runs, and is compiled again next time.
    with suppress(OSError), draft_of(folder() / name) as draft:
        draft.write_bytes(_digest(data) + b"\n" + data)


def mark_complete() -> None:
    names = [file.name for file in folder().glob(f"*{SUFFIX}") if read(file.name)]
    write(_CONTENTS, " ".join(names).encode())


def complete() -> bool:
    """Whether all that was there at `mark_complete` still is, and is sound."""
    names = read(_CONTENTS)
    return bool(names and all(map(read, names.decode().split())))


def fingerprint(sources: Path) -> str:
    """Covers every source file, since a kernel holds the code of those that it calls."""
    processor = binding.get_host_cpu_name()
    setting = f"{sources} {sys.implementation.cache_tag} {version('numba')} {processor}"
    digest = hashlib.sha256(os.fsencode(setting))
    for source in sorted(sources.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def _writable(root: Path) -> Path:
    path = root / "kernels" / fingerprint(Path(__file__).parent)
    path.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=path).close()
    return path
