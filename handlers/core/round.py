"""A round of prompts, each marked right or wrong. Tests, exams, practice and a unit's exercise are all this."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import ClassVar, Self

from actions import answering, decks, reviews, rounds
from handlers.core import teacher
from handlers.core.conversation import Conversation, Fit, buttons_for
from handlers.core.i18n import _
from handlers.core.objections import Objection
from handlers.core.prompts import fit_of, outline_of, why
from handlers.core.turn import Turn
from language.grading.phrases import is_blank
from language.grading.remarks import without_remarks
from language.talk import is_small_talk, own_verdict
from study.activity import IDLE, ActivityKind
from study.chat import Button
from study.figures import Score
from study.judgement import Judgement
from study.memory import Grade
from study.prompt import Prompt
from study.text import plain, quoted, shorten

LETTERS = "ABCD"
LONGEST_SOURCE = 300
# On a Russian keyboard. `в` looks like B but stands third in the alphabet, so it is neither.
_CYRILLIC_LETTERS = {"а": "A", "б": "B", "с": "C", "ц": "C", "д": "D", "г": "D"}


@dataclass(frozen=True)
class Round(Conversation):
    title: str
    prompts: tuple[Prompt, ...]
    answers: tuple[str, ...] = field(default=(), kw_only=True)
    marks: tuple[bool | None, ...] = field(default=(), kw_only=True)  # None waits for the learner's verdict
    test_id: int = field(default=0, kw_only=True)
    scored_at: datetime | None = field(default=None, kw_only=True)  # it is over, and stays only to be overruled

    patience = IDLE
    activity: ClassVar[ActivityKind] = ActivityKind.ANSWER
    holds_feedback: ClassVar[bool] = False  # until the last prompt is answered

    @abstractmethod
    def put(self, turn: Turn, prompt: Prompt, conversation: int) -> None: ...

    @abstractmethod
    def verdict_preface(self, at: int, judgement: Judgement | None) -> list[str]:
        """What stands above "Was yours right?". The judgement is there only straight after the answer."""

    @abstractmethod
    async def marked(self, turn: Turn, at: int, judgement: Judgement | None) -> None:
        """With no judgement, the mark is the learner's own."""

    @abstractmethod
    async def finish(self, turn: Turn) -> None: ...

    async def doubted(self, turn: Turn, at: int) -> None:
        """The grader can't tell, so that answer waits."""

    async def overruled(self, turn: Turn, at: int) -> None:
        """That miss is now right, so what was stored of it must follow."""

    @property
    def is_study(self) -> bool:
        return self.scored_at is None

    @property
    def is_unanswered(self) -> bool:
        return not self.marks

    @property
    def in_doubt(self) -> int | None:
        """The prompt whose verdict is asked for now."""
        is_held = self.holds_feedback and len(self.marks) < len(self.prompts)
        return self.marks.index(None) if None in self.marks and not is_held else None

    @property
    def asked(self) -> Prompt:
        return self.prompts[len(self.marks) if self.in_doubt is None else self.in_doubt]

    @property
    def score(self) -> Score:
        return Score.of_marks(self.marks)

    @property
    def graded(self) -> list[tuple[Prompt, bool]]:
        return [(prompt, mark) for prompt, mark in zip(self.prompts, self.marks, strict=False) if mark is not None]

    @property
    def disputable(self) -> list[int]:
        """The misses that were typed in the learner's own words, and have been shown."""
        if self.holds_feedback and self.scored_at is None:
            return []
        misses = [at for at, mark in enumerate(self.marks) if mark is False]
        return [at for at in misses if not self.prompts[at].options and not is_blank(self.answers[at])]

    def overrule_buttons(self, places: Sequence[int]) -> list[list[Button]]:
        """Among several, each names its question too."""
        rows = []
        for at in filter(self.disputable.__contains__, places):
            question = f"{shorten(self.prompts[at].question, 30)} " if len(places) > 1 else ""
            label = _("I was right: {word}", word=question + quoted(self.answers[at]))
            rows.append([Button(label, f"/right #{self.test_id}.{at}")])
        return rows

    async def begin(self, turn: Turn, deck_id: int | None = None) -> None:
        await reviews.note_asked(turn, deck_id)
        await replace(self, test_id=int(turn.now.timestamp())).go_on(turn)

    async def fit(self, turn: Turn, text: str) -> Fit:
        if self.scored_at:
            return Fit.NO
        if self.in_doubt is not None:
            return Fit.UNREADABLE if own_verdict(text) is None else Fit.RIGHT
        if not self.asked.options:
            return await fit_of(turn, self.asked, text)
        if picked_option(self.asked, text):
            return Fit.RIGHT
        if is_small_talk(text):
            return Fit.NO
        return Fit.POSSIBLE if is_blank(text) else Fit.UNREADABLE

    async def answer(self, turn: Turn, text: str) -> None:
        if self.in_doubt is not None:
            await self._settle(turn, self.in_doubt, own_verdict(text))
            return
        prompt = self.asked
        picked = picked_option(prompt, text)
        if prompt.options and not picked and not is_blank(text):
            is_ambiguous = plain(text).split()[-1:] == ["в"]
            raise Objection(_("«В» may be B or C. Tap a button.") if is_ambiguous else _("Type A, B, C, or D"))
        (judgement,) = await answering.judge(turn, (prompt, picked or text))
        await rounds.note_answer(turn, prompt, self.activity)
        state = replace(self, answers=(*self.answers, picked or text), marks=(*self.marks, judgement.mark))
        if judgement.mark is None:
            await state.doubted(turn, len(self.marks))
        else:
            await state.marked(turn, len(self.marks), judgement)
        await state.go_on(turn, judgement)
        turn.join_in_place()

    async def skip(self, turn: Turn) -> None:
        if self.in_doubt is None:
            await self.answer(turn, "-")
        else:
            await self._settle(turn, self.in_doubt, is_right=False)

    async def hint(self, turn: Turn) -> None:
        prompt = self.asked
        wrong = [letter for letter, option in zip(LETTERS, prompt.options, strict=False) if option != prompt.answer]
        clue = _("It is not {letter}.", letter=wrong[self.test_id % len(wrong)]) if wrong else outline_of(prompt.answer)
        turn.say(f"💡 {prompt.hint or clue}", conversation=await self.carry_on(turn))

    async def repeat(self, turn: Turn) -> None:
        if self.scored_at is None:
            self._ask(turn, await self.carry_on(turn), None)

    async def overrule(self, turn: Turn, at: int) -> None:
        await rounds.note_verdict(turn, self.prompts[at], self.answers[at], is_right=True)
        state = self._with_mark(at, is_right=True)
        await state.carry_on(turn)
        turn.say(_("✅ Counted as right."), "" if self.scored_at else score_line(state.score))
        await state.overruled(turn, at)
        await state.repeat(turn)

    async def go_on(self, turn: Turn, judgement: Judgement | None = None) -> None:
        if None in self.marks or len(self.marks) < len(self.prompts):
            self._ask(turn, await self.start(turn), judgement)
            return
        over = replace(self, scored_at=turn.now)
        await (over.start(turn) if over.disputable else over.close(turn))
        await over.finish(turn)

    def _with_mark(self, at: int, is_right: bool) -> Self:
        return replace(self, marks=(*self.marks[:at], is_right, *self.marks[at + 1 :]))

    def _ask(self, turn: Turn, conversation: int, judgement: Judgement | None) -> None:
        if self.in_doubt is None:
            self.put(turn, self.asked, conversation)
            return
        turn.say(
            *self.verdict_preface(self.in_doubt, judgement),
            _("Was yours right? Say yes or no."),
            buttons=[buttons_for(conversation, {_("Yes"): "/answer yes", _("No"): "/answer no"})],
            conversation=conversation,
        )

    async def _settle(self, turn: Turn, at: int, is_right: bool | None) -> None:
        if is_right is None:
            raise Objection(_("Was yours right? Say yes or no."))
        await rounds.note_verdict(turn, self.prompts[at], self.answers[at], is_right)
        state = self._with_mark(at, is_right)
        await state.marked(turn, at, None)
        await state.go_on(turn)


class OpenRound(Round):
    """Its prompts are answered in the learner's own words, and come with a hint and a worked answer."""

    @property
    def takes_code(self) -> bool:
        return True

    def put_openly(self, turn: Turn, conversation: int, *lines: str) -> None:
        actions = {_("Hint"): "/hint", _("Skip"): "/next", _("Stop"): "/stop"}
        turn.say(*lines, buttons=[buttons_for(conversation, actions)], conversation=conversation)

    def verdict_preface(self, at: int, judgement: Judgement | None) -> list[str]:
        prompt = self.prompts[at]
        if judgement:
            return [f"🤔 {as_a_sentence(why(judgement))}", *_solution(prompt)]
        return [self.title, prompt.question, _("Your answer: {answer}", answer=self.answers[at]), *_solution(prompt)]

    async def marked(self, turn: Turn, at: int, judgement: Judgement | None) -> None:
        prompt, is_right = self.prompts[at], bool(self.marks[at])
        if judgement:
            verdict = _("✅ Right") if is_right else _("❌ Not quite")
            reason = why(replace(judgement, ease=Grade.GOOD))  # how sure the learner was counts for nothing here
            lines = [f"{verdict} — {reason}", *_solution(prompt)]
        else:
            lines = [_("✅ Counted as right.") if is_right else _("❌ Counted as wrong.")]
        remark = teacher.remark(await decks.get(turn, prompt.deck_id), is_right)
        turn.say(*lines, remark, buttons=self.overrule_buttons([at] if judgement else []))

    async def overruled(self, turn: Turn, at: int) -> None:
        if self.scored_at:
            await self.finish(turn)


def put_with_options(turn: Turn, heading: str, prompt: Prompt, conversation: int) -> None:
    options = dict(zip(LETTERS, prompt.options, strict=False))
    turn.say(
        heading,
        prompt.question,
        *(f"{letter}) {option}" for letter, option in options.items()),
        _("Type A, B, C, or D") if options else _("Type your answer"),
        buttons=[buttons_for(conversation, {letter: f"/answer {letter}" for letter in options})],
        conversation=conversation,
    )


def picked_option(prompt: Prompt, text: str) -> str | None:
    bare, _ease = without_remarks(text, " ".join(prompt.options))
    typed = "" if text.startswith("/") else plain(bare)
    letter = re.fullmatch(r"(?:option |вариант )?(\w)", typed)
    by_letter = dict(zip(LETTERS, prompt.options, strict=False))
    picked = by_letter.get(_CYRILLIC_LETTERS.get(letter[1], letter[1].upper())) if letter else None
    return picked or next((option for option in prompt.options if typed and plain(option) == typed), None)


def as_a_sentence(reason: str) -> str:
    return reason[0].upper() + reason[1:]


def source_line(prompt: Prompt) -> str:
    return f"📝 {shorten(prompt.source, LONGEST_SOURCE)}" if prompt.source else ""


def score_line(score: Score) -> str:
    return _("Score: {right}/{all} ({percent}%)", right=score.right, all=score.asked, percent=score.percent)


def _solution(prompt: Prompt) -> list[str]:
    return [_("Answer: {answer}", answer=prompt.answer), prompt.worked]
