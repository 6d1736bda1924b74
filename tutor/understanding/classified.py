"""What the classifier finds a line most like: a request, a topic, or nothing for sure."""

import re
from functools import cached_property

from tutor.frozen import replace
from tutor.questions.mark_choice import resembled
from tutor.questions.step import Goal, Pick, Typed
from tutor.reading.read import looks_like_answer
from tutor.understanding import answers, requests
from tutor.understanding.line import Line
from tutor.understanding.meaning import (
    AboutDisplay,
    Attempt,
    Concept,
    Meaning,
    Request,
    Unclear,
)
from tutor.understanding.situation import Situation
from tutor.understanding.topics.matcher import OFF_TOPIC, Match

# How like a request's examples a line must be for it to be offered, carried out, or beyond doubt.
_A_LITTLE_LIKE, _LIKE, _VERY_LIKE = 0.12, 0.2, 0.33
_HARMLESS = {"hint", "walk", "why", "chosen", "repeat", "remaining", "help", "calc"}
_HARMLESS |= {"simpler", "analogy", "picture", "again"}
_WHILE_WRITING = {"hint", "show", "skip", "back", "remaining", "repeat", "pause", "quit", "help"}
_WHILE_WRITING |= {"example", "simpler", "again"}
_LAYOUT, _TRADE_OFF = "layout", "trade-off"
_ELSEWHERE = (OFF_TOPIC, "small_talk:chatter")
# How like a topic a line must be for the topic to be given plainly, or in spite of a number.
_SURELY_THE_TOPIC, _MORE_THAN_AN_ANSWER = 0.25, 0.45
_SHORT, _LONGEST_REQUEST = 4, 14
_HAS_A_WORD = re.compile(r"\b(?!(?:and|or)\b)[^\W\d_]{2}", re.IGNORECASE)


class ClassifiedLine:
    """One line, and the classifier's view of it."""

    def __init__(self, line: Line, situation: Situation) -> None:
        self._line = line
        self._situation = situation
        self._matcher = requests.matcher_of(situation.bank)

    @cached_property
    def match(self) -> Match:
        """Made without a tag such as `, correct?`, which is a word of some topic too."""
        line = self._line
        has_a_tag = line.end < len(line.tokens) and line.tokens[line.end].word == ","
        return self._matcher.match(line.text[: line.tokens[line.end].start if has_a_tag else None])

    @property
    def is_only_a_name(self) -> bool:
        """Whether it asks what a topic or a term is, and no more."""
        return bool(self._matcher.topic_named(self._line.text))

    def is_surely_that_topic(self, concept: Concept) -> bool:
        """Whether the line names the topic, or is much like its phrasings."""
        return bool(concept.match.named) or concept.match.likeness >= _MORE_THAN_AN_ANSWER

    def is_surely_a_request(self) -> bool:
        """Whether it is very like a request, small talk or a question about the display."""
        return len(self._line.words) <= _LONGEST_REQUEST and bool(self._request(_VERY_LIKE))

    def is_a_request_and_no_prose(self) -> bool:
        """Whether a line that could be a written answer is still more like a request."""
        is_short = len(self._line.words) <= _LONGEST_REQUEST
        request = self._request(_VERY_LIKE) if is_short else None
        return isinstance(request, Request) and request.name in _WHILE_WRITING

    def request_or_choice(self) -> Meaning | None:
        """A request, or else a try at a step that is answered in words."""
        line, asked = self._line, self._situation.asked
        if request := self._request(_LIKE):
            return request
        if asked is None or answers.has_question_word(line):
            return None
        if isinstance(asked.answer, Pick):
            asks_for_a_topic = "?" in line.text and self._matcher.topic_named(line.text)
            is_a_try = resembled(asked.answer, line.text) or not _HAS_A_WORD.search(line.text)
            return Attempt(line.text) if is_a_try and not asks_for_a_topic else None
        is_a_try = isinstance(asked.answer, Typed | Goal) and not answers.is_question(line)
        return Attempt(line.text) if is_a_try else None

    def concept(self) -> Meaning | None:
        """A topic. `it` and `that` stand for what was last talked of, or else what is asked."""
        line, match = self._line, self.match
        if self._situation.dials and line.having("METRIC") and line.has("what_a_move_did"):
            return Concept(Match(_TRADE_OFF))
        wants_code = line.has("code") or "_" in line.text
        compares = line.has("comparing") or bool(line.having("DIFFERENT", "SAME"))
        if subject := self._subject_left_unsaid(wants_code=wants_code, compares=compares):
            match = self._matcher.match(f"{line.text} {subject}")
        if match.topic is None or not (match.named or subject or line.has_a_telling_word):
            return None
        if match.topic == _LAYOUT and self._situation.layout and not line.has("other_tools"):
            return AboutDisplay("layout")
        met = self._situation.topics_met
        if match.is_a_near_tie and not match.named and match.topic not in met:
            runner_up, *others = match.nearest
            if runner_up in met:
                nearest = (match.topic, *others)
                match = replace(match, topic=runner_up, nearest=nearest, close=nearest[:1])
        is_only_near = not match.named and match.likeness < _SURELY_THE_TOPIC
        if is_only_near and self._situation.is_a_chat:
            return None
        return Concept(match, wants_code, compares, is_only_near)

    def last_resort(self) -> Meaning:
        """A try at an answer, for the marker to ask about, or else the likeliest readings."""
        line, situation, match = self._line, self._situation, self.match
        label, likeness = match.intents[0] if match.intents else ("", 0)
        if self._is_a_muddled_answer(is_elsewhere=label in _ELSEWHERE):
            return Attempt(line.text)
        readings: list[Meaning] = []
        intent = requests.meaning_of([label], situation, line)
        if intent and intent.kind == "social" and not self._is_more_than_a_remark():
            return intent
        if intent and intent.kind == "request" and likeness > _A_LITTLE_LIKE:
            readings.append(intent)
        topics = (*filter(None, [match.topic]), *match.nearest)[:2]
        nearest = sorted(topics, key=lambda id: id not in situation.topics_met)
        is_near = line.has_a_telling_word and match.likeness > _A_LITTLE_LIKE
        readings += [Concept(Match(id)) for id in nearest if is_near]
        return Unclear(tuple(readings[:2]), match.nearest)

    def _request(self, least_likeness: float) -> Meaning | None:
        """Of `I'm so tired, can I have an easier one`, the request matters more."""
        found: list[Meaning] = [*requests.sentences_that_ask(self._line, self._situation)]
        for label, likeness in self.match.intents[:2]:
            group, _, name = label.partition(":")
            leaves_the_question = group == "request" and name not in _HARMLESS
            needed = max(least_likeness, _VERY_LIKE if leaves_the_question else 0)
            if leaves_the_question and not self._may_leave_the_question(name):
                continue
            if name == "working" and self._line.has_digits and not self._line.has("form_of_answer"):
                continue
            if group == "small_talk" and likeness < _VERY_LIKE and self._is_more_than_a_remark():
                continue
            if label == OFF_TOPIC or likeness < max(needed, self.match.likeness):
                break
            found += filter(None, [requests.meaning_of([label], self._situation, self._line)])
        return min(found, key=lambda meaning: meaning.kind == "social", default=None)

    def _may_leave_the_question(self, request: str) -> bool:
        """Not on a number, a question with `or` or `if`, talk of the story or a stray word."""
        line = self._line
        if line.has_digits and request not in ("practice", "exam"):
            return False
        if (line.having("OR") or line.has("condition")) and answers.is_question(line):
            return False
        is_in_the_story = any(map(line.is_the_storys, line.having("TRUTH", "DECISION")))
        if is_in_the_story and request not in ("practice", "skip", "show", "example"):
            return False
        return len(line.words) > 1 or line.has_a_telling_word

    def _is_more_than_a_remark(self) -> bool:
        """Whether it may hold an answer, speaks of the story, or asks in words that are known."""
        line = self._line
        is_asking = answers.is_question(line) or answers.has_question_word(line)
        is_in_the_story = any(map(line.is_the_storys, line.having("TRUTH", "DECISION")))
        return self._has_a_decimal() or is_in_the_story or (is_asking and len(line.unknown) < 2)

    def _has_a_decimal(self) -> bool:
        return any(
            token.number and token.number.places > 0 and not token.number.percent
            for token in self._line.numbers
        )

    def _subject_left_unsaid(self, *, wants_code: bool, compares: bool) -> str:
        line, match, last = self._line, self.match, self._situation.last
        talked_of = last.term if last else ""
        if not talked_of and len(match.named) == 1 and line.having("OR"):
            talked_of, compares = self._situation.focus.replace("_", " "), True
        refers_back = line.has("referring_back") and (not match.named or compares)
        is_elliptical = match.topic is None and answers.is_question(line)
        if talked_of and (refers_back or (is_elliptical and len(line.words) <= _SHORT)):
            return talked_of
        return self._situation.focus.replace("_", " ") if refers_back and wants_code else ""

    def _is_a_muddled_answer(self, *, is_elsewhere: bool) -> bool:
        line, asked = self._line, self._situation.asked
        is_short = len(line.words) < _SHORT and not answers.has_question_word(line)
        if asked is None:
            return is_short and looks_like_answer(line.text) and self._situation.is_a_chat
        is_a_choice = isinstance(asked.answer, Pick) and not is_elsewhere
        return not _HAS_A_WORD.search(line.text) or (is_a_choice and is_short)
