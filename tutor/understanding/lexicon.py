"""What each word and phrase can mean, in general and in one story."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import astuple
from rapidfuzz.distance import Prefix

from tutor.bank.bank import Bank
from tutor.engine.matrix import CELLS
from tutor.engine.shapes import Cells
from tutor.understanding.language import language_file, phrases_in
from tutor.understanding.topics.phrases import Stems, stem
from tutor.wording.spelling import words_of
from tutor.wording.words import Words

POSITIVES: Cells = frozenset({"tp", "fn"})
NEGATIVES: Cells = frozenset({"fp", "tn"})
FLAGGED: Cells = frozenset({"tp", "fp"})
CLEARED: Cells = frozenset({"fn", "tn"})
EVERYTHING: Cells = frozenset(CELLS)
Synonyms = tuple[tuple[str, str], ...]
"""A story's other words, each after the field of `Words` that it can stand for."""

_SHORTEST_FAMILY = 5
_DENYING_PREFIXES = ("non", "un", "in", "im", "ir", "il", "dis")
_PART_OF_A_PHRASE = 0.15
# Without these endings, `useful` would be `use`, and `acceptable` would be `accepted`.
_OF_ANOTHER_WORD = ("ful", "able")


class Sense(Struct, frozen=True):
    """One thing that a phrase can mean: a symbol of the grammar, with its value."""

    symbol: str
    value: Hashable = None
    cost: float = 0

    @classmethod
    def parsed(cls, key: str) -> "Sense":
        """From `SYMBOL value @cost`, of which only the symbol is needed."""
        written, _, cost = key.partition("@")
        symbol, *value = written.split()
        return cls(symbol, value[0] if value else None, float(cost or 0))


class _WordsFile(Struct):
    spellings: dict[str, str]
    irregular: dict[str, str]
    openings: str
    closings: str
    filler: str
    light: str
    spelt_rightly: str
    cues: dict[str, str]
    signs: dict[str, list[float | str]]
    symbols: dict[str, str]


class Lexicon:
    """The words that mean the same in every story."""

    def __init__(self) -> None:
        file = language_file("words", _WordsFile)
        self.spellings = {word: full.split() for word, full in file.spellings.items()}
        self._irregular = file.irregular
        self.openings = {tuple(phrase.split()) for phrase in phrases_in(file.openings)}
        self.closings = {tuple(phrase.split()) for phrase in phrases_in(file.closings)}
        self.filler = frozenset(self.stems(file.filler))
        self.light = frozenset(self.stems(file.light))
        self.spelt_rightly = frozenset(self.stems(file.spelt_rightly))
        self.cues: dict[tuple[str, ...], list[str]] = defaultdict(list)
        """The cues that each phrase is listed under."""
        for name, written in file.cues.items():
            for stems in dict.fromkeys(map(self.stems, phrases_in(written))):
                self.cues[stems].append(name)
        self.signs = {
            sign: (float(weight), [Sense.parsed(str(key)) for key in keys])
            for sign, (weight, *keys) in file.signs.items()
        }
        self.senses: dict[Stems, list[Sense]] = defaultdict(list)
        spelt = [file.filler, file.light, file.openings, file.closings, *file.symbols.values()]
        self.words = list(dict.fromkeys(words_of(" ".join(spelt))))
        """As they are spelt, for mending typos."""
        for key, written in file.symbols.items():
            sense = Sense.parsed(key)
            for stems in dict.fromkeys(map(self.stems, phrases_in(written))):
                self.senses[stems].append(sense)

    def stem(self, word: str) -> str:
        found, singular = stem(self._irregular.get(word, word)), word.removesuffix("s")
        is_an_adverb = word.endswith("ly") and not found.endswith("li")
        return singular if is_an_adverb or singular.endswith(_OF_ANOTHER_WORD) else found

    def stems(self, text: str) -> Stems:
        return tuple(map(self.stem, words_of(text)))

    def symbols_of(self, text: str) -> set[str]:
        return {sense.symbol for sense in self.senses.get(self.stems(text), ())}


@cache
def lexicon() -> Lexicon:
    return Lexicon()


class StoryLexicon:
    """The general words as they apply to one story, with the story's own and a bank's metrics."""

    def __init__(self, words: Words, synonyms: Synonyms, metric_names: Mapping[str, str]) -> None:
        self.general = lexicon()
        self._own: dict[Stems, list[Sense]] = defaultdict(list)
        self._roots: dict[str, Sense] = {}
        self.words = list(
            words_of(" ".join([*metric_names, *astuple(words), *(name for _, name in synonyms)]))
        )
        wanted = _is_positive_wanted(words)
        self.good_class = POSITIVES if wanted else NEGATIVES
        passed = FLAGGED if _is_passing_positive(words, by_default=wanted) else CLEARED
        self._resolved = {
            "GOOD": ("TRUTH", self.good_class),
            "BAD": ("TRUTH", EVERYTHING - self.good_class),
            "FLAG": ("DECISION", FLAGGED),
            "CLEAR": ("DECISION", CLEARED),
            "PASS": ("DECISION", passed),
            "STOP": ("DECISION", EVERYTHING - passed),
        }
        for name, id in metric_names.items():
            self._own[self.general.stems(name)] = [Sense("METRIC", id)]
        self._add_story(words, synonyms)
        self.longest: dict[str, int] = defaultdict(int)
        """The length of the longest phrase that starts with each stem."""
        for stems in filter(None, (*self._own, *self.general.senses)):
            self.longest[stems[0]] = max(self.longest[stems[0]], len(stems))
        self.stems = {stem for stems in (*self._own, *self.general.senses) for stem in stems}
        self.stems |= self.general.filler | self.general.light | self.general.spelt_rightly
        self.stems |= {stem for stems in self.general.cues for stem in stems}

    def senses_of(self, stems: Stems) -> list[Sense]:
        """A story's own use of a word replaces its general use as a class or a decision."""
        own = self._own.get(stems, [])
        general = [self._resolve(sense) for sense in self.general.senses.get(stems, ())]
        if any(sense.symbol == "METRIC" for sense in own):
            general = [s for s in general if s.symbol in ("METRIC", "PREVALENCE")]
        if any(sense.symbol in ("TRUTH", "DECISION") and not sense.cost for sense in own):
            general = [s for s in general if s.symbol not in ("TRUTH", "DECISION", "CELLS", "SAID")]
        return own + general

    def story_senses(self, stems: Stems) -> list[Sense]:
        """What a phrase means as one of the story's own."""
        return [sense for sense in self._own.get(stems, ()) if sense.symbol != "METRIC"]

    def is_the_storys(self, stems: Stems) -> bool:
        return stems in self._own

    def family_of(self, word: str) -> Sense | None:
        """The sense of a word that is built on one of the story's: `suspensions`, `unbruised`."""
        for root, sense in self._roots.items():
            shared = Prefix.similarity(root, word)
            if shared >= max(min(_SHORTEST_FAMILY, len(root)), len(root) - 2, 3):
                return sense
        for prefix in _DENYING_PREFIXES:
            rest = (self.general.stem(word.removeprefix(prefix)),)
            for sense in self.senses_of(rest) if word.startswith(prefix) else ():
                if sense.symbol in ("TRUTH", "DECISION") and isinstance(sense.value, frozenset):
                    return Sense(sense.symbol, EVERYTHING - sense.value, sense.cost)
        return None

    def _resolve(self, sense: Sense) -> Sense:
        if sense.symbol in self._resolved:
            return Sense(*self._resolved[sense.symbol], sense.cost)
        if sense.symbol == "CELLS":
            return Sense("CELLS", frozenset(str(sense.value).split("+")), sense.cost)
        return sense

    def _add_story(self, words: Words, synonyms: Synonyms) -> None:
        roles = {
            "positive": Sense("TRUTH", POSITIVES),
            "negative": Sense("TRUTH", NEGATIVES),
            "flagged": Sense("DECISION", FLAGGED),
            "cleared": Sense("DECISION", CLEARED),
            "items": Sense("STORY_ITEMS"),
            "model": Sense("MODEL"),
        }
        parts: dict[str, set[Sense]] = defaultdict(set)
        for role, sense in roles.items():
            for name in (getattr(words, role), *(name for of, name in synonyms if of == role)):
                if name == getattr(Words(), role):
                    continue
                stems = self.general.stems(name)
                self._own[stems].append(sense)
                for part in self._telling_parts(stems):
                    parts[part].add(sense)
        for part, (sense, *others) in parts.items():
            if others:
                continue
            if (part,) not in self._own:
                self._own[part,].append(Sense(sense.symbol, sense.value, _PART_OF_A_PHRASE))
            if sense.value:
                self._roots[part] = sense

    def _telling_parts(self, stems: Stems) -> Iterator[str]:
        """The words that stand for a phrase when it is split, as `send` does in `send it home`."""
        for at, part in enumerate(stems):
            is_small = part in self.general.filler or part in self.general.light
            if "not" not in stems and "non" not in stems and (at == 0 or not is_small):
                yield part


def _is_positive_wanted(words: Words) -> bool:
    """Whether the positive class is the good one, as in hiring, and not the bad one."""
    good = _leaning(words.positive, "GOOD", "BAD") - _leaning(words.negative, "GOOD", "BAD")
    return 2 * good + _passing(words) > 0


def _is_passing_positive(words: Words, *, by_default: bool) -> bool:
    """Whether the model's positive decision lets a case in, and does not keep it out."""
    passing = _passing(words)
    return passing > 0 if passing else by_default


def _passing(words: Words) -> int:
    return _leaning(words.flagged, "PASS", "STOP") - _leaning(words.cleared, "PASS", "STOP")


def _leaning(text: str, towards: str, away: str) -> int:
    symbols = lexicon().symbols_of(text)
    return int(towards in symbols) - int(away in symbols)


@lru_cache(maxsize=64)
def story_lexicon(bank: Bank, words: Words, synonyms: Synonyms = ()) -> StoryLexicon:
    names = {
        name: id
        for id, metric in bank.metrics.items()
        for name in (id, metric.name, *bank.skills[id].aliases)
        if id not in (*CELLS, "total")
    }
    return StoryLexicon(words, synonyms, names)
