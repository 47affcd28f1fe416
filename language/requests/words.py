"""Requests about a word: its meaning, its English, an example, or keeping it."""

import re
from dataclasses import dataclass

from language.dictionary.lookup import Dictionary
from language.from_russian import english_for
from language.patterns import FUNCTION_WORDS
from language.requests.cues import THIS_TEXT
from language.requests.lists import are_dictionary_words, has_own_translations, is_remark
from language.requests.outcomes import NoRequest, Request, SureRequest, Understanding, UnsureRequest
from language.requests.wording import ASKING, CHANGING, COURTESY, NEGATION, PLEASE, has, spoken, unexplained, without
from language.word_requests import read_requests
from study.text import has_cyrillic, has_latin

LONGEST_PHRASE = 3  # words. More of them are translated only on a plain request.
_QUOTED = re.compile(r"[\"«“„]([^\"«»“”„]+)[\"»”“]|(?<!\w)['‘]([^'‘’]+)['’](?!\w)")
_ENGLISH_RUN = re.compile(r"[A-Za-z][^а-яёА-ЯЁ]*")
_EDGES = ' \n\t"«»“”„:;,—–-=()'
_A_WORD = (
    r"слов(?:о|а|ом|у|е|ечко|ечки)|фраз\w+|выражени\w+|глагол\w*|идиом\w+|нов\w+|английск\w+|так\w+|одно|пару|"
    r"words?|phrases?|expression|idiom|verb|term|new|english|following"
)
_MY_WORDS = r"словар\w+|спис\w+|мои слова|моих слов|изучени\w+|повторени\w+|себе|vocab\w*|dictionary|list|collection"
_KEEPING = (
    r"запомни(?:те|ть|м)?|запиши(?:те)?|записать|сохрани(?:те|ть)?|добав(?:ь|ьте|ить|им|ляй)|закинь|кинь|внеси|занеси|"
    r"(?:вы|по)?учить|(?:вы)?учим|выучи|в словарь|поставь на изучение|нов[оы]е слов[оа]|слова (?:с урока|на сегодня)"
)
_MEANING = (
    r"знач\w+|означа\w+|обознача\w+|перев[ео]д\w*|перевести|русск\w+|рус|смысл|поним\w+|понять|за слово|"
    r"^(?:а )?(?:что|че) за$|^(?:а )?это$|разниц\w+|отлича\w+|это (?:что|как|че)|"
    r"(?:объясни|такое|найди|не знаю) (?:слово|фразу|выражение)"
)
_INTO_ENGLISH = (
    r"(?:по|на) (?:англ\w*|инглиш\w*)|английск\w+ (?:слово|для|перевод|вариант|эквивалент)|англ|англичан\w+|"
    r"english|eng|en"
)
_TRANSLATING = r"перев[ео]д\w*|перевести|как (?:\w+ )?(?:будет|сказать|пишется|называется)|translate|translation|say"
_TRANSLATE = r"переведи(?:те)?|перевести|перевод|translate"
_KNOWING = r"(?<!не )(?:знаю|выучила?)|не спрашивай|хватит спрашивать"
_AROUND_RUSSIAN = (
    r"как|будет|сказать|пишется|написать|звучит|называ[ею]т\w*|говорят|значит|какое|что|есть|ли|перев[ео]д\w*|"
    r"перевести|по|на|англ\w*|инглиш\w*|язык\w*|"
    r"слово|слова|фраз[ау]|для|мне|это|подскажи\w*|скажи|напомни|нужно|не|знаю|помню|забыла?|хочу|можешь|правильно|"
    r"вариант|эквивалент|запомни|добавь|запиши|сохрани|[a-z']+"
)


@dataclass(frozen=True)
class _Frame:
    """What is said around an English word to ask for one thing."""

    slash: str
    russian: str  # a cue anywhere around the word
    english: tuple[str, ...]  # patterns of the whole request, with the word as their group


_WORD = r"(?:(?:the|this|these|an?) )?(?:new |english )?(?:(?:word|phrase|expression|idiom|verb|term)s?|vocab\w*):? "
_IT = rf"(?:{_WORD})?(.+?)"
_MINE = r"(?:my |the )?(?:word ?list|words|vocab\w*|dictionary|list|collection)"
_WHAT = r"(?:wh?[au]t|wht)"
_GIVE = r"(?:(?:give|show|send|tell|make|write|need|want|got|have)(?: me)? )?"
_LEAD_IN = (
    r"(?:(?:tell|remind|explain|give|show|send|read|find|out|share|describe|hear|know|idea|no|not|sure|don'?t|forgot|"
    r"wonder|wondering|remember|need|want|have|get|i|i'?m|me|to|please|exactly),? )*"
)
_FRAMES = (
    _Frame(
        "example",
        r"пример\w*|предложени[еяи] со?|в предложении|употреб\w+|использ\w+|в контексте",
        (
            rf"{_GIVE}(?:(?:an?|another|one|some|any|more|other|different|new|few) )*"
            rf"(?:example sentences?|examples?|sentences?)(?: (?:of|for|with|using|on)|:)? {_IT}",
            rf"(?:how (?:\w+ ){{1,2}})?(?:use|put) {_IT} in (?:an? |another )?(?:sentence|context)",
            rf"how (?:to|do (?:i|you|u)|can i) use (?!(?:this|it|you|the bot)\b){_IT}",
            r"(\S+(?: \S+)?) (?:examples?|in a sentence)",
        ),
    ),
    _Frame(
        "meanings",
        r"значения|значений|еще (?:\w+ )?(?:значит|означает|значить|означать|перевод\w+)|друг\w+ (?:значени|"
        r"перевод)\w*",
        (
            rf"(?:{_WHAT} are |{_GIVE})(?:(?:all|the|other|more|different) )*(?:meanings|senses) (?:of|for) {_IT}",
            rf"{_WHAT} else (?:does|can) {_IT} mean",
        ),
    ),
    _Frame(
        "say",
        r"произн\w+|читается|читать|прочитать|озвуч\w+|звучит|транскрипци\w+|ударение",
        (
            rf"(?:how (?:\w+ ){{1,2}})?pronounce {_IT}",
            rf"(?:{_WHAT}(?:'?s| is) )?(?:the )?(?:pronunciation|transcription) (?:of|for) {_IT}",
            rf"how (?:is|does) {_IT} (?:pronounced|sound)",
            r"(\S+) pronunciation",
        ),
    ),
    _Frame(
        "translate",
        _MEANING,
        (
            rf"{_LEAD_IN}{_WHAT}(?:'?s| does| do| dose| did| is| would| might)? {_IT} (?:even |actually |exactly )?"
            r"(?:mean|means|meen|meaning|meant|stand for)(?: in russian| here| again| exactly| for me)?",
            rf"{_LEAD_IN}(?:{_WHAT}(?:'?s| is) )?(?:the |a )?(?:meaning|definition|translation|russian(?: word)?)"
            rf"(?: of| for|:) {_IT}",
            rf"(?:how (?:\w+ ){{1,2}})?(?:translate|define|look ?up)(?: (?:this|it|for me)(?: \w+)?:|"
            rf":)? {_IT}(?: (?:to|into|in) russian)?",
            rf"(?:how (?:\w+ ){{1,2}}say |{_WHAT}(?:'?s| is) |how is )?{_IT} (?:in|to) russian",
            rf"(?:{_WHAT}(?:'?s| is)|explain|(?:i )?don'?t (?:know|understand|get)) {_WORD}(.+)",
            rf"{_WHAT} (?:does it mean|do you mean by|is meant by|means):? {_IT}",
            rf"(?:{_WORD})?(\S+(?: \S+){{0,3}}?),? (?:- )?(?:meaning|translation|definition|means what|"
            rf"{_WHAT} does (?:it|that|this) mean)",
            r"(?:meaning|definition|translation) (\S+)",
        ),
    ),
    _Frame(
        "delete",
        r"удал\w+|убер\w+|убрать|сотри|выкинь|вычеркни|забудь|не (?:хочу|буду|надо) учить",
        (rf"(?:delete|remove|forget|drop|take|get rid of) {_IT}(?: (?:from|off|out of) {_MINE})?",),
    ),
    _Frame(
        "know",
        _KNOWING,
        (
            rf"(?:already know|know) {_IT}(?: already| now)?",
            rf"(?:stop asking|don'?t ask)(?: me)?(?: about)? {_IT}(?: again| anymore)?",
        ),
    ),
)
_ENGLISH_KEEPING = re.compile(
    rf"(?is)(?P<verb>add|save|remember|memori[sz]e|learn|keep|store|put|write down|note down|(?=new words?\b))"
    rf"(?: this| these)?:?\s*(?P<word>{_WORD[:-1]}\s)?(?P<words>.+?)"
    rf"(?P<mine> (?:to|in|into|on) {_MINE}| for (?:me|later))?"
)
_ENGLISH_OPENING = re.compile(
    rf"(?i)^(?:(?:{COURTESY})[\s,!.]+|(?:can|could|would|will) (?:you|u|i) |do (?:you|u) |i(?:'d| would)? "
    r"(?:want|need|like|wanna) (?:you )?(?:to )?|help me |let'?s |i (?=forgot|wonder|already|know))+"
)
_NEW_TRANSLATION = re.compile(
    rf"(?i)[^a-z]{{0,30}}?(?:{CHANGING}|исправ\w+|fix|correct) (?:the )?(?:перевод|translation)(?: у| для| of|"
    rf" for)?(?: слова)? "
    r"([a-z' -]+?) (?:на|to) [\"«]?([а-яё ,-]+)\W*"
)
_TWO_WORDS = re.compile(r"(?i)(?:.*\bdifference between )(.+) and (.+)|(.+) (?:vs\.?|versus) (.+)")
_WHAT_MEANS = re.compile(rf"(?i){_WHAT}(?:'?s| is| does| do)? (?:the |it )?(?:means?|meaning)(?: of| by)? {_IT}")
_KNOWN_AND_UNWANTED = re.compile(rf"(?i)(?:already )?know {_IT}(?: already)?,? (?:so )?(?:delete|remove|drop)(?: it)?")
_POLITE_END = re.compile(
    r"(?i)(?:[\s,]+(?:please|pl[sz]|thanks|thx|пожалуйста|пж\w*|пли[зс]|спасибо|спс))*[^\w\"»”']*$"
)


def read_word_request(text: str, dictionary: Dictionary) -> Understanding:
    text = text.replace("’", "'")
    if change := _NEW_TRANSLATION.fullmatch(text):
        return UnsureRequest((Request("edit", f"{change[1]} = {change[2]}"),))
    if has(rf"^(?:(?:{PLEASE}) )?(?:{_TRANSLATE})(?: мне)? (?:{PLEASE})$", spoken(text)) and has_cyrillic(text):
        return SureRequest(Request("translate"))
    if not has_cyrillic(text):
        return _in_english(text, dictionary)
    if russian := _russian_to_translate(text, dictionary):
        return SureRequest(Request("translate", russian))
    return _around_english(text, dictionary) if has_latin(text) else NoRequest()


def asks_to_translate_a_photo(caption: str) -> bool:
    """It names no word of its own: `переведи пж`, `что тут написано`."""
    words, asking = spoken(caption), rf"{_TRANSLATE}|написано|значит|означает|say|mean"
    return has(asking, words) and not unexplained(words, asking, THIS_TEXT, r"русский|russian|слова|words|помоги|help")


def _russian_to_translate(text: str, dictionary: Dictionary) -> str:
    """The words of the request are peeled off both ends. One stays on if it makes a phrase with the rest."""
    words = spoken(text)
    if has(_TRANSLATING, _ENGLISH_RUN.sub(" ", words)):  # asked in Russian, so even `give up` is no part of the asking
        has_english = has_latin(without(words, _INTO_ENGLISH, PLEASE, r"in|to|into"))
    else:
        has_english = any(map(has_latin, unexplained(words, _INTO_ENGLISH, _TRANSLATING, r"into|call|mean|words?")))
    is_to_keep = has(r"^(?:запомни|выучить) слово|^запомни(?= \w+$)|^а слово(?= \w+$)|^what does \w+ mean$", words)
    if has_english or not (has(f"{_INTO_ENGLISH}|{_TRANSLATING}", words) or is_to_keep):
        return ""
    if quoted := _quoted(text):
        return quoted
    tokens = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*|,", re.sub(r"(?i)\bпо-(?=англ|инглиш)", "по ", text).lower())
    unframed = [at for at, token in enumerate(tokens) if token != "," and not has(_AROUND_RUSSIAN, token)]
    own = [at for at in unframed if not has(COURTESY, tokens[at])] or unframed[-1:]
    if not own:
        return ""
    start, end = own[0], own[-1] + 1
    wider = (" ".join(tokens[max(0, start - more) : end]) for more in (2, 1))
    if end - start > LONGEST_PHRASE and not has(f"{_INTO_ENGLISH}|переведи", words):
        return ""
    phrase = next((each for each in wider if english_for(each, dictionary)), " ".join(tokens[start:end]))
    return phrase.replace(" ,", ",")


def _around_english(text: str, dictionary: Dictionary) -> Understanding:
    """The request is in Russian, so the word is told by its letters."""
    text = re.sub(r"(?i)(?<=[а-яё]),? pl[sz]\b,?", "", _POLITE_END.sub("", text))
    runs = [run.strip(_EDGES + "?") for run in _ENGLISH_RUN.findall(text)]
    words = spoken(_ENGLISH_RUN.sub(" ", text))
    english = _asked_about(runs, dictionary)
    if (
        has(_KEEPING, words)
        and not has(f"{_FRAMES[0].russian}|не \\w+ учить", words)
        and (keeping := _to_keep(text, dictionary))
    ):
        return keeping
    is_a_pair = re.fullmatch(r"[^а-яёА-ЯЁ]+[-–—=] *[а-яёА-ЯЁ ,]+", text) and not has(r"это|что|как", words)
    frame = next((frame for frame in _FRAMES if has(frame.russian, words)), None)
    if frame is None or is_a_pair or not english:
        return NoRequest()
    request = Request(frame.slash, english)
    if frame.slash not in ("delete", "know"):
        is_whole = not unexplained(words, frame.russian, _A_WORD)
        return (
            SureRequest(request) if is_whole or dictionary.find(runs[0]) or frame.slash == "translate" else NoRequest()
        )
    left = unexplained(words, frame.russian, _KNOWING, _A_WORD, _MY_WORDS, "больше|хорошо|давно|его|ее")
    if frame.slash == "delete" and has(_KNOWING, words) and not left:
        return _know_or_delete(english)
    is_plain = frame.slash == "delete" and has(f"{_A_WORD}|{_MY_WORDS}", words) and not has("как", words)
    return NoRequest((request,)) if left else SureRequest(request) if is_plain else UnsureRequest((request,))


def _know_or_delete(english: str) -> UnsureRequest:
    return UnsureRequest((Request("know", english), Request("delete", english)))


def _asked_about(runs: list[str], dictionary: Dictionary) -> str:
    """A word with the sentence that it was met in, or several words."""
    runs = [run for run in runs if run]
    if len(runs) == 2:
        word, sentence = sorted(runs, key=len)
        if word.lower() in sentence.lower() and dictionary.find(word):
            return f"{word} | {sentence}"
    return ", ".join(runs)


def _to_keep(text: str, dictionary: Dictionary) -> Understanding | None:
    start = next(_ENGLISH_RUN.finditer(text)).start()
    before, listed, after = text[:start], text[start:], ""
    last = list(_ENGLISH_RUN.finditer(listed))[-1]
    if not re.search(r"[-–—=:] *$|\n.*[-–—=]", last[0]) or has(_KEEPING, spoken(listed[last.end() :])):
        head, tail = listed[: last.end()], listed[last.end() :]
        whole = read_requests(listed, dictionary)
        is_translated = are_dictionary_words(whole, dictionary) and has_own_translations(listed, whole, dictionary)
        if not is_translated or has(_KEEPING, spoken(tail)):
            listed, after = head, tail
    listed = re.sub(r"(?<=[A-Za-z\"»]),? (?:и|а) (?:еще |ещё |также )?", ", ", listed).strip(
        _EDGES.replace(")", "") + ".!?"
    )
    # A clause of its own, such as `встретил в сериале`, says nothing against the request.
    clauses = [spoken(clause) for clause in re.split(r"[,.!;:\n]", f"{before} {listed[-1:] if after else ''}")]
    is_aside = re.search(r"[,.!(] *$", text[: len(text) - len(after)]) and not has(_KEEPING, spoken(after))
    words = " ".join([*(clause for clause in clauses if has(_KEEPING, clause)), "" if is_aside else spoken(after)])
    left = [word for word in unexplained(words, _KEEPING, _A_WORD, _MY_WORDS, "потом|будущее") if has_cyrillic(word)]
    requests = read_requests(listed, dictionary)
    if left or not are_dictionary_words(requests, dictionary):
        return None
    is_in_doubt = has(
        rf"{NEGATION}|как|зачем|ли", spoken(before + " " + ("" if is_aside else after)).replace("не знаю", "")
    )
    if is_in_doubt or not has_own_translations(listed, requests, dictionary):
        return SureRequest(Request("translate", ", ".join(each.word for each in requests)))
    return SureRequest(Request("word", listed))


def _in_english(text: str, dictionary: Dictionary) -> Understanding:
    if dictionary.spelled(text.strip(" .!?")):
        return NoRequest()
    core = _POLITE_END.sub("", _ENGLISH_OPENING.sub("", text)).strip()
    if met := re.fullmatch(
        rf"(?is){_WHAT} does {_IT} mean (?:in|here)(?: this sentence| the sentence)?:? (\S+ .+)", core
    ):
        return SureRequest(Request("translate", f"{met[1].strip(_EDGES)} | {met[2].strip(_EDGES)}"))
    if (keeping := _ENGLISH_KEEPING.fullmatch(core)) and not re.search(rf"(?i)\b{_WHAT}\b", core):
        return _to_keep_in_english(keeping, dictionary)
    if (asked := re.fullmatch(rf"(?i){_LEAD_IN}{_WHAT}(?:'?s| is| the \w+ is)? (.+?)(?: is)?", core)) and _is_a_term(
        asked[1], dictionary
    ):
        return SureRequest(Request("whatis", asked[1]), is_worded=False)
    if (meant := _WHAT_MEANS.fullmatch(core)) and dictionary.find(meant[1].strip(_EDGES)):
        return SureRequest(Request("translate", meant[1].strip(_EDGES)))
    if (known := _KNOWN_AND_UNWANTED.fullmatch(core)) and dictionary.find(known[1]):
        return _know_or_delete(known[1])
    compared = [word.strip(_EDGES) for word in pair.groups() if word] if (pair := _TWO_WORDS.fullmatch(core)) else []
    if compared and all(map(dictionary.find, compared)):
        return SureRequest(Request("translate", ", ".join(compared)), is_worded=False)
    for frame in _FRAMES:
        for pattern in frame.english:
            if match := re.fullmatch(pattern, core, re.IGNORECASE | re.DOTALL):
                return _framed(frame, _quoted(match[1]) or match[1].strip(_EDGES), core, dictionary)
    return NoRequest()


def _is_a_term(text: str, dictionary: Dictionary) -> bool:
    return not is_remark(text) and dictionary.find(text.strip(_EDGES)) is not None


def _framed(frame: _Frame, english: str, text: str, dictionary: Dictionary) -> Understanding:
    request = Request(frame.slash, english)
    is_a_word = dictionary.find(english) is not None or " " not in english
    if re.fullmatch(r"(?i)it|this|that|you|me|more|an?|another|the|word|for|one|other|some|add|delete", english):
        return NoRequest()
    if frame.slash == "translate":
        return NoRequest() if " " in english and has(CHANGING, spoken(text)) and not is_a_word else SureRequest(request)
    if not is_a_word or (frame.slash in ("delete", "know") and is_remark(english)):
        return NoRequest()
    if frame.slash not in ("delete", "know"):
        return SureRequest(request)
    is_plain = frame.slash == "delete" and re.search(rf"(?i)\b(?:{_WORD}|from {_MINE})", text)
    return SureRequest(request) if is_plain else UnsureRequest((request,))


def _to_keep_in_english(match: re.Match[str], dictionary: Dictionary) -> Understanding:
    """`save money` and `remember me` are only English, so a common word needs a plainer request."""
    listed = match["words"].strip(" :")
    if not dictionary.find(listed):
        listed = re.sub(r",? (?:and|&) ", ", ", listed)
    requests = read_requests(listed, dictionary)
    if not are_dictionary_words(requests, dictionary) or has(f"^(?:{ASKING}|{_A_WORD}|notes?|cards?)$", spoken(listed)):
        return NoRequest()
    entries = [dictionary.find(each.word) for each in requests]
    are_hard = all(entry and entry.meanings[0].difficulty > 1 for entry in entries)
    is_marked = match["word"] or match["mine"] or _quoted(listed) or ":" in match[0]
    is_an_object = listed.split()[0].lower() in FUNCTION_WORDS - {"to"}
    verb = match["verb"].lower()
    if is_marked or (not is_an_object and (verb == "add" or (are_hard and verb not in ("keep", "put", "store")))):
        return SureRequest(Request("word", listed))
    return NoRequest((Request("word", listed),))


def _quoted(text: str) -> str:
    quotations = _QUOTED.findall(text)
    return "".join(quotations[0]).strip() if len(quotations) == 1 else ""
