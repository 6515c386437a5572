"""What `keybone play` shows and asks. It sees only the player's View."""

from collections.abc import Sequence

from rich.text import Text

from keybone.cli.terminal import console, printable
from keybone.game import Move, Turn, View, count, words
from keybone.game.line import row_of
from keybone.game.picture_text import tiles_text

_TILE_WIDTH = len("[6|6]")


class Screen:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = [printable(name) for name in names]
        self._console = console()

    def say(self, text: str = "", style: str = "") -> None:
        self._console.print(text, style=style, soft_wrap=True)

    def heading(self, view: View) -> None:
        self.say(f"\n{words.heading(view, self.names)}", "bold")

    def turn(self, turn: Turn, pose: bool) -> None:
        seat, move = turn
        if move.kind == "lay":
            did = f"{'posed' if pose else 'played'} {move}"
        else:
            did = {"pass": "passed", "draw": "drew", "handover": "handed over the pose"}[move.kind]
        self.say(f"{self.names[seat]} {did}.")

    def table(self, view: View) -> None:
        self.say()
        self._line(view)
        for seat, (tiles, lacks) in enumerate(zip(view.counts, view.passed_on, strict=True)):
            if seat != view.seat:
                partner = " (your partner)" if view.seat in view.rules.side_of(seat) else ""
                passed = f", {words.lacking(lacks)}" if lacks else ""
                plural = "s" * (tiles != 1)
                self.say(f"  {self.names[seat]}{partner}: {tiles} tile{plural}{passed}")
        if view.rules.dealing.boneyard:
            self.say(f"  Boneyard: {view.boneyard}")
        self.say(f"  Your tiles: {tiles_text(view.hand)}", "bold")

    def result(self, view: View) -> None:
        assert view.result is not None and view.racks is not None
        self.say()
        self._line(view)
        for name, rack in zip(self.names, view.racks, strict=True):
            self.say(f"  {name}: {tiles_text(rack) or 'out'} ({count(rack)})")
        self.say(words.explain(view.result, view.rules, self.names), "bold")
        if view.rules.variant.scoring == "penalties":
            self.say(f"Points: {words.by_side(view.result.points, view.rules, self.names)}.")
        self.say(words.score(view, self.names))

    def ask(self, choices: Sequence[str]) -> str:
        """The player's answer. Enter alone takes a sole choice; `q` ends the input."""
        for number, choice in enumerate(choices, 1):
            self.say(f"  {number}) {choice}")
        answer = input("> ").strip()
        if answer.lower() in ("q", "quit"):
            raise EOFError
        return "1" if not answer and len(choices) == 1 else answer

    def _line(self, view: View) -> None:
        if view.ends is None:
            return
        laid, newest = row_of(view.moves)
        tiles = [
            Text(tiles_text([tile]), "reverse" * (at == newest)) for at, tile in enumerate(laid)
        ]
        across = max(1, (self._console.width - 4) // _TILE_WIDTH)
        for start in range(0, len(tiles), across):
            more = "-" * (start + across < len(tiles))
            row = Text.assemble(" -" if start else "  ", *tiles[start : start + across], more)
            self._console.print(row)
        self.say(f"  Open ends: {view.ends[0]} and {view.ends[1]}")


def describe(move: Move, view: View) -> str:
    if move.kind == "handover":
        return "handover: your partner poses"
    if move.kind == "lay" and view.ends:
        return f"{move} on the {move.first}, leaving a {move.second}"
    return str(move)
