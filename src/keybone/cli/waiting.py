"""Saying why the first use of the engine takes a while."""

from keybone.bots import warmup
from keybone.cli.terminal import console


def wait_for_engine() -> None:
    if not warmup.compiled():
        console(stderr=True).print(
            "Compiling the engine. This happens once, and takes under a minute."
        )
    warmup.finish()
