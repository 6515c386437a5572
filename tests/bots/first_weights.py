"""A folder like one that a host trained with version 1.0. It holds that version's `partner.npz`."""

from pathlib import Path

FIRST_WEIGHTS = Path(__file__).with_name("weights-1.0")
