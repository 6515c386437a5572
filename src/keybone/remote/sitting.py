"""One match at a table on a server, played by a bot."""

import secrets
import time
from collections.abc import Iterator
from typing import Any

from keybone.bots.entrants import Entrant, blaming, illegal_choice
from keybone.bots.watching import watch
from keybone.game import KeyboneError, View
from keybone.remote.table import RemoteTable, Unacceptable
from keybone.remote.views import view_in
from keybone.tables.autoplay import PAUSES
from keybone.tables.playing import READY
from keybone.tables.signals import signal_for
from keybone.tables.view_types import HandResult, TableView

# The timer, a stand-in or a partner got in first.
_OVERTAKEN = ("stale-version", "not-your-turn", "no-signal")


class Sitting:
    def __init__(self, table: RemoteTable, bot: Entrant, name: str) -> None:
        self._table, self._bot, self._name = table, bot, name
        self._results: dict[int, HandResult] = {}
        # Views queue up while the bot thinks, and those before this one are out of date.
        self._seq = 0

    def play(self) -> Iterator[tuple[TableView, View]]:
        """Gives each hand as it ends."""
        begun = False
        for sent, afresh in self._table.views():
            if afresh:  # the server may be back from a backup
                self._seq = 0
            if sent["seat"] is None:  # it has asked for a seat, and is yet to be let in
                continue
            begun = begun or not sent["over"]
            if not begun:  # it was let in after a match, to play the next
                if sent["seat"] in sent["awaiting"] and sent["seq"] >= self._seq:
                    self._send(sent, "/commands", {"do": "rematch"})
                continue
            if sent["result"] and self._results.get(sent["hand_number"]) != sent["result"]:
                self._results = {sent["hand_number"]: sent["result"]}
                with blaming(self._name):
                    watch(self._bot, view := view_in(sent, None))
                yield sent, view
            if sent["over"]:
                return
            if sent["seq"] >= self._seq:
                self._answer(sent)

    def _answer(self, sent: TableView) -> None:
        assert sent["seat"] is not None
        if sent["legal"] == [READY]:
            self._send(sent, "/moves", {"move": READY})
        elif sent["legal"]:
            self._move(sent)
        elif sent["can_signal"] and not sent["seats"][sent["seat"]]["signal"]:
            view, wants_pose = self._view(sent), getattr(self._bot, "wants_pose", None)
            with blaming(self._name):
                signal = signal_for(bool(wants_pose and wants_pose(view)))
            self._send(sent, "/commands", {"do": "signal", "signal": signal})

    def _move(self, sent: TableView) -> None:
        """At the pace of the table's own bots, so that its speed tells nothing of its tiles."""
        view, due = self._view(sent), time.monotonic() + PAUSES[sent["pace"]]
        with blaming(self._name):
            move = self._bot.choose(view)
        time.sleep(max(0, due - time.monotonic()))
        try:
            self._send(sent, "/moves", {"move": str(move)})
        except Unacceptable as error:
            raise illegal_choice(self._name, error) from None

    def _view(self, sent: TableView) -> View:
        before = sent["hand_number"] - 1
        if before and before not in self._results:  # it ended while the link was down
            self._results = {before: self._table.insist(f"/hands?before={before + 1}")["hands"][-1]}
        return view_in(sent, self._results.get(before))

    def _send(self, sent: TableView, route: str, body: dict[str, Any]) -> None:
        saw = {"id": secrets.token_hex(12), "version": sent["version"]}
        try:
            self._seq = self._table.insist(route, body | saw)["seq"]
        except KeyboneError as error:
            if error.code not in _OVERTAKEN:
                raise
            self._seq = self._table.insist("")["seq"]
