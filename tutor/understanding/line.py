"""A learner's line, split once into words, signs and numbers, with each word's possible senses."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence, Set
from functools import cached_property
from typing import Protocol

from msgspec import Struct

from tutor.engine.matrix import CELLS
from tutor.reading.notation import plain_characters
from tutor.reading.numbers import NumberInText, numbers_in
from tutor.understanding.grammar.chart_parser import Phrase
from tutor.understanding.grammar.guesses import guess
from tutor.understanding.grammar.neighbours import Neighbours
from tutor.understanding.lexicon import Sense, StoryLexicon
from tutor.understanding.topics.phrases import Stems
from tutor.wording.spelling import mended

# What it costs a reading to leave a word out.
_TELLING, _LIGHT, _UNKNOWN, _FILLER = 2.0, 0.5, 0.3, 0.02
HARMLESS = 0.2
"""A word that weighs no more than this does not change what a line states."""
_SMALL_PHRASES = {"BE", "IF", "THEN", "ALL", "OF", "AS", "ADD", "ANY", "HOW_MANY", "SHARE"}
# The words of such a phrase may also be meant one by one: `show up in`, `just 1`.
_LOOSE_PHRASES = {"LINK", "BE", "LIKEWISE", "WITHOUT", "FORMERLY", "AS_BIG", "OF"}
_LOOSE_PHRASES |= {"AS_MANY", "EQUALLY", "THEN", "FROM", "INTO", "LIES_IN"}
_BEFORE_A_CLASS = ("is", "are", "was", "were", "really", "actually", "truly", "be")
# A word such as `isn't` or `f1`, or a sign. The hyphen of `off-diagonal` is no sign.
_TOKEN = re.compile(
    r"[^\W\d_]+(?:'[a-z]+)?(?:(?<=\bf)\d)?|[<>!]=|[-=]>|(?<![a-z]{3})-|-(?![a-z]{3})|[^\w\s-]"
)
# The numbers of `a 2x2`, `to three places` and `in one sentence` count nothing in the question.
_SIZE_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:a|the) (\d) ?(?:x|by) ?\1\b"
    r"|\b(?:to|in) (?:\d|one|two|three|four|five) ?"
    r"(?:[ds]\.? ?[pf]\b|(?:decimal|place|sig|figure|digit|sentence|word|line|bullet)\w*)",
    re.IGNORECASE,
)
_LONGEST_FRAGMENT, _LONGEST_CUE = 4, 3
_AS_OPERATORS = str.maketrans("×÷−’`", "*/-''")


class Speller(Protocol):
    """Knows more words than the lexicon, which are no typos and which a typo may stand for."""

    @property
    def words(self) -> Sequence[str]: ...

    def knows(self, word: str) -> bool: ...


class Token(Struct, frozen=True):
    """A word, a sign or a number, and where it stands in the text."""

    word: str
    stem: str
    start: int
    end: int
    number: NumberInText | None = None

    @property
    def is_sign(self) -> bool:
        return self.number is None and not self.word[:1].isalpha()


class Line:
    """The tokens of a text. `senses` are all that its words and phrases can mean."""

    def __init__(
        self, text: str, lexicon: StoryLexicon, counts: Set[int], spelling: Speller
    ) -> None:
        """`counts` are the numbers on show, which tell `437 533` from `4 824`."""
        self.text = text
        self.lexicon = lexicon
        self._spelling = spelling
        self.tokens = list(self._tokens(counts))
        self.words = [token.word for token in self.tokens if not token.is_sign]
        self.numbers = [token for token in self.tokens if token.number]
        self.weights = [0.0] * len(self.tokens)
        self.unknown: list[int] = []
        self.start, self.end = self._without_framing()
        """The tokens that are left once `so, wait,` and `isn't it?` are taken off."""
        self._neighbours = Neighbours(self.tokens[self.start : self.end], lexicon)
        self.senses = self._senses()

    def having(self, *symbols: str) -> list[Phrase]:
        """The words and phrases that can be one of these symbols, in order."""
        return [phrase for phrase in self.senses if phrase.symbol in symbols]

    def places_of(self, cue: str) -> list[range]:
        """The tokens of each phrase that is listed under a cue in words.yaml."""
        return self.cues.get(cue, [])

    @cached_property
    def cues(self) -> dict[str, list[range]]:
        """Each cue that the line has, with its places."""
        stems, found = tuple(token.stem for token in self.tokens), defaultdict(list)
        for start in range(len(stems)):
            for end in range(start + 1, min(start + _LONGEST_CUE, len(stems)) + 1):
                for cue in self.lexicon.general.cues.get(stems[start:end], ()):
                    found[cue].append(range(start, end))
        return dict(found)

    def has(self, cue: str) -> bool:
        return bool(self.places_of(cue))

    def starts_with(self, cue: str) -> bool:
        return any(span.start == self.start for span in self.places_of(cue))

    def ends_with(self, cue: str) -> bool:
        return any(span.stop == self.end for span in self.places_of(cue))

    def is_the_storys(self, word: Phrase) -> bool:
        """Whether a word or phrase is one of the story's own, or a metric's name."""
        return self.lexicon.is_the_storys(tuple(t.stem for t in self.tokens[word.start : word.end]))

    @property
    def names_the_subject(self) -> bool:
        """Whether it has a word that everyday talk has no use for, unlike `miss` or `problem`."""
        is_a_term = any(
            self.is_the_storys(word)
            or self.tokens[word.start].stem in CELLS
            or (self.tokens[word.start].word in ("true", "false") and word.end > word.start + 1)
            for word in self.having("TRUTH", "DECISION", "CELLS")
        )
        working = self.having("OVER", "OUT_OF", "SLASH", "DIVIDE", "SHARE")
        divides = any(word.gain > HARMLESS for word in working)
        terms = self.having("METRIC", "POLAR", "SIDE", "THRESHOLD", "PLACE")
        return is_a_term or divides or any(self.tokens[w.start].word not in "pr" for w in terms)

    @property
    def has_digits(self) -> bool:
        return any(not token.word.isalpha() for token in self.numbers)

    @property
    def has_a_telling_word(self) -> bool:
        """False for `all of them`, which could be about anything."""
        general = self.lexicon.general
        small = general.filler | general.light
        is_long = len(self.words) > _LONGEST_FRAGMENT
        return is_long or any(not t.is_sign and t.stem not in small for t in self.tokens)

    def _tokens(self, counts: Set[int]) -> Iterator[Token]:
        plain = plain_characters(self.text).translate(_AS_OPERATORS)
        done = 0
        spans = (found.span() for found in _SIZE_OF_SOMETHING_ELSE.finditer(plain))
        sizes = {at for span in spans for at in range(*span)}
        for number in numbers_in(self.text, counts):
            if number.start in sizes:
                continue
            yield from self._words(plain, done, number.start)
            word = plain[number.start : number.end]
            stem = self.lexicon.general.stem(word) if word.isalpha() else word
            yield Token(word, stem, number.start, number.end, number)
            done = number.end
        yield from self._words(plain, done, len(plain))

    def _words(self, plain: str, start: int, end: int) -> Iterator[Token]:
        general = self.lexicon.general
        for found in _TOKEN.finditer(plain, start, end):
            typed = found[0].replace("'", "")
            if typed in general.signs:
                yield Token(typed, typed, *found.span())
            elif typed[:1].isalpha():
                for word in general.spellings.get(typed) or self._spelt_out(found[0]):
                    yield Token(word, general.stem(word), *found.span())

    def _spelt_out(self, typed: str) -> list[str]:
        """A word with its typo mended. The `'s` of `denominator's` is taken for `is`."""
        word, _, ending = typed.partition("'")
        lexicon = self.lexicon
        if not (lexicon.general.stem(word) in lexicon.stems or self._spelling.knows(word)):
            word = mended(word, [*lexicon.words, *self._spelling.words, *lexicon.general.words])
        return [word, "is"] if ending == "s" else [word]

    def _without_framing(self) -> tuple[int, int]:
        general = self.lexicon.general
        places = [at for at, token in enumerate(self.tokens) if not token.is_sign]
        words = [self.tokens[at].word for at in places]
        first, last = 0, len(words)
        while size := _longest(general.openings, words[first : last - 1]):
            is_run_on = size == 1 and not self.tokens[places[first] + 1].is_sign
            # In `no misses` and `well people`, the first word counts.
            if is_run_on and (words[first] == "no" or self._is_a_noun(words[first : first + 2])):
                break
            first += size
        while size := _longest(general.closings, words[first + 1 : last], from_the_end=True):
            if size == 1 and self._ends_a_phrase(*words[last - 2 : last]):
                break
            last -= size
        is_set_off = last > first + 1 and self.tokens[places[last - 1] - 1].word in (",", ".", "?")
        if is_set_off and words[last - 1] in ("right", "correct", "true"):
            last -= 1
        # In `it goes on top right?`, the last word is no corner.
        if words[max(last - 3, 0) : last] in (["on", "top", "right"], ["on", "bottom", "right"]):
            last -= 1
        if first >= last:
            return 0, len(self.tokens)
        start = places[first - 1] + 1 if first else 0
        end = places[last] if last < len(places) else len(self.tokens)
        while self.tokens[start].word in ",.:?;-":
            start += 1
        while self.tokens[end - 1].word in ",.:?;-":
            end -= 1
        return start, end

    def _ends_a_phrase(self, before: str, last: str) -> bool:
        """Whether the last word asks for no agreement, as in `were ok` and `geometric mean`."""
        is_a_class = last in ("ok", "okay") and before in _BEFORE_A_CLASS
        return is_a_class or "AVERAGE" in self.lexicon.general.symbols_of(f"{before} {last}")

    def _is_a_noun(self, words: list[str]) -> bool:
        """Whether two words are a class and its items, as `well people` are."""
        kind, items = (
            {s.symbol for s in self.lexicon.senses_of((self.lexicon.general.stem(word),))}
            for word in words
        )
        is_plural = "DECISION" in items and words[1].endswith("s")
        names_cases = is_plural or items & {"ITEMS", "STORY_ITEMS", "CALLS", "ONES"}
        return bool(kind & {"TRUTH", "CELLS"} and names_cases)

    def _senses(self) -> list[Phrase]:
        spans = list(self._known_spans())
        # In `shut out of`, the `out` may belong to either phrase, so `shut` also stands alone.
        dividing = {
            start
            for start, end, senses in spans
            if end - start > 1 and senses[0].symbol == "OUT_OF"
        }
        inside = [
            range(start, end)
            for start, end, senses in spans
            if end - start > 1
            and not {sense.symbol for sense in senses} <= _LOOSE_PHRASES
            and end - 1 not in dividing
        ]
        # `false positive rate` is no false positive, but `on the bottom, right?` is no corner.
        spans = [
            (start, end, senses)
            for start, end, senses in spans
            if not any(
                start in longer and end - 1 in longer and end - start < len(longer)
                for longer in inside
                if longer.stop < self.end or self.tokens[self.end - 1].word != "right"
            )
        ]
        filler = self.lexicon.general.filler
        for start, end, senses in spans:
            # The weight of `is the same` lies on `same`, so that `the same as` can have it all.
            telling = [at for at in range(start, end) if self.tokens[at].stem not in filler]
            bearers = telling or [max(range(start, end), key=lambda at: len(self.tokens[at].word))]
            weight = self._weight(start, end, senses)
            for at in bearers:
                self.weights[at] = max(self.weights[at], weight / len(bearers))
        covered = {at for start, end, _ in spans for at in range(start, end)}
        for at in range(self.start, self.end):
            if at not in covered:
                spans.append((at, at + 1, self._guesses(at, spans)))
        self._weigh_adjectives(spans)
        return sorted(
            (
                Phrase(
                    sense.symbol,
                    sense.value,
                    start,
                    end,
                    sum(self.weights[start:end]) - sense.cost,
                    (1 << end) - (1 << start),
                )
                for start, end, senses in spans
                for sense in senses
            ),
            key=lambda phrase: phrase.start,
        )

    def _weigh_adjectives(self, spans: Sequence[tuple[int, int, list[Sense]]]) -> None:
        """`good` names a class in `good loans`, and `relevant` none in `relevant denominator`."""
        symbols: dict[int, set[str]] = defaultdict(set)
        for start, _, senses in spans:
            symbols[start] |= {sense.symbol for sense in senses}
        for start, end, senses in spans:
            is_a_class = end == start + 1 and any(sense.symbol == "TRUTH" for sense in senses)
            if not is_a_class or start in self.unknown:
                continue
            if symbols[end] & {"ITEMS", "STORY_ITEMS", "ONES"} and "CALLS" not in symbols[end]:
                self.weights[start] = _TELLING
            elif "SIDE" in symbols[end] and self.tokens[end].word.endswith("ator"):
                is_the_storys = self.lexicon.is_the_storys((self.tokens[start].stem,))
                self.weights[start] = self.weights[start] if is_the_storys else HARMLESS

    def _known_spans(self) -> Iterator[tuple[int, int, list[Sense]]]:
        lexicon, stems = self.lexicon, tuple(token.stem for token in self.tokens)
        for start in range(self.start, self.end):
            token = self.tokens[start]
            if self._neighbours.is_idle(start - self.start):
                yield start, start + 1, []
                if token.number:
                    yield from self._phrases_from(start, stems)
                continue
            if token.word in lexicon.general.signs:
                yield start, start + 1, lexicon.general.signs[token.word][1]
            own = lexicon.senses_of(stems[start : start + 1])
            if sense := self._neighbours.only_sense(start - self.start):
                own = [sense]
            elif token.number:
                own = [Sense("NUMBER", token.number), *(own if token.word.isalpha() else ())]
            elif (
                not lexicon.is_the_storys((token.stem,))
                and token.stem not in lexicon.general.filler
            ):
                family = lexicon.family_of(token.word)
                if family and not any(sense.symbol == "METRIC" for sense in own):
                    own = [family, *own]
            if own := [*own, *self._neighbours.other_senses(start - self.start)]:
                yield start, start + 1, own
            yield from self._phrases_from(start, stems)

    def _phrases_from(self, start: int, stems: Stems) -> Iterator[tuple[int, int, list[Sense]]]:
        """The phrases of several words that begin at a token."""
        lexicon = self.lexicon
        for end in range(start + 2, min(start + lexicon.longest[stems[start]], self.end) + 1):
            if senses := lexicon.senses_of(stems[start:end]):
                yield start, end, senses
        # `sent it home` is `sent home`.
        if start + 2 < self.end and self.tokens[start + 1].word in ("it", "them"):
            split = lexicon.senses_of((stems[start], stems[start + 2]))
            if decisions := [sense for sense in split if sense.symbol == "DECISION"]:
                yield start, start + 3, decisions

    def _weight(self, start: int, end: int, senses: Sequence[Sense]) -> float:
        general, token = self.lexicon.general, self.tokens[start]
        symbols = {sense.symbol for sense in senses}
        stems = tuple(token.stem for token in self.tokens[start:end])
        if token.word in general.signs:
            return general.signs[token.word][0]
        if end == start + 1 and self._neighbours.is_telling(start - self.start):
            return _TELLING
        if symbols <= {"IDLE", "MODEL", "THE", "A", "IT", "LIKEWISE"}:
            return 0
        if symbols & {"NOT", "NEVER", "CAN", "ALWAYS", "USUALLY", "HERE"}:
            return _LIGHT
        if symbols <= {"ITEMS", "STORY_ITEMS", "ONES", "CALLS", "SAID", "MODEL"}:
            return HARMLESS
        if self.lexicon.is_the_storys(stems) or (token.number and not token.word.isalpha()):
            return _TELLING
        if end - start > 1 and symbols <= _LOOSE_PHRASES and set(stems) <= general.filler:
            return HARMLESS
        if end - start > 1:
            return _LIGHT if symbols <= {*_SMALL_PHRASES, "AT_LEAST_ONE"} else _TELLING
        if token.word == "right" and end == self.end:
            return _FILLER
        if token.stem in general.filler:
            return _UNKNOWN if token.stem in general.light else _FILLER
        return _LIGHT if token.stem in general.light else _TELLING

    def _guesses(self, at: int, spans: Sequence[tuple[int, int, list[Sense]]]) -> list[Sense]:
        """What an unknown word may be. This also sets its weight."""
        token = self.tokens[at]
        if token.stem in self.lexicon.general.filler:
            return []
        self.weights[at], senses = guess(
            token.word,
            earlier=[each.word for each in self.tokens[self.start : at]],
            before={s.symbol for _, end, senses in spans if end == at for s in senses},
            after={s.symbol for start, _, senses in spans if start == at + 1 for s in senses},
            good_class=self.lexicon.good_class,
        )
        self.unknown.append(at)
        return senses


def _longest(
    phrases: Collection[tuple[str, ...]], words: Sequence[str], *, from_the_end: bool = False
) -> int:
    """The length of the longest phrase with which the words start or end, or 0."""
    for size in range(min(len(words), 8), 0, -1):
        if tuple(words[-size:] if from_the_end else words[:size]) in phrases:
            return size
    return 0
