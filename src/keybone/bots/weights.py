"""The policy networks on disk: plain NumPy arrays in a checksummed zip, with no pickles."""

import functools
import logging
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from keybone.atomic import draft_of
from keybone.bots.network_files import SHIPPED, chosen_folder, file_in
from keybone.engine.facts import FIRST_ROWS
from keybone.engine.jit import Array
from keybone.engine.policy import BY_ODDS, BY_RULE, SHARP, imitate_loosely, new_network
from keybone.game import KeyboneError, Rules

log = logging.getLogger("keybone.bots")

_SMALL_LAYERS = ("middle", "bias", "out")
_PREFIXES = {SHARP: "", BY_RULE: "by_rule_", BY_ODDS: "by_odds_"}


def network_for(rules: Rules) -> Array:
    """The deal names the network. Other house rules are among its inputs."""
    return _read_once(chosen_folder(), rules.dealing.network)


@functools.cache
def _read_once(folder: str, name: str) -> Array:
    path = file_in(folder, name)
    if path.parent != Path(folder):
        absent = Path(folder, path.name)
        log.warning("there is no %s, so the shipped network plays in its place", absent)
    return read(path)


def read(path: Path) -> Array:
    """An array of one `NETWORK`."""
    networks, floats = new_network()
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as stored:
            facts = stored["facts"] * stored["scales"]
            # Version 1.0 saw fewer facts, and had only the policy's head.
            first_version = len(facts) == FIRST_ROWS
            pairs = [(facts, networks["facts"][0, : FIRST_ROWS if first_version else None])]
            layers = _small_layers(networks, [SHARP] if first_version else _PREFIXES)
            pairs += [(stored[name], layer) for name, layer in layers.items()]
        for found, layer in pairs:
            if found.shape != layer.shape:
                raise _damaged(path, "they are for another version of Keybone")
            layer[:] = found
    except OSError as error:
        raise _damaged(path, error.strerror or "the file is damaged") from None
    except (ValueError, KeyError, TypeError, EOFError, RuntimeError, zipfile.error, zlib.error):
        raise _damaged(path, "the file is damaged") from None
    if not np.isfinite(floats).all():
        raise _damaged(path, "the file is damaged")
    if first_version:
        imitate_loosely(networks)
    return networks


def _small_layers(networks: Array, heads: Iterable[int]) -> dict[str, Array]:
    """By their names in a file."""
    return {
        _PREFIXES[head] + name: networks["heads"][name][0, head]
        for head in heads
        for name in _SMALL_LAYERS
    }


def _damaged(path: Path, cause: str) -> KeyboneError:
    cure = "reinstall Keybone" if path.parent == SHIPPED else "make them again with keybone train"
    return KeyboneError("bad-weights", f"cannot use the bots' weights in {path}: {cause}; {cure}")


def write(path: Path, networks: Array) -> None:
    """The big first layer is rounded to a byte a weight, with a scale for each row."""
    facts = networks["facts"][0]
    scales = np.maximum(np.abs(facts).max(axis=1, keepdims=True) / 127, np.float32(1e-3))
    small = _small_layers(networks, _PREFIXES)
    save(path, facts=np.rint(facts / scales).astype(np.int8), scales=scales, **small)


def save(path: Path, **arrays: Array) -> None:
    try:
        with draft_of(path) as draft, draft.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
    except OSError as error:
        raise KeyboneError("cannot-write", f"cannot write {path}: {error.strerror}") from None
