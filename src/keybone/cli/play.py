"""`keybone play`: a match against bots in the terminal, saved after every move."""

import os
import random
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from keybone import bots, record
from keybone.bots.warmup import STRONG
from keybone.bots.watching import REMEMBERED
from keybone.cli.data_folder import new_match_file
from keybone.cli.files import read_record, write_record
from keybone.cli.options import House, Seats, Seed
from keybone.cli.screen import Screen, describe
from keybone.cli.terminal import printable, shell_word
from keybone.cli.waiting import wait_for_engine
from keybone.game import (
    DEFAULT_GAME,
    GAMES,
    HANDOVER,
    SEAT_LETTERS,
    IllegalMove,
    KeyboneError,
    Match,
    Rules,
    positions,
    rules_for,
    words,
)
from keybone.game.names import shown_names

_YOU, _PARTNER = 0, 2
_DEFAULT_BOT = "regular"


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=f"{', '.join(GAMES)}. Default: {DEFAULT_GAME}."),
    ] = None,
    seats: Seats = None,
    house: House = None,
    bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"{', '.join(bots.NAMES)}. Default: {_DEFAULT_BOT}."),
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save. Default: your data folder."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved match, in seat A.")
    ] = None,
) -> None:
    """Play a match against bots in the terminal."""
    if resume:
        start = read_record(str(resume.absolute()))
        _check_same_rules(start.match.rules, game, seats, house)
    else:
        rules = rules_for(game or DEFAULT_GAME, seats, house)
        start = record.Record(Match(rules), (), "")
    level = bot or next(filter(None, map(_level_in, start.players)), _DEFAULT_BOT)
    player = bots.load(level, seed=seed)
    start = replace(start, players=_names(start, level))
    path = _save_path(save, resume)
    if level in STRONG:
        wait_for_engine()
    _Sitting(start, player, seed, path).run()


def _check_same_rules(
    rules: Rules, game: str | None, seats: int | None, house: list[str] | None
) -> None:
    asked = Rules(game or rules.game, rules.seats if seats is None else seats, house or rules.house)
    if asked != rules:
        cause = f"the saved match is {words.game_title(rules)}, and its rules cannot be changed"
        raise KeyboneError("rules-differ", cause)


def _level_in(name: str) -> str | None:
    """Bots are saved under names like "Regular B", so a match resumes at its own level."""
    level, _, letter = name.lower().partition(" ")
    return level if level in bots.NAMES and letter in ("b", "c", "d") else None


def _names(start: record.Record, level: str) -> tuple[str, ...]:
    letters = SEAT_LETTERS[: start.match.rules.seats]
    usual = ["You", *(f"{level.title()} {letter}" for letter in letters[1:])]
    return tuple(
        default if name == letter or _level_in(name) else name
        for name, letter, default in zip(start.players or letters, letters, usual, strict=True)
    )


def _save_path(save: Path | None, resume: Path | None) -> Path:
    if save is None:
        return resume or new_match_file()
    if os.path.isfile(save) and save.stat().st_size and not (resume and save.samefile(resume)):
        cause = f"{save} already exists; go on with it by --resume, or choose another name"
        raise KeyboneError("file-exists", cause)
    return save


class _Sitting:
    def __init__(self, start: record.Record, bot: bots.Bot, seed: int | None, path: Path) -> None:
        self.start, self.bot, self.seed, self.path = start, bot, seed, path
        self.match = start.match
        self.screen = Screen(shown_names(start.players))

    def run(self) -> None:
        screen, rules = self.screen, self.match.rules
        self._keep(self.match)
        screen.say(f"{words.game_title(rules)}. Answer with a number or a move; q saves and quits.")
        try:
            while not self.match.over:
                self._play_hand()
        except (EOFError, KeyboardInterrupt) as stop:
            command = f"keybone play --resume {shell_word(str(self.path))}"
            screen.say(f"\nSaved. Go on with: {printable(command)}")
            raise typer.Exit(0 if isinstance(stop, EOFError) else 130) from None
        screen.say(words.verdict(self.match.standing, rules, screen.names), "bold")
        screen.say(f"The record is in {printable(str(self.path))}")

    def _keep(self, match: Match) -> None:
        write_record(self.path, record.dumps(match, self.start.players, self.start.title))
        self.match = match

    def _play_hand(self) -> None:
        if self.match.turn is None:
            # A generator for each hand, so that a resumed match gets the deals it would have had.
            seeded = random.Random(f"{self.seed} {self.match.standing.hands}")
            self._keep(self.match.deal(random.SystemRandom() if self.seed is None else seeded))
        for scored in self.match.hands[-REMEMBERED:]:
            if scored.hand:
                *_, ended = positions(scored.before, scored.hand)
                bots.watch(self.bot, ended.view(None))
        self.screen.heading(self.match.view(_YOU))
        while (seat := self.match.turn) is not None:
            pose = self.match.view(_YOU).ends is None
            self._keep(self._your_move() if seat == _YOU else self._bot_move(seat))
            self.screen.turn(self.match.view(_YOU).moves[-1], pose)
        self.screen.result(self.match.view(_YOU))
        if not self.match.over:
            self._pick(["next hand"])

    def _your_move(self) -> Match:
        view = self.match.view(_YOU)
        self.screen.table(view)
        if HANDOVER in view.legal:
            wants = self.bot.wants_pose(self.match.view(_PARTNER))
            self.screen.say(f"Your partner says: {'let me pose' if wants else 'you pose'}.")
        numbered = {str(number): move for number, move in enumerate(view.legal, 1)}
        while True:
            answer = self.screen.ask([describe(move, view) for move in view.legal])
            try:
                return self.match.play(numbered.get(answer, answer))
            except IllegalMove as error:
                if error.code != "not-a-move":
                    self.screen.say(printable(error.message))
                self.screen.say(_choose_from(len(numbered)))

    def _bot_move(self, seat: int) -> Match:
        view = self.match.view(seat)
        if seat == _PARTNER and HANDOVER in view.legal:
            self.screen.table(self.match.view(_YOU))
            self.screen.say("Your partner has the pose. Your signal:")
            if self._pick(["you pose", "let me pose"]) == 1:
                return self.match.play(HANDOVER)
            view = replace(view, legal=tuple(move for move in view.legal if move != HANDOVER))
        return self.match.play(self.bot.choose(view))

    def _pick(self, choices: list[str]) -> int:
        numbers = [str(number) for number in range(1, len(choices) + 1)]
        while (answer := self.screen.ask(choices)) not in numbers:
            self.screen.say(_choose_from(len(choices)))
        return numbers.index(answer)


def _choose_from(choices: int) -> str:
    return "Type 1." if choices == 1 else f"Type a number from 1 to {choices}."
