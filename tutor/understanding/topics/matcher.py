"""Finds the topic that a question is about, or declines it."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import cached_property
from heapq import nlargest
from itertools import chain
from math import inf
from types import MappingProxyType
from typing import TYPE_CHECKING

from msgspec import Struct

from tutor.bank.model import Term, Topic
from tutor.understanding.topics.phrases import Phrases, Stems, stem, stems_of
from tutor.understanding.topics.topic_words import topic_words
from tutor.wording.spelling import mended, words_of

if TYPE_CHECKING:
    from tutor.understanding.topics.features import Features
    from tutor.understanding.topics.index import Index

OFF_TOPIC = "off-topic"
"""The topic whose phrasings are declined."""
ANY_TOPIC = "any topic"
"""The label of questions such as `what is it for`, which are about whatever the line names."""

_ANY = 1
_OFFERED = 3
_INTENTS_KEPT = 5
_CUE_BONUS = 0.08
_NAMED_BONUS = 0.1
_BAYES = 0.045
_AMPLE = 20
_CLOSE = 0.2
_NEAR_TIE = 0.05
_SURE = 0.12
_SURE_UNMARKED = 0.2
# The log odds that a line is off the subject, by logistic regression on left-out phrasings.
_ELSEWHERE = {"vote": 3.6, "odds": 0.7, "cue": 2.4, "other cue": -0.75, "foreign": 6.4}
_DOUBTFUL, _DOUBTFUL_IF_NAMED = 0.3, 1.0
_HOPELESS = 2.5


class Match(Struct, frozen=True):
    topic: str | None
    """None if unsure."""
    nearest: tuple[str, ...] = ()
    """The next best topics. Empty when the line is about something else altogether."""
    close: tuple[str, ...] = ()
    """Those of `nearest` that might have been meant."""
    named: tuple[tuple[str, Term], ...] = ()
    """Each topic or term that the line names, with the id of the topic that holds it."""
    likeness: float = 0
    """How like the best topic's phrasings the line is: about 1 for one of them."""
    intents: tuple[tuple[str, float], ...] = ()
    """The likeliest labels that are no topic, best first, each with its likeness."""
    is_a_near_tie: bool = False
    """The runner-up is all but as likely as the topic."""


class _Evidence(Struct, frozen=True):
    """For one topic: the ridge regression's vote, naive Bayes' log odds, and its cues' strength."""

    vote: float
    odds: float
    cue: float
    phrasings: int

    @property
    def likeness(self) -> float:
        return self.vote + _CUE_BONUS * self.cue

    @property
    def score(self) -> float:
        """Finer than the likeness, but of use only to rank the topics."""
        # Naive Bayes holds every unseen word against a topic, which is unfair to a small one.
        return self.likeness + _BAYES * self.odds * min(self.phrasings / _AMPLE, 1)


class Matcher:
    """One classifier for topics, requests and small talk.

    The index is built when a line first needs it. A topic's bare name does not.
    """

    def __init__(
        self,
        topics: Mapping[str, Topic],
        intents: Mapping[str, Sequence[str]] = MappingProxyType({}),
    ) -> None:
        """`intents` are examples of lines that ask about no topic, such as requests, by label."""
        self._intents = intents
        self._other_labels = [id for id in (*intents, OFF_TOPIC) if id != ANY_TOPIC]
        self._topics = dict(topics)
        self._labels = {id: len(topic.phrasings) for id, topic in topics.items()}
        self._labels |= {id: len(examples) for id, examples in intents.items()}
        self._terms = {id: (t, *t.terms) for id, t in self._topics.items() if id != OFF_TOPIC}
        self._spellings = [
            (name, (id, at))
            for id, terms in self._terms.items()
            for at, term in enumerate(terms)
            for name in (term.title, *term.names, *([] if at else [id]))
        ]
        self._names = Phrases(self._spellings)
        self._filler = frozenset(stems_of(topic_words().filler))
        self._asking = frozenset(stems_of(f"{topic_words().filler} {topic_words().asking}"))

    def match(self, text: str) -> Match:
        stems = stems_of(text)
        if not self._only_name(stems):
            stems = tuple(stem(self._mended(word)) for word in words_of(text))
        if id := self._only_name(stems):
            return Match(id, named=self._named(stems), likeness=1)
        named = {id for id, _ in self._named(stems)}
        evidence = self._evidence(stems, named)
        scores = {id: evidence[id].score for id in self._terms}
        scores |= {id: scores[id] + _NAMED_BONUS / len(named) for id in named}
        ranked = nlargest(_OFFERED, scores, key=scores.__getitem__)
        doubt = self._doubt(stems, evidence)
        likeness = max(evidence[id].likeness for id in ranked)
        others = nlargest(_INTENTS_KEPT, self._other_labels, key=lambda id: evidence[id].vote)
        intents = tuple((id, evidence[id].vote) for id in others)
        if doubt > _HOPELESS or likeness < _SURE / 2:
            return Match(None, intents=intents)
        most_doubt = _DOUBTFUL_IF_NAMED if ranked[0] in named else _DOUBTFUL
        if doubt > most_doubt or likeness < self._needed(stems, evidence, ranked[0]):
            return Match(None, tuple(ranked), likeness=likeness, intents=intents)
        best, *nearest = ranked
        lead = scores[best] - scores[nearest[0]]
        close = tuple(id for id in nearest if scores[best] - scores[id] < _CLOSE)
        return Match(
            best, tuple(nearest), close, self._named(stems), likeness, intents, lead < _NEAR_TIE
        )

    def topic_named(self, name: str) -> str | None:
        return self._only_name(stems_of(name))

    def terms_in(self, text: str) -> set[str]:
        """The titles of the topics and terms that it names."""
        return {term.title for _, term in self._named(stems_of(text))}

    def topics_in(self, text: str) -> list[str]:
        """The ids of the topics that it names, or whose terms it names."""
        return [id for id, _ in self._named(stems_of(text))]

    def _evidence(self, stems: Stems, named: Set[str]) -> dict[str, _Evidence]:
        features, cued = self.features.of([stems]), self.features.cued(stems)
        votes = dict(zip(self._labels, self._index.ridge(features), strict=True))
        for id in named:
            votes[id] += _ANY * max(votes.get(ANY_TOPIC, 0), 0) / len(named)
        return {
            id: _Evidence(votes[id], odds, cued.get(id, 0), self._labels[id])
            for id, odds in zip(self._labels, self._index.bayes(features), strict=True)
        }

    def _doubt(self, stems: Stems, evidence: Mapping[str, _Evidence]) -> float:
        elsewhere, ours = evidence[OFF_TOPIC], [evidence[id] for id in self._terms]
        signs = {
            "vote": elsewhere.vote,
            "odds": elsewhere.odds - max(topic.odds for topic in ours),
            "cue": elsewhere.cue,
            "other cue": max(topic.cue for topic in ours),
            "foreign": self._foreign(stems),
        }
        return sum(_ELSEWHERE[sign] * size for sign, size in signs.items())

    def _needed(self, stems: Stems, evidence: Mapping[str, _Evidence], best: str) -> float:
        """The likeness to be sure at. It is higher without any of the subject's own words."""
        if evidence[best].cue or self.features.marks(stems):
            return _SURE
        if evidence[OFF_TOPIC].vote > evidence[best].vote:
            return inf
        return _SURE_UNMARKED if len(self._telling(stems)) > 1 else inf

    def _named(self, stems: Stems) -> tuple[tuple[str, Term], ...]:
        return tuple(
            (id, self._terms[id][at]) for id, at in dict.fromkeys(self._names.within(stems))
        )

    def _only_name(self, stems: Stems) -> str | None:
        """The topic, if the line is one name and a few words such as `what is`."""
        spans = self._names.spans(stems)
        if len({name for name, _, _ in spans}) != 1:
            return None
        rest = {*stems[: spans[0][1]], *stems[spans[-1][2] :]}
        return spans[0][0][0] if rest <= self._asking and spans[-1][1] <= spans[0][2] else None

    def _mended(self, word: str) -> str:
        return word if self.knows(word) else mended(word, self.words)

    def knows(self, word: str) -> bool:
        """Whether some example uses a form of the word."""
        return stem(word) in self._stems

    def _foreign(self, stems: Stems) -> float:
        """The share of its words that nothing about the subject uses."""
        words = [stem for stem in self._telling(stems) if stem.isalpha()]
        return sum(word not in self._subject for word in words) / max(len(words), 1)

    def _telling(self, stems: Stems) -> list[str]:
        return [stem for stem in stems if stem not in self._asking]

    @cached_property
    def features(self) -> "Features":
        from tutor.understanding.topics.features import Features

        return Features(self._topics, self._names)

    @cached_property
    def _examples(self) -> list[tuple[list[str], str]]:
        texts = [(text, id) for id, topic in self._topics.items() for text in topic.phrasings]
        texts += [(name, id) for name, (id, _) in self._spellings]
        texts += [(term.answer, id) for id, terms in self._terms.items() for term in terms]
        texts += [(cue, id) for id, topic in self._topics.items() for cue in topic.cues]
        texts += [(text, id) for id, examples in self._intents.items() for text in examples]
        texts.append((self._topics[OFF_TOPIC].title, OFF_TOPIC))
        return [(words_of(text), id) for text, id in texts]

    @cached_property
    def words(self) -> list[str]:
        """Every word that the examples use, commonest first."""
        counts = Counter(chain.from_iterable(words for words, _ in self._examples))
        counts.update([*_common_words(), *topic_words().filler.split(), *topic_words().spellings])
        return [word for word, _ in counts.most_common()]

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.words))

    @cached_property
    def _subject(self) -> frozenset[str]:
        used = (words for words, id in self._examples if id in self._terms)
        return frozenset(map(stem, set(_common_words()).union(*used)))

    @cached_property
    def _index(self) -> "Index":
        from tutor.understanding.topics.index import Index

        label = {id: at for at, id in enumerate(self._labels)}
        examples = self.features.of([tuple(map(stem, words)) for words, _ in self._examples])
        return Index(examples, [label[id] for _, id in self._examples])


def _common_words() -> list[str]:
    """Words that are no sign of another subject, whether or not an example uses them."""
    return words_of(" ".join([*topic_words().alike, topic_words().everyday]))
