"""Reading what the releases kept, and comparing it with what this version answers."""

import json

import pytest

from tests.released.visits import RELEASES


def each_release_with(name):
    """Runs a test for each `release` that has this file. Earlier ones could not store the like."""
    having = [folder for folder in RELEASES if (folder / name).exists()]
    return pytest.mark.parametrize("release", having, ids=lambda folder: folder.name)


def read_json(file):
    return json.loads(file.read_text("utf-8"))


def as_in(old, new):
    """`new` without the fields that have been added since `old` was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_in(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_in, old, new))
    return new
