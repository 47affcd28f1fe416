"""The pomodoro timer: focus, then a break, and a long one after every fourth."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

FOCUS_MINUTES = 25
SHORT_BREAK, LONG_BREAK = 5, 15
ROUNDS = 4
ROUNDS_FORGOTTEN_AFTER = timedelta(hours=2)


class Phase(StrEnum):
    FOCUS = "focus"
    BREAK = "break"
    OVER = "over"  # the next one waits for the learner, so that nobody "studies" in their absence


@dataclass(frozen=True, slots=True)
class Pomodoro:
    phase: Phase
    ends: datetime
    minutes: int
    round: int
    paused_at: datetime | None = None

    @property
    def is_running(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def break_minutes(self) -> int:
        return LONG_BREAK if self.round == ROUNDS else SHORT_BREAK

    def left(self, now: datetime) -> timedelta:
        return max(self.ends - (self.paused_at or now), timedelta())

    def resumed(self, now: datetime) -> "Pomodoro":
        return replace(self, ends=now + self.left(now), paused_at=None)

    def next_phase(self) -> "Pomodoro":
        if self.phase is Phase.FOCUS:
            return replace(self, phase=Phase.BREAK, ends=self.ends + timedelta(minutes=self.break_minutes))
        return replace(self, phase=Phase.OVER)


def started(last: Pomodoro | None, minutes: int | None, now: datetime) -> Pomodoro:
    if last is None or now - last.ends > ROUNDS_FORGOTTEN_AFTER:
        length, round_ = minutes or FOCUS_MINUTES, 1
    else:
        length = minutes or last.minutes
        round_ = last.round if last.phase is Phase.FOCUS else last.round % ROUNDS + 1
    return Pomodoro(Phase.FOCUS, now + timedelta(minutes=length), length, round_)
