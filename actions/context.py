"""What every action is given: one learner, one instant and one transaction."""

from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from actions.workers import Workers
from language.model.task import Trouble
from language.toolkit import Toolkit
from storage.store import Store
from study.activity import Activity, ActivityKind
from study.changes import Change, Subject
from study.learner import Learner
from study.text import plain

if TYPE_CHECKING:
    from language.model.client import ModelClient


@dataclass(frozen=True)
class Tools:
    language: Toolkit
    workers: Workers
    model: "ModelClient | None"


@dataclass
class Context:
    learner: Learner
    now: datetime
    store: Store
    tools: Tools
    done: set[ActivityKind] = field(default_factory=set, kw_only=True)  # what may have earned a badge
    model_trouble: Trouble | None = field(default=None, kw_only=True)  # once it is set, the model is asked no more
    share_done: float | None = field(default=None, kw_only=True)  # of long work, from 0 to 1
    album_file: str = field(default="", kw_only=True)  # the name of the one that is being taken

    @property
    def today(self) -> date:
        return self.learner.day_at(self.now)

    @property
    def toolkit(self) -> Toolkit:
        return self.tools.language

    @property
    def workers(self) -> Workers:
        return self.tools.workers

    def waiting(self) -> AbstractAsyncContextManager[None]:
        """Around a wait for the model or the voice. A chat shows "typing" meanwhile."""
        return nullcontext()

    async def change_profile(self, **changes: Any) -> None:
        """Raises `Stale`."""
        profile = replace(self.learner.profile, **changes)
        if profile != self.learner.profile:
            self.learner = await self.store.learners.save_profile(replace(self.learner, profile=profile))

    async def log(self, kind: ActivityKind, deck_id: int | None = None, amount: int = 1, about: str = "") -> None:
        """Note a study activity, which opens a session or keeps one going."""
        await self.log_activity(Activity(kind, int(self.now.timestamp()), self.today, deck_id, amount, plain(about)))

    async def log_activity(self, activity: Activity) -> None:
        self.done.add(activity.kind)
        await self.store.activities.log(activity)

    async def undoable(self, change: Change, subject: Subject | str = "") -> None:
        """Let `undo` take back whatever is changed from here on."""
        subject = Subject(subject) if isinstance(subject, str) else subject
        await self.store.undo.begin(change, replace(subject, file=self.album_file), self.now)

    def end_undo_step(self) -> None:
        """What is changed from here on stays, such as the question that follows a change."""
        self.store.undo.end()
