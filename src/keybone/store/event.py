"""Apart from the store itself, so that what decides or applies an event loads no database."""

from typing import Any

Event = dict[str, Any]
