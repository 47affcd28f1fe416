"""Declining to do a learner's graded work."""

from handlers.core.i18n import _
from handlers.core.objections import Objection
from language.cheating import asks_to_cheat
from study.chat import Button


def decline_cheating(text: str) -> None:
    if asks_to_cheat(text):
        raise Objection(
            _("I can't sit a live test or do a graded assignment for you."),
            _("I can help you study the material: send your notes with “make cards”, or say “explain” and a term."),
            buttons=[[Button(_("Make cards"), "/make")]],
        )
