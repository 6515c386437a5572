"""Where each network's file is. This loads no Numba, so the files can be handed on as they are."""

import os
from pathlib import Path

from keybone.game import every_deal

SHIPPED = Path(__file__).parent / "networks"
VARIABLE = "KEYBONE_WEIGHTS"
NETWORKS = tuple(dict.fromkeys(rules.dealing.network for rules in every_deal()))


def chosen_folder() -> str:
    """A string, since it is asked for at every move and a `Path` is slow to make."""
    return os.environ.get(VARIABLE) or str(SHIPPED)


def file_in(folder: str, network: str) -> Path:
    path = Path(folder, f"{network}.npz")
    # A folder that an earlier version trained has nothing for the games that came later.
    if not os.path.exists(path) and any(path.parent.glob("*.npz")):
        return SHIPPED / path.name
    return path
