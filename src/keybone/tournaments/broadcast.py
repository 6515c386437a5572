"""Who is sent a tournament's view now. A full hall's Wi-Fi could not carry one for every hand."""

from collections.abc import Callable, Sequence

from keybone.rooms.clock import Alarm, Clock
from keybone.rooms.listener import Listener

BYTES_A_SECOND = 500_000


class Broadcast:
    """The desk hears at once, and so does everyone of a new version. Scores wait for the hall."""

    def __init__(self, clock: Clock, publish: Callable[[], None]) -> None:
        self._clock = clock
        self._publish = publish
        self._sent: dict[Listener, int] = {}
        self._version = -1
        self._alarm: Alarm | None = None

    def due(
        self, listeners: Sequence[Listener], seq: int, version: int, size: Callable[[], int]
    ) -> list[Listener]:
        self._sent = {each: self._sent[each] for each in listeners if each in self._sent}
        behind = [each for each in listeners if self._sent.get(each) != seq]
        hall = {each for each in behind if each.person is None and each in self._sent}
        now = self._clock.now()
        if hall and (version != self._version or not self._alarm):
            self.stop()
            self._alarm = self._clock.call_at(now + len(hall) * size() / BYTES_A_SECOND, self._ring)
        else:
            behind = [each for each in behind if each not in hall]
        self._version = version
        self._sent |= dict.fromkeys(behind, seq)
        return behind

    def _ring(self) -> None:
        self._alarm = None
        self._publish()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
