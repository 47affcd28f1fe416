"""`train me`: a round of words, one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from actions import answering, cards, lookups, reviews, training
from handlers.core import word_texts
from handlers.core.conversation import Conversation, Fit, buttons_for
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from language.grading.phrases import is_blank
from language.grading.remarks import without_remarks
from language.production import first_letters
from language.talk import is_small_talk, is_talk
from language.word_requests import LONGEST_WORD
from study.activity import IDLE
from study.card import Card
from study.chat import Button, File, FileKind
from study.judgement import Finding, Judgement
from study.memory import Grade
from study.text import has_cyrillic, has_latin
from study.training import TaskKind, WordTask, training_grade


@dataclass(frozen=True)
class Upcoming:
    """The next task is made ready before an answer is stored, since speech takes a while."""

    task: WordTask
    sound: bytes
    rest: tuple[int, ...]


async def train(turn: Turn, _argument: str) -> None:
    upcoming = await _prepare(turn, [card.id for card in await training.next_round(turn)])
    if upcoming is None:
        raise Objection(
            _("Training takes words that you have answered rightly at least once. Take a quiz first."),
            buttons=[[Button(_("Quiz me"), "/quiz")]],
        )
    await reviews.note_asked(turn)
    await Training(upcoming.task, upcoming.rest).ask(turn, upcoming.sound)


async def _prepare(turn: Turn, card_ids: Sequence[int]) -> Upcoming | None:
    found = await cards.by_id(turn, card_ids)
    left = [card_id for card_id in card_ids if card_id in found]
    if not left:
        return None
    task = training.task_for(turn, found[left[0]])
    sound = await lookups.speak(turn, task.expected) if task.kind is TaskKind.DICTATION else b""
    return Upcoming(task, sound, tuple(left[1:]))


@dataclass(frozen=True)
class Training(Conversation, kind="training"):
    task: WordTask
    rest: tuple[int, ...]
    marks: tuple[bool, ...] = ()
    letters_shown: int = 0
    hints: int = 0
    is_asked_again: bool = False

    patience = IDLE
    longest = LONGEST_WORD

    @property
    def is_study(self) -> bool:
        return True

    @property
    def is_unanswered(self) -> bool:
        return not self.marks

    async def ask(self, turn: Turn, sound: bytes = b"") -> None:
        self._put(turn, await self.start(turn), sound=sound)

    async def fit(self, turn: Turn, text: str) -> Fit:
        if is_blank(text):
            return Fit.POSSIBLE
        bare, _ease = without_remarks(text, self.task.expected)
        if has_cyrillic(bare) or not has_latin(bare) or text.startswith("/") or ":" in text:
            return Fit.NO
        judgement = training.judge(turn, self.task, text)
        if judgement.grade is Grade.GOOD:
            return Fit.RIGHT
        if is_small_talk(text):
            return Fit.NO
        if judgement.finding is not Finding.DIFFERENT:
            return Fit.PLAIN
        is_long = len(bare.split()) > len(self.task.expected.split()) + 2
        return Fit.DOUBTFUL if is_long or is_talk(bare) else Fit.POSSIBLE

    async def answer(self, turn: Turn, text: str) -> None:
        judgement = training.judge(turn, self.task, text)
        if judgement.finding is Finding.OTHER_WORD and self.letters_shown < 2:
            await self._ask_again(
                turn, _("👍 “{answer}” would do too, but I mean another word.", answer=text), letters=1
            )
        elif judgement.finding is Finding.WRONG_FORM and not self.is_asked_again:
            await self._ask_again(turn, _("👍 That is the word, but here it has another form."), letters=0)
        else:
            await self._grade(turn, judgement, text)

    async def hint(self, turn: Turn) -> None:
        state = replace(self, letters_shown=self.letters_shown + 1, hints=self.hints + 1)
        state._put(turn, await state.carry_on(turn))

    async def skip(self, turn: Turn) -> None:
        await self._go_on(turn, await _prepare(turn, self.rest), self.marks)

    async def repeat(self, turn: Turn) -> None:
        self._put(turn, await self.carry_on(turn))

    async def stop(self, turn: Turn) -> None:
        await self._go_on(turn, None, self.marks)

    async def _ask_again(self, turn: Turn, preface: str, letters: int) -> None:
        state = replace(self, letters_shown=self.letters_shown + letters, is_asked_again=True)
        state._put(turn, await state.carry_on(turn), preface)

    async def _grade(self, turn: Turn, judgement: Judgement, typed: str) -> None:
        upcoming, card = await _prepare(turn, self.rest), await cards.get(turn, self.task.card_id)
        if card:
            await answering.train(turn, card, training_grade(judgement, self.hints))
            turn.say(*self._feedback(card, judgement, typed))
        await self._go_on(turn, upcoming, (*self.marks, judgement.is_right))

    def _feedback(self, card: Card, judgement: Judgement, typed: str) -> list[str]:
        expected = self.task.expected
        if judgement.grade is Grade.GOOD:
            return [word_texts.with_bold(f"✅ {expected} — {card.back}", expected)]
        if judgement.is_right:
            line = _("✅ Almost: it is spelled {word}, not “{answer}”.", word=expected, answer=typed)
            return [word_texts.with_bold(line, expected)]
        return [word_texts.with_bold(f"❌ {expected} — {card.back}", expected), card.example]

    async def _go_on(self, turn: Turn, upcoming: Upcoming | None, marks: tuple[bool, ...]) -> None:
        if upcoming:
            await Training(upcoming.task, upcoming.rest, marks).ask(turn, upcoming.sound)
            return
        await self.close(turn)
        line = _("🏁 Training is over: {n} of {all} right.", n=sum(marks), all=len(marks)) if marks else _("Cancelled.")
        turn.say(line, buttons=[[Button(_("Train more"), "/train")] if marks else []])

    def _put(self, turn: Turn, conversation: int, preface: str = "", sound: bytes = b"") -> None:
        task, n = self.task, len(self.marks) + 1
        lines = {
            TaskKind.RECALL: [_("In English: {translation}", translation=task.translation)],
            TaskKind.GAP: [_("Fill the gap ({translation}):", translation=task.translation), task.sentence],
            TaskKind.DICTATION: [_("Type what you hear."), task.translation if self.letters_shown else ""],
        }
        actions = {_("Hint"): "/hint", _("Don't know"): "/answer -", _("Stop"): "/stop"}
        turn.say(
            preface,
            _("🏋️ Training {n}/{all}", n=n, all=n + len(self.rest)),
            *lines[task.kind],
            f"💡 {first_letters(task.expected, self.letters_shown)}" if self.letters_shown else "",
            buttons=[buttons_for(conversation, actions)],
            conversation=conversation,
            file=File("word.ogg", sound, FileKind.VOICE) if sound else None,
            in_place=bool(self.letters_shown) and task.kind is not TaskKind.DICTATION,
        )
