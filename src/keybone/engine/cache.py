"""Where compiled kernels are kept between runs."""

import atexit
import functools
import hashlib
import os
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import platformdirs
from llvmlite import binding

VARIABLE = "KEYBONE_CACHE"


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


def fingerprint(sources: Path) -> str:
    """Numba notices an edit to a kernel's own file, but not to the files of those it calls."""
    processor = binding.get_host_cpu_name()
    setting = f"{sources} {sys.implementation.cache_tag} {version('numba')} {processor}"
    digest = hashlib.sha256(os.fsencode(setting))
    for source in sorted(sources.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _writable(root: Path) -> Path:
    path = root / "kernels" / fingerprint(Path(__file__).parent)
    path.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=path).close()
    return path
