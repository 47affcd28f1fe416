"""English sentences. One becomes a question only when the tagger and the dictionary agree on its subject and verb."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, takewhile

from language.cards.candidate import Candidate, blanked, length
from language.cards.capitals import Capitals
from language.cards.grammar import NOUNS, Grammar, TaggedWord, WordClass
from language.dictionary.entry import Entry
from language.dictionary.lookup import Dictionary
from language.english import irregular_verb
from language.tagging import chances, tags_of
from study.offer import Doubt
from study.text import word_set

LIKELY_VERB = 0.2  # the tagger's chance that is enough for a word that agrees with its subject
_AUXILIARIES = word_set("is are was were can could will would should must may might")
_ALWAYS_VERBS = _AUXILIARIES | word_set("has does did cannot isn't aren't doesn't don't can't won't didn't")
_SUBORDINATORS = word_set("that which who whom whose where when if because while whereas although how why what whether")
_TAGS = {
    WordClass.NOUN: "NN NNS FW SYM",
    WordClass.NAME: "NNP NNPS",
    WordClass.ADJECTIVE: "JJ JJR JJS AFX",
    WordClass.NUMBER: "CD",
    WordClass.DETERMINER: "DT PDT PRP$",
    WordClass.VERB: "VBZ VBP VBD MD",
    WordClass.VERBAL: "VB VBG VBN",
    WordClass.ADVERB: "RB RBR RBS RP UH",
    WordClass.PREPOSITION: "IN TO",
    WordClass.JOINER: "CC",
    WordClass.PRONOUN: "PRP EX",
}
_ROLES = {tag: role for role, tags in _TAGS.items() for tag in tags.split()}
_OPEN_CLASSES = {WordClass.VERB: "v", WordClass.VERBAL: "v", WordClass.ADJECTIVE: "adj"}  # as the dictionary names them
_MASS_NOUN = re.compile(r"(?:osis|lysis|synthesis|ics|ology|ness)$")
_LIST = r"[^,]+(?:, [^,]+)+,? (?:and|or) [^,]+|[^,]+(?:, [^,]+){2,}|(?:\S+ ){1,3}and(?: \S+){1,3}"
_HOLDS = r"includes?|consists? of|contains?|comprises?|(?:is|are) (?:made up of|composed of|made of|divided into)"


class English(Grammar):
    opening = re.compile(
        r"(?i)(?:however|also|therefore|thus|so|but|and|hence|moreover|furthermore|in addition|additionally|"
        r"specifically|in fact|in general|note that|remember that|note:|nb:|important:|definition:|def\.),? "
    )
    pointer = re.compile(
        r"(?i)\b(?:this|these|those(?! (?:who|that|which|of|in)\b)|such(?! as| that)|here|latter|former|aforementioned|"
        r"(?:above|below)(?! (?:the|an?|\d))|figure|table \d|slide|(?:previous|next) (?:section|lecture|chapter))\b|"
        r"^(?:that|then|next|now|later|finally|instead|another|others?|both|otherwise|"
        r"the (?:other|same|two|rest))\b|\bthat\W*$"
    )
    pronoun = re.compile(r"\b(?:[Ii]ts?|[Tt]hey|them|[Tt]heir|[Hh]e|[Ss]he|[Hh]is|[Hh]er|him)\b")
    aside = re.compile(
        r"\b(?:I (?:am|have|think|was|will|do|need)|[Ww]e|us|[Oo]ur|[Mm]y|[Ll]et['’]s|[Yy]our?)\b|"
        r"(?i:\b(?:todo|homework|deadline|office hours|midterm|not sure|at first (?:sight|glance))\b|"
        r"^(?:i|see|ask|read|check|look|find out|remember|don't forget|suppose|assume|consider|imagine|let|say|"
        r"for (?:example|instance)|e\.?g|i\.?e|ex|examples?|exam)\b)"
    )
    label = re.compile(
        r"(?i)(?:notes?|nb|important|tips?|sources?|references?|links?|date|hint|warning|summary|definition|"
        r"author|lecturer|professor|instructor|e-?mail|office|phone|tags|intro|introduction|overview|class|course|subject|topic|"
        r"status|created|reading|agenda|outline|"
        r"contents|table of contents|objectives|further reading|resources|related|problem|solution|answer|question|"
        r"authors|doi|def\.? ?\d*|(?:\w+ )?terminology|contacts?|chapter|lecture|"
        r"(?:lecture|chapter|unit|week|part|step|figure|table|page|slide|case|question|exercise) \S+)"
    )
    attribute = re.compile(
        r"(?i)(?:the )?(?:main |key )?(?:goal|aim|purpose|function|role|cause|effect|result|reason|requirement|use|"
        r"advantage|disadvantage|pro|con|benefit|drawback|feature|type|kind|step|stage|structure|location|formula|"
        r"consequence|outcome|significance|importance|impact|issue|"
        r"unit|size|idea|description|meaning|max|min|input|output|first|second|third|last)s?(?: one| type)?"
    )
    category = re.compile(
        r"(?i)\b(?:types|kinds|forms|classes|categories|stages|phases|steps|levels|layers|parts|components|elements|"
        r"functions|causes|reasons|effects|factors|features|properties|characteristics|principles|advantages|"
        r"disadvantages|benefits|drawbacks|limitations|"
        r"methods|goals|symptoms|branches|domains|criteria|attributes|activities)\b"
    )
    counting = re.compile(r"(?i)\b(?:two|three|four|five|six|seven)\b")
    asking = re.compile(r"(?i)(?:what|who|when|where|why|how|which) ")
    replying = re.compile(r"(?i)(?:because|it|they|to|by|yes|no)\b")
    defining = (
        re.compile(
            r"(?P<term>[^,]+?)(?:, [^,]+,)? "
            r"(?:(?:is|are|can be) defined as|means|refers? to|stands for) (?P<meaning>.+)"
        ),
        re.compile(r"(?P<meaning>.+?),? (?:is|are) (?:called|known as|termed|referred to as) (?P<term>[^,]+)"),
        re.compile(
            r"(?P<term>[^,]+?)(?:, [^,]+,)? (?:is|are) "
            r"(?P<meaning>(?:an?|the|any|when) .+|(?:\S+ ){1,3}(?:that|which) .+)"
        ),
    )
    naming = re.compile(r"\b(?:called|known as|termed|referred to as) (?:the |an? )?")
    authoring = re.compile(r"discovered|invented|founded|proposed|wrote|developed|formulated|coined|introduced|created")
    past = re.compile(r"was|(?!are$|have$|do$|can|[cw]ould|will|may|might|must|should)\w+[^s]")
    idiom = re.compile(
        r"\b(?:(?:takes?|took|taken|taking) (?:place|part|advantage|care|into account)|(?:gives?|gave|given) rise|"
        r"(?:makes?|made) (?:use|sure|it possible)|keeps? track|(?:is|are|was|were) (?:responsible|able|capable)|"
        r"(?:plays?|played|has|have|had) an? (?:\w+ )?(?:role|part|effect|impact))\b"
    )
    denied_cause = re.compile(
        r"(?:\bnot|n['’]t) (?:\w+ly |just |so much )?(?:because|due to|caused by|by \w+ing|in order to|so that)\b"
    )
    phrase_end = re.compile(r"[;:]|, (?:which|where|that|who|i\.e|e\.g)")
    exercise = re.compile(
        r"(?i)(?:worked )?(?:examples?|exercises?|problem \d|solutions?|homework|assignments?|references|sources|links|"
        r"see also|further reading|agenda|(?:table of )?contents|outline|grading|textbooks?|announcements|"
        r"logistics|admin|administrivia|instructors?)\b|"
        r".*\b(?:course|this (?:lecture|class|chapter|module))\b|.*\bexample\W*$"
    )
    unanswered = "The notes don't say."

    def __init__(self, capitals: Capitals, dictionary: Dictionary) -> None:
        super().__init__(capitals)
        self._dictionary = dictionary
        self._entries = lru_cache(maxsize=4096)(self._read_entries)

    def ask_term(self, term: str) -> str | None:
        head = self.head(term)
        if head is None or (head.role is WordClass.NAME and " " in term and not self._is_common(head.text)):
            return None  # it may be a person
        is_plural = head.is_plural and not head.text.endswith(("ics", "is", "ss", "us"))
        is_an_abbreviation = " " not in term and (not term[1:].islower() or self._capitals.has_upper_case(term))
        needs_no_article = is_plural or is_an_abbreviation or _MASS_NOUN.search(head.text) or _has_article(term)
        if needs_no_article and self.is_case_certain(term):
            return f"What {'are' if is_plural else 'is'} {self.inside(term)}?"
        return None

    def is_case_certain(self, term: str) -> bool:
        if _has_article(term):
            return True
        is_no_name = (_MASS_NOUN.search(term) or self._is_plural(term.split()[-1])) and self.inside(term).islower()
        is_half_a_title = self.inside(term) != term and not term[1:].islower()
        return bool(is_no_name) or (super().is_case_certain(term) and not is_half_a_title)

    def ask_date(self, date: str) -> str:
        return f"What happened {'on' if len(date.split()) > 2 else 'in'} {date}?"

    def ask_list(self, lead: str, count: int) -> str:
        head = self.head(lead)
        if head and self.is_term(lead) and self.category.fullmatch(head.text):
            return f"What are the {self.inside(lead).removeprefix('the ')}?"
        return f"{lead}: name all {count}."

    def with_subject(self, text: str, subject: str) -> str | None:
        pronoun = re.match(r"(?:It|They|He|She) (?!(?:is|was) \w+ (?:to|that)\b)", text)
        head = self.head(subject)
        if pronoun is None or head is None:
            return None
        agrees = {"It ": not head.is_plural, "They ": head.is_plural or " and " in subject}
        is_a_person = head.role is WordClass.NAME and not subject.startswith("The ")
        return f"{subject} {text[pronoun.end() :]}" if agrees.get(pronoun[0], is_a_person) else None

    def is_clause(self, text: str) -> bool:
        before = self.before_verb(text)
        return any(word.role in (*NOUNS, WordClass.PRONOUN) for word in before)

    def relations(self, text: str) -> Iterator[Candidate]:
        for rule in (self._comparison, self._cause, self._condition, self._listing):
            yield from rule(text)

    def _comparison(self, text: str) -> Iterator[Candidate]:
        unlike = re.fullmatch(r"(?:Unlike|In contrast to|Compared (?:to|with)) ([^,]+), (.+)", text)
        subject = self.subject(unlike[2]) if unlike else ""
        if unlike and subject and (head := self.head(subject)):
            yield Candidate(f"How {'do' if head.is_plural else 'does'} {subject} differ from {unlike[1]}?", unlike[2])
        contrast = re.fullmatch(r"([^,]+),? (?:whereas|while) ([^,]+)", text)
        if contrast and self.subject(contrast[1]) and (second := self.subject(contrast[2])):
            yield blanked(text, contrast.start(2) + len(second) + 1, len(text))

    def _cause(self, text: str) -> Iterator[Candidate]:
        match = re.fullmatch(r"(.+?),? ((?:because of|because|due to|in order to|so that) (.+))", text)
        if match and self.is_clause(match[1]):
            question = self._inverted(match[1])
            cloze = blanked(text, *match.span(3)).doubted(Doubt.KEY_PART, match[2].startswith(("in order", "so that")))
            yield Candidate(f"Why {question}?", match[2]) if question else cloze
        elif match and match[2].startswith("because") and length(match[1]) > 1:  # the tagger may have missed its verb
            yield blanked(text, *match.span(3), Doubt.KEY_PART)
        if (match := re.fullmatch(r"Because ([^,]+), (.+)", text)) and self.is_clause(match[2]):
            yield blanked(text, *match.span(1))
        match = re.fullmatch(
            r"([^,]+?) (?:(?:is|are|was|were) caused by|causes?|leads? to|led to|results? in) ([^,]+)", text
        )
        if match and self.is_term(match[1]):
            yield blanked(text, *match.span(2))
        match = re.fullmatch(r"([^,]+?) (by \w+ing [^,]+)", text)
        if match and (question := self._inverted(match[1])):
            yield Candidate(f"How {question}?", match[2])
        match = re.fullmatch(r"(.+?), (?:so(?! long| that| far)|therefore|which is why) (.+)", text)
        if match and self.is_clause(match[1]):
            yield blanked(text, *match.span(2), Doubt.KEY_PART)

    def _condition(self, text: str) -> Iterator[Candidate]:
        match = re.fullmatch(r"(If|When|Whenever) ([^,]+), (?:then )?([^,]+)", text)
        if match and self.is_clause(match[2]) and self.is_clause(match[3]):
            if re.search(r"\b(?:was|were|had|\w+ed)\b", text):
                yield blanked(text, *match.span(3), Doubt.KEY_PART)
            else:
                yield Candidate(f"What happens {match[1].lower()} {match[2]}?", match[3])
        elif (match := re.fullmatch(r"([^,]+?) (?:only )?(?:if|when) ([^,]+)", text)) and self.subject(match[1]):
            is_about_timing = re.search(r"\b(?:occurs?|happens?|forms?|arises?)$", match[1])
            yield blanked(text, *match.span(2), None if is_about_timing else Doubt.KEY_PART)

    def _listing(self, text: str) -> Iterator[Candidate]:
        if (match := re.fullmatch(rf"([^,]+?) (?:{_HOLDS}):? ({_LIST})", text)) and self.is_term(match[1]):
            yield blanked(text, *match.span(2))
        match = re.fullmatch(rf"([^,]+?) (are|were):? ({_LIST})", text)
        if match and self.announces_list(match[1]) and self.is_phrase(match[1]):
            yield Candidate(f"What {match[2]} {self.inside(match[1])}?", match[3])

    def _inverted(self, clause: str) -> str | None:
        """`Ice floats` as `does ice float`. A jotting with no capital may lack other words too."""
        subject = self.subject(clause)
        verbs = [word for word in self.words(clause) if word.role is WordClass.VERB]
        if not subject[:1].isupper() or len(verbs) != 1 or re.search(r",|\b(?:not|and|but|or)\b|n['’]t", clause):
            return None
        word, rest, head = verbs[0].text, clause[verbs[0].end :], self.head(subject)
        if word in _AUXILIARIES:
            return f"{word} {self.inside(subject)}{rest}"
        verb = self._verb(word)
        if verb is None or head is None or verb.headword in ("have", "do", "be"):
            return None
        if word == verb.headword:  # `cut` and `put` may be past
            return f"do {self.inside(subject)} {word}{rest}" if head.is_plural and not word.endswith("t") else None
        return f"{'does' if word.endswith('s') else 'did'} {self.inside(subject)} {verb.headword}{rest}"

    def _read(self, tokens: Sequence[re.Match[str]]) -> list[TaggedWord]:
        texts = [token[0] for token in tokens]
        tags = tags_of([*texts, "."])
        words = [self._word(token, tag) for token, tag in zip(tokens, tags, strict=False)]
        if len(words) == 1 and words[0].role in (
            WordClass.VERB,
            WordClass.VERBAL,
            WordClass.ADJECTIVE,
            WordClass.ADVERB,
        ):
            return [replace(words[0], role=WordClass.NOUN)]
        if words[0].role is WordClass.VERBAL and words[0].text.endswith("ing"):
            words[0] = replace(words[0], role=WordClass.NOUN)
        first_clause = takewhile(lambda word: word.role is not WordClass.SUBORDINATOR, words)
        if any(word.role is WordClass.VERB for word in first_clause):
            return words
        mended = self._with_missed_verb(words)
        if mended is words and self._begins_with_a_verb(words):
            return [replace(words[0], role=WordClass.VERB), *words[1:]]
        return mended

    def _begins_with_a_verb(self, words: list[TaggedWord]) -> bool:
        """As an instruction does, or a bullet that leaves out its subject."""
        verb = self._verb(words[0].text.lower()) if len(words) > 1 else None
        if verb is None or words[0].text.endswith(("ing", "ed")) or words[1].text in ("of", "in"):
            return False
        is_mostly_a_verb = verb.senses[0].pos == "v" and "adj" not in self._parts_of_speech(words[0].text.lower())
        return is_mostly_a_verb or words[1].role is WordClass.DETERMINER

    def _word(self, token: re.Match[str], tag: str) -> TaggedWord:
        text, key = token[0], token[0].lower().replace("’", "'")
        role = _ROLES.get(tag, WordClass.NOUN if text[0].isalnum() else WordClass.SIGN)
        if not text[0].isalnum():
            role = WordClass.SIGN
        elif key in _SUBORDINATORS:
            role = WordClass.SUBORDINATOR
        elif key in _ALWAYS_VERBS and (text.islower() or token.start() == 0):
            role = WordClass.VERB
        elif role is WordClass.VERB and token.start() and not text.islower():  # a word of a title
            role = WordClass.NOUN
        elif role in _OPEN_CLASSES and not key.endswith(("ed", "ing")):
            role = self._as_the_dictionary_allows(key, role)
        is_plural = role in NOUNS and (tag in ("NNS", "NNPS") or self._is_plural(text))
        return TaggedWord(text, token.start(), role, is_plural)

    def _as_the_dictionary_allows(self, word: str, role: WordClass) -> WordClass:
        """A verb that the tagger has missed stays a noun here, until its place in the sentence confirms it."""
        parts = self._parts_of_speech(word)
        return role if not parts or _OPEN_CLASSES[role] in parts or parts.isdisjoint({"n", "v"}) else WordClass.NOUN

    def _with_missed_verb(self, words: list[TaggedWord]) -> list[TaggedWord]:
        """The tagger takes `floats` in `Ice floats` for a noun, though it agrees with the noun before it."""
        for at, (before, word) in enumerate(pairwise(words), 1):
            if word.role is WordClass.SUBORDINATOR:
                break
            if at == 1 and before.role is WordClass.ADJECTIVE and words[2:] and words[2].role is WordClass.ADVERB:
                before = replace(before, role=WordClass.NOUN)  # `Granite cools slowly`
            agrees = before.role in NOUNS and before.is_plural != word.text.endswith("s")
            is_present = word.text.islower() and not word.text.endswith(("ing", "ed"))
            is_past = before.role in NOUNS and self._is_an_irregular_past(word.text)
            verb = self._verb(word.text) if (agrees and is_present) or is_past else None
            if verb and self._reads_as_a_verb(words, at, verb):
                return [*words[: at - 1], before, replace(word, role=WordClass.VERB), *words[at + 1 :]]
        return words

    def _is_an_irregular_past(self, word: str) -> bool:
        """`fell` has an entry of its own, and is far more often of `fall`."""
        verb = self._verb(word) if word.islower() else None
        return verb is not None and verb.headword != word and irregular_verb(verb.headword)[:1] == (word,)

    def _reads_as_a_verb(self, words: list[TaggedWord], at: int, verb: Entry) -> bool:
        following = words[at + 1] if at + 1 < len(words) else None
        if "n" not in self._parts_of_speech(words[at].text) or (following and following.role is WordClass.DETERMINER):
            return True
        if following and following.role is WordClass.ADVERB and following.text.endswith("ly"):
            return True
        if following and following.text == "of":
            return False
        return verb.senses[0].pos == "v" or chances([*(word.text for word in words), "."], at)["v"] > LIKELY_VERB

    def _parts_of_speech(self, word: str) -> set[str]:
        return {sense.pos for entry in self._entries(word) for sense in entry.senses}

    def _read_entries(self, word: str) -> list[Entry]:
        entry = self._dictionary.find(word) if word.isalpha() else None
        return [*self._dictionary.bases_of(entry), entry] if entry else []

    def _verb(self, word: str) -> Entry | None:
        return next((found for found in self._entries(word) if any(sense.pos == "v" for sense in found.senses)), None)

    def _is_plural(self, word: str) -> bool:
        return word.endswith("s") and any(entry.headword.lower() != word.lower() for entry in self._entries(word))

    def _is_common(self, word: str) -> bool:
        entry = self._dictionary.find(word)
        return entry is not None and entry.headword.islower()

    def _head_among(self, nouns: list[TaggedWord]) -> TaggedWord:
        return nouns[-1]


def _has_article(term: str) -> bool:
    return re.match(r"(?i)(?:an?|the) ", term) is not None
