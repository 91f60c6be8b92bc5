"""A chess clock in milliseconds. It reads the time when asked, so nothing can make it drift."""

from collections.abc import Callable, Sequence


class ChessClock:
    def __init__(self, left: Sequence[int], now: Callable[[], int]) -> None:
        self._left = list(left)
        self.seats = range(1, len(left) + 1)
        self._now = now
        self._since = now()
        self.running: int | None = None

    def _balance_at(self, seat: int, moment: int) -> int:
        left = self._left[seat - 1]
        return left - min(moment - self._since, max(left, 0)) if seat == self.running else left

    def balance(self, seat: int) -> int:
        """Below zero only after a penalty that could not be paid, so that undoing it is exact."""
        return self._balance_at(seat, self._now())

    def left(self, seat: int) -> int:
        return max(self.balance(seat), 0)

    @property
    def balances(self) -> list[int]:
        return [self.balance(seat) for seat in self.seats]

    def run(self, seat: int | None, at: int | None = None) -> int:
        """Start one clock and stop the other, or stop both. Returns the moment of the change."""
        moment = self._now() if at is None else at
        if self.running:
            moment = max(moment, self._since)
            self._left[self.running - 1] = self._balance_at(self.running, moment)
        self._since, self.running = moment, seat
        return moment

    def add(self, seat: int, milliseconds: int) -> None:
        self.run(self.running)
        self._left[seat - 1] += milliseconds

    def set(self, seat: int, milliseconds: int) -> int:
        """Returns by how much that changed the clock."""
        self.run(self.running)
        change = milliseconds - self._left[seat - 1]
        self._left[seat - 1] = milliseconds
        return change
