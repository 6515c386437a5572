"""Plays hands, has the coach speak of them in each of its voices, and has the reader judge."""

import json
import random
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path

from keybone import bots
from keybone.cli import review_words
from keybone.game import Move, Standing, positions, resume
from keybone.review import reason_words
from keybone.review.appraisal import Appraisal, scale_of
from keybone.review.hand import review_hand
from keybone.review.help import help_for
from keybone.review.reasons import every_reason
from keybone.server.files import WEB
from tests.browser.node import run_node
from tests.matches import with_house_rules
from tests.review.audit import of_moves, of_stakes, of_tiles  # noqa: F401 (they teach the reader)
from tests.review.audit.reader import NAMES, false_claim
from tests.review.audit.table import Search, Table, TooLarge, tile_of

VOICES = ("en", "es", "terminal")
WORDING = Path(__file__).parents[2] / "browser" / "wording.js"


@dataclass
class Said:
    """Something to put into words, and all that the reader needs to judge it."""

    kind: str
    part: str
    props: dict
    context: dict
    terminal: list = field(default_factory=list)


@dataclass
class Findings:
    read: Counter = field(default_factory=Counter)
    false: Counter = field(default_factory=Counter)
    unchecked: Counter = field(default_factory=Counter)
    examples: dict = field(default_factory=dict)


def some_score(rules, rng):
    """One that a hand can start at. Penalty totals are close, so that places are in doubt."""
    totals = range(rules.target) if rules.target else range(40, 60)
    by_side = [rng.choice(totals) for _ in rules.sides]
    if rules.variant.scoring == "wins" and "no-reset" not in rules.house:
        by_side[rng.randrange(len(by_side))] = 0
    return tuple(by_side[seat % len(by_side)] for seat in range(rules.seats))


def played_at_random(base, seed):
    """One hand between random and sensible players, under random house rules, at any score."""
    rng = random.Random(f"{base}/{seed}")
    rules = with_house_rules(base, rng)
    poser = rng.randrange(rules.seats) if rules.target and rng.random() < 0.5 else None
    played = rng.randrange(6) if rules.variant.premios else 1 if rules.target else 6 - seed % 2
    score = some_score(rules, random.Random(f"score {base}/{seed}"))
    match = resume(rules, Standing(played, score, poser=poser)).deal(rng)
    levels = rng.choices(["random", "regular"], k=rules.seats)
    players = [bots.load(level, rng.getrandbits(32)) for level in levels]
    while match.turn is not None:
        move, ends = players[match.turn].choose(match.view(match.turn)), match.hand.ends
        if move.tile and ends and ends[0] == ends[1]:
            move = move._replace(arm=rng.choice("LR"))
        match = match.play(move)
    return Played(match.last.before, match.last.hand, rng)


class Played:
    """A hand, finished or not, as the app has it and as the reader does."""

    def __init__(self, before, hand, rng):
        self.before, self.hand, self.rng = before, hand, rng
        self.rules = rules = hand.rules
        self.steps = [match for match in positions(before, hand) if match.hand]
        *racks, boneyard = (
            tuple(tile_of(str(tile)) for tile in tiles)
            for tiles in (*hand.deal.racks, hand.deal.boneyard)
        )
        standing = before.hands + 1, before.score, rules.target
        self.tables = [
            Table(rules.game, rules.house, tuple(racks), boneyard, hand.opener, *standing)
        ]
        for _, move in hand.moves:
            self.tables.append(self.tables[-1].after(str(move)))

    def cast(self, reader):
        seats = [{"name": name} for name in NAMES[: self.rules.seats]]
        return {"game": self.rules.game, "seats": seats, "seat": reader}

    def anyone(self):
        return self.rng.choice([None, *range(self.rules.seats)])

    def at(self, step, reader, reason=None, **more):
        moves = {key: reason and reason.params[key] for key in ("better", "worse")}
        legal = list(map(str, self.steps[step].legal_moves()))
        return {"table": self.tables[step], "legal": legal, "reader": reader, **moves, **more}


def reason_said(played, step, reason):
    reader = played.anyone()
    at = played.at(step, reader, reason)
    props = {"cast": played.cast(reader), "reason": asdict(reason), "legal": at["legal"]}
    terminal = reason_words.reason_text(reason, played.rules, NAMES)
    return Said(reason.code, "reason", props, at, [terminal])


def reasons(played):
    """The reason for each legal move over each other, which takes in any that the coach gives."""
    for step, match in enumerate(played.steps):
        for reason in every_reason(match.view(match.turn)).values():
            yield reason_said(played, step, reason)


def _weighed(judged, gap_is_noise):
    values = {option.move: option.value for option in judged.options}
    first = judged.options[0].move
    return {"values": values, "first": first, "stake": judged.stake, "close": gap_is_noise}


def _is_noise(view, loss, margin):
    least = 0.5 if view.rules.variant.measure == "points" else 2 * scale_of(view)
    return loss <= margin or loss < least


def verdict_said(kind, played, step, verdict):
    reader, match = played.anyone(), played.steps[step]
    weighed = _weighed(verdict, _is_noise(match.view(None), verdict.loss, verdict.margin))
    at = played.at(step, reader, verdict.reason, played=verdict.move, **weighed)
    turn = asdict(verdict) | {"seat": match.turn}
    props = {"cast": played.cast(reader), "turn": turn, "measure": played.rules.variant.measure}
    terminal = [reason_words.stake_text(verdict.stake, NAMES)] if verdict.stake else []
    return Said(kind, "verdict", props, at, terminal)


def stakes(played, effort, since=0):
    """The verdict on each legal move that is graded for the match."""
    for step, match in list(enumerate(played.steps))[since:]:
        view = match.view(match.turn)
        if len(view.legal) > 1:
            for verdict in map(Appraisal(view, effort).verdict, view.legal):
                if verdict.stake:
                    yield verdict_said(verdict.stake.code, played, step, verdict)


def panels(played, every=1):
    for step, match in list(enumerate(played.steps))[::every]:
        seat = match.turn
        view = match.view(seat)
        given = help_for(view, with_hint=True)
        props = {"view": {**played.cast(seat), "boneyard": view.boneyard}, "help": asdict(given)}
        least = 2 * scale_of(view) + 0.1
        best, *others = given.hint.options
        near = any(
            abs(best.value - o.value) <= max(least, best.margin + o.margin + 0.1) for o in others
        )
        if given.hint.stake:
            near = _is_noise(view, *Appraisal(view).match_gap(Move.parse(others[0].move)))
        at = played.at(step, seat, given.hint.reason, **_weighed(given.hint, near))
        for part in ("hint", "clues", "suits", "holders"):
            yield Said(part, part, props, at)


def reviews(played, most_searched):
    review = review_hand(played.before, played.hand)
    whole = asdict(review)
    for turn in review.turns:
        yield verdict_said("verdict", played, turn.step, turn)
    if not review.hindsight:
        return
    brief = {"hindsight": whole["hindsight"], "turns": [{"seat": t.seat} for t in review.turns]}
    search = Search(most_searched)
    terminal = [review_words.hindsight_text(review, NAMES)]
    terminal += review_words.given_away_lines(review, NAMES)
    # From the end, so that the search solves what it can before it gives up.
    for step in reversed(range(len(played.tables))):
        reader = played.anyone()
        at = {"tables": played.tables, "step": step, "reader": reader, "search": search}
        props = {"cast": played.cast(reader), "review": brief, "seat": 0, "step": step}
        yield Said("hindsight", "hindsight", props, at, [] if step else terminal)


def on_the_page(parts):
    """For each language, the lines of text in each of these components, given its props."""
    return json.loads(run_node(WORDING, WEB, text=json.dumps(parts)))


def audit(sayings, findings=None):
    sayings, findings = list(sayings), findings or Findings()
    voices = on_the_page([[said.part, said.props] for said in sayings])
    voices |= {"terminal": [said.terminal for said in sayings]}
    for voice, worded in voices.items():
        for said, lines in zip(sayings, worded, strict=True):
            for line in lines:
                findings.read[said.kind, voice] += 1
                try:
                    claim = false_claim(line, voice=voice, **said.context)
                except TooLarge:
                    findings.unchecked[said.kind, voice] += 1
                    continue
                if claim:
                    findings.false[said.kind, voice] += 1
                    findings.examples.setdefault((said.kind, voice, claim[:30]), line)
    return findings
