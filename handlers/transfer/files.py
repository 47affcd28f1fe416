"""Where a file goes: its caption or an open question may ask for more than an import."""

from handlers.command import Call
from handlers.decks.making import NotesWanted
from handlers.i18n import _
from handlers.transfer.articles import ArticleWanted, words_from
from handlers.transfer.importing import import_file, read_attachment
from handlers.turn import Turn
from study.chat import Attachment


async def receive(turn: Turn, file: Attachment, caption: Call | None) -> None:
    asked = caption.command.slash if caption else ""
    if asked == "wordsfrom" or (ArticleWanted.current(turn) and not asked):
        reading = await read_attachment(turn, file)
        if reading and reading.text:
            await words_from(turn, reading.text)
        elif reading:
            turn.say(_("That is a list, not an article. Send it with no caption to import it."))
        await ArticleWanted.close_after_work(turn)
        return
    wanted = NotesWanted.current(turn)
    title = caption.argument.strip() if caption and asked in ("make", "addto") else wanted.state.title if wanted else ""
    await import_file(turn, file, title, unit=wanted.state.unit if wanted and not asked else "")
    await NotesWanted.close_after_work(turn)
