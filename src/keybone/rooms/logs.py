"""Describing a fault for the log."""

import traceback


def where(error: BaseException) -> str:
    """Its kind and its place. Its own text is left out, since that may name hidden tiles."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
