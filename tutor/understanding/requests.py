"""Finds the command that a line types, or asks for in one of the known phrasings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from random import Random

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.engine.matrix import CELLS
from tutor.errors import InputError
from tutor.marking.model import Target
from tutor.understanding import clauses
from tutor.understanding.language import language_file, phrases_in
from tutor.understanding.lexicon import lexicon
from tutor.understanding.line import Line, Token
from tutor.understanding.meaning import AboutDisplay, Meaning, Request
from tutor.understanding.model_questions import model_question_in
from tutor.understanding.situation import Situation
from tutor.understanding.topics.matcher import ANY_TOPIC, Matcher
from tutor.understanding.topics.phrases import Phrases, Stems

REPLIES = ("first", "second", "keep", "other", "yes", "no")
"""Phrasings that only mean something after the tutor's last reply."""

# `hint`, `/learn recall`, `calc: 3/8`
_COMMAND = re.compile(r"(/?)\s*([a-z_]+|\?)[.!?]*(?:[\s:]+(.*))?", re.IGNORECASE | re.DOTALL)
# `question 2`, `question: 2`, `q2`
_QUESTION_NUMBER = re.compile(r"\b(?:question|q)[\s:]*(\d+)\b", re.IGNORECASE)
_SHORTEST_PLAIN_ORDER, _LONGEST_ORDER = 3, 12
_EXPLAINING = ("simpler", "analogy", "picture", "again")
# A clause that asks for one of these is the point of its line, whatever else the line says.
_AMID_REMARKS = {"learn", "practice", "back", "skip", "remaining", "progress", "walk", "close"}
_AMID_REMARKS |= {"picture"}
_WITH_A_SUBJECT = ("learn", "practice")
_PRONOUNS = ("that", "it", "there", "those", "them")
_SUBJECT, _NUMBER = "anysubject", "anynumb"
_MOST_EXAMPLES_OF_A_TEMPLATE = 5
_SAMPLE_SUBJECTS = ("recall", "precision", "f1", "accuracy", "specificity", "thresholds")
_SAMPLE_NUMBERS = ("3", "45%", "20", "2", "300")


class Phrasings(Struct):
    """The file `phrasings.yaml`."""

    aliases: dict[str, str]
    why_not: str
    pairs: list[tuple[str, str]]
    requests: dict[str, str]
    small_talk: dict[str, str]
    display: dict[str, str]
    about_any_topic: str
    glossary: dict[str, str]

    def by_label(self) -> dict[str, str]:
        """A label is a request's name, `small_talk:NAME` or `display:NAME`."""
        groups = {"request": self.requests, "small_talk": self.small_talk, "display": self.display}
        return {
            f"{group}:{name}": text
            for group, texts in groups.items()
            for name, text in texts.items()
        }


@cache
def phrasings() -> Phrasings:
    return language_file("phrasings", Phrasings)


@lru_cache(maxsize=8)
def matcher_of(bank: Bank) -> Matcher:
    """The classifier for a bank's topics, and for every request."""
    return Matcher(bank.topics, _examples())


def typed_command(text: str, situation: Situation) -> Request | None:
    """A command's own name, with an argument that it can take. A slash leaves no doubt."""
    found = _COMMAND.fullmatch(text)
    if found is None:
        return None
    slash, typed, argument = found[1], found[2].lower(), found[3] or ""
    name = typed if typed in situation.commands else phrasings().aliases.get(typed, typed)
    if name not in situation.commands:
        if slash and name in phrasings().small_talk:
            return Request(name, is_small_talk=True)
        if slash and situation.is_quiz:
            return Request(name)
        if slash and not situation.dials:
            near = get_close_matches(name, situation.commands, 1)
            remedy = f'Did you mean "{near[0]}"?' if near else "Type “help” to see them."
            raise InputError(f'"/{name[:40]}" is not a command. {remedy}')
        return None
    if name == "question":
        return None  # `question_named` reads it, as it does any line that names a question.
    takes = situation.commands[name]
    if slash or not argument or (takes and takes(argument)):
        return Request(name, clauses.bracketed(argument) if name == "calc" else argument)
    return None


def question_named(text: str, situation: Situation) -> Request | None:
    """On a paper, a short line that names a question goes there. So does a number at its end."""
    is_question_number = situation.commands.get("question")
    if is_question_number is None:
        return None
    if is_question_number(text) and situation.asked is None and situation.is_quiz:
        return Request("question", text)
    found = _QUESTION_NUMBER.search(text)
    if found is None or not is_question_number(found[1]):
        return None
    is_short = situation.asked is None or len(text.split()) <= _LONGEST_ORDER
    is_all_it_says = not re.search(r"\d", text.replace(found[0], ""))
    return Request("question", found[1]) if is_short and is_all_it_says else None


def mistyped_argument(text: str, situation: Situation) -> Request | None:
    """`learn recal`, which its command will answer with the nearest name."""
    found = _COMMAND.fullmatch(text)
    if found is None or len((found[3] or "").split()) != 1:
        return None
    name = phrasings().aliases.get(found[2].lower(), found[2].lower())
    takes_a_name = situation.commands.get(name) and name not in (*_EXPLAINING, "question")
    return Request(name, found[3]) if takes_a_name else None


def known_phrasing(line: Line, situation: Situation) -> Meaning | None:
    """The request, small talk or question about the display that the line is, word for word.

    A few requests may also stand in a clause of their own, with remarks round them.
    """
    tokens = [token for token in line.tokens if not token.is_sign]
    if not tokens:
        return Request("hint") if "?" in line.text else None
    stems, _ = _with_placeholders(tokens, situation.bank)
    labels = _labels_of(tuple(token.stem for token in tokens)) or _labels_of(stems)
    meaning = meaning_of(labels, situation, line) or _request_amid_remarks(line, situation)
    if not (isinstance(meaning, Request) and meaning.name in _WITH_A_SUBJECT):
        return meaning
    # `go to the misses` and `go to the best threshold` name skills, but mean what is on screen.
    is_a_cell = meaning.name == "learn" and meaning.argument in CELLS and "to" in line.words
    return None if is_a_cell or (situation.dials and model_question_in(line.text)) else meaning


def sentences_that_ask(line: Line, situation: Situation) -> Iterator[Request]:
    """Each part of a line that is a request word for word, as in `That didn't help. Skip.`"""
    if line.names_the_subject or line.numbers:
        return
    for clause in reversed(clauses.request_clauses_of(line)):
        stems = tuple(token.stem for token in clause)
        meaning = meaning_of(_labels_of(stems), situation) if len(stems) < len(line.words) else None
        if isinstance(meaning, Request) and not meaning.is_small_talk and meaning.name != "submit":
            yield meaning


def sum_asked_for(line: Line, situation: Situation) -> Request | None:
    """`what's 15% of 60`, `689 + 58 = ?`, `345 times 27 please`"""
    takes = situation.commands.get("calc")
    working = clauses.working_asked_for(line) if takes else None
    return Request("calc", working) if working and takes and takes(working) else None


def meaning_of(
    labels: Sequence[str], situation: Situation, line: Line | None = None
) -> Meaning | None:
    """What the first label that applies here stands for, with its argument from the line."""
    for label in _fittest_first(labels, situation):
        group, _, name = label.partition(":")
        if group == "display" and situation.shown:
            return AboutDisplay(name)
        if group == "small_talk" or name in REPLIES:
            return Request(name, is_small_talk=name not in ("other", "keep"))
        if group != "request" or name not in situation.commands:
            continue
        if line and clauses.refuses(line, name):
            continue
        if name == "remaining" and line and clauses.may_hold_an_answer(line):
            continue
        takes = situation.commands[name]
        argument = _argument(name, line, situation.bank) if line and takes else ""
        if (not argument and name != "question") or (argument and takes and takes(argument)):
            return Request(name, argument)
    return None


def _fittest_first(labels: Sequence[str], situation: Situation) -> list[str]:
    """`now what` and `let me redo mine` are about an open question only if there is one."""
    is_finished = situation.asked is None and not situation.dials
    preferred = {"request:next", "request:back"} if is_finished else set()
    if situation.is_quiz:
        preferred.add("request:back")
    return sorted(labels, key=lambda label: label not in preferred)


def _request_amid_remarks(line: Line, situation: Situation) -> Request | None:
    """`I know this, can we jump to ROC?`, `I came for F-beta. May we go straight to that?`"""
    asked, bank = situation.asked, situation.bank
    if asked and clauses.may_hold_an_answer(line):
        return None
    # An answer in words may well say `focus on recall` or `go back`.
    must_ask = asked is not None and not isinstance(asked.answer, Target)
    _, named = _with_placeholders(line.tokens, bank)
    for clause in reversed(clauses.request_clauses_of(line)):
        stems, subjects = _with_placeholders(clause, bank)
        readings = [(stems, subjects)]
        if not subjects and len(set(named)) == 1:
            pointed_at = tuple(_SUBJECT if stem in _PRONOUNS else stem for stem in stems)
            readings.insert(0, (pointed_at, named[:1]))
        is_asking = clauses.is_asking(clause)
        for words, names in readings:
            request = meaning_of(_labels_of(words), situation)
            if not isinstance(request, Request) or request.name not in _AMID_REMARKS:
                continue
            name, takes = request.name, situation.commands[request.name]
            may_be_working = not situation.is_quiz and (must_ask or name == "back")
            size = clauses.length_without_politeness(words) if takes else len(words)
            if not is_asking and (size < _SHORTEST_PLAIN_ORDER or may_be_working):
                continue
            if name == "skip" and line.names_the_subject:
                continue  # The remark may be an answer.
            if name not in _WITH_A_SUBJECT or (name == "practice" and _SUBJECT not in words):
                return request
            numbers = [token.word for token in clause if token.word.isdecimal()]
            chosen = names if _SUBJECT in words else numbers
            argument = " ".join(chosen if name == "practice" else chosen[:1])
            if takes and argument and takes(argument):
                return Request(name, argument)
    return None


def after_lead_in(line: Line, lead_ins: str) -> int | None:
    """The first token after the longest of some phrasings, if the line starts with one."""
    words = [token.word for token in line.tokens]
    ends = [
        start + len(phrase)
        for phrase in _split_phrases(lead_ins)
        for start in {0, line.start}
        if tuple(words[start : start + len(phrase)]) == phrase
    ]
    return max((end for end in ends if end < len(words)), default=None)


@cache
def _split_phrases(written: str) -> list[tuple[str, ...]]:
    return [tuple(phrase.split()) for phrase in phrases_in(written)]


def _argument(command: str, line: Line, bank: Bank) -> str:
    if command in _EXPLAINING:
        return next(iter(matcher_of(bank).topics_in(line.text)), "")
    _, subjects = _with_placeholders(line.tokens, bank)
    if command == "practice":
        return " ".join(subjects)
    if command == "learn" and subjects:
        return subjects[0]
    if command == "question" or (command == "learn" and line.has_digits):
        return next((str(token.number.value) for token in line.numbers if token.number), "")
    return ""


def _with_placeholders(tokens: Sequence[Token], bank: Bank) -> tuple[Stems, list[str]]:
    """The words' stems with SUBJECT and NUMBER put in, and the ids of those subjects."""
    tokens = [token for token in tokens if not token.is_sign]
    stems = [_NUMBER if token.number and token.word != "one" else token.stem for token in tokens]
    spans = _subjects(bank).spans(tuple(token.stem for token in tokens))
    for _, start, end in reversed(spans):
        follows_another = any(start - 1 <= other_end <= start for _, _, other_end in spans)
        is_joined = follows_another and stems[start - 1] == "and"
        stems[start - 1 if is_joined else start : end] = [] if follows_another else [_SUBJECT]
    return tuple(stems), [id for id, _, _ in spans]


@lru_cache(maxsize=8)
def _subjects(bank: Bank) -> Phrases[str]:
    skills = ((name, id) for id, s in bank.skills.items() for name in (id, s.name, *s.aliases))
    return Phrases([*skills, *((id, id) for id in bank.lessons)])


def _labels_of(stems: Stems) -> list[str]:
    """A line may be more or less polite than the phrasing, as long as enough of it is left."""
    whole, bare = _known_phrasings()
    forms = clauses.plainer_forms(stems)
    found = (
        whole.get(form) or (bare.get(form) if len(form) > 1 else None)
        for form in forms
        if form != (_NUMBER,)
    )
    return next(filter(None, found), [])


@cache
def stems_in(written: str) -> frozenset[str]:
    return frozenset(lexicon().stems(written))


@cache
def _known_phrasings() -> tuple[dict[Stems, list[str]], ...]:
    whole: dict[Stems, list[str]] = defaultdict(list)
    bare: dict[Stems, list[str]] = defaultdict(list)
    for label, written in phrasings().by_label().items():
        for phrase in phrases_in(written):
            stems = lexicon().stems(phrase.replace("SUBJECT", _SUBJECT).replace("NUMBER", _NUMBER))
            whole[stems].append(label)
            bare[clauses.without_frame(stems)].append(label)
    return dict(whole), dict(bare)


@cache
def _examples() -> dict[str, list[str]]:
    """A few lines from each template, as people would type them, for the classifier."""

    def sampled(written: str) -> Iterator[str]:
        for template in written.split(","):
            # Seeded by the template, so that editing one leaves the others' examples as they are.
            lines, rng = phrases_in(template), Random(template.strip())
            for text in rng.sample(lines, min(len(lines), _MOST_EXAMPLES_OF_A_TEMPLATE)):
                text = text.replace("SUBJECT", rng.choice(_SAMPLE_SUBJECTS))
                text = text.replace("NUMBER", rng.choice(_SAMPLE_NUMBERS))
                yield text.replace("do not", "dont").replace("can not", "cant")

    rare = (
        "first",
        "second",
        "keep",
        "yes",
        "no",
        "check_dial",
        "close",
        "undo",
        "question",
        "finish",
        "submit",
    )
    labelled = phrasings().by_label() | {
        ANY_TOPIC: phrasings().about_any_topic.replace("SUBJECT", "it")
    }
    return {
        label: list(sampled(written))
        for label, written in labelled.items()
        if label.partition(":")[2] not in rare
    }
