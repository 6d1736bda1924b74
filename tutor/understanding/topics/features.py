"""What the matcher sees in a line: stems, pairs of them, synonyms, names and cues."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from zlib import crc32

import numpy as np

from tutor.bank.model import Topic
from tutor.understanding.topics.index import Seen, Vector
from tutor.understanding.topics.phrases import Phrases, Stems, stems_of
from tutor.understanding.topics.topic_words import topic_words

# A topic, and the sides of one of its cues. A line must hold something from each side.
_Cue = tuple[str, tuple[frozenset[str], ...]]

# Weights beside that of a single word.
_PAIR = 0.5
_MINOR = 0.8
# Stands between lines, and its code is 0.
_GAP = ""


class Features:
    """Turns lines into numbered features for the index, and finds the cues that they meet."""

    def __init__(self, topics: Mapping[str, Topic], names: Phrases[tuple[str, int]]) -> None:
        self._names = names
        self._filler = frozenset(stems_of(topic_words().filler))
        self._filler_codes = [*map(_code, self._filler)]
        sets = [words.split(",") for words in topic_words().alike]
        self._alike = Phrases((phrase, f"~{alike[0]}") for alike in sets for phrase in alike)
        self._cues_by_first_side: dict[str, list[_Cue]] = defaultdict(list)
        for id, topic in topics.items():
            for written in topic.cues:
                sides = [frozenset(map(self._key, side.split("|"))) for side in written.split("+")]
                for key in sides[0]:
                    self._cues_by_first_side[key].append((id, tuple(sides)))

    def of(self, lines: Sequence[Stems], *, keeps_numbers: bool = False) -> Seen:
        """The features of some lines. Unless numbers are kept, they stand for their rough size.

        Filler counts too: `is it called` and `how do i` say what kind of question it is.
        All lines are taken in one stream, since a loop over thousands would be the slowest part.
        """
        stream = tuple(chain(*((_GAP, *stems) for stems in lines), [_GAP]))
        codes = {stem: _code(stem if keeps_numbers else _sized(stem)) for stem in set(stream)}
        words = np.fromiter(map(codes.__getitem__, stream), np.int64, len(stream))
        rows = (words == 0).cumsum() - 1
        is_filler = np.isin(words, self._filler_codes)
        is_word, content = words != 0, np.flatnonzero(~is_filler & (words != 0))
        together = rows[content[:-1]] == rows[content[1:]]
        first, second = content[:-1][together], content[1:][together]
        marks = self._marks(stream)
        kinds = (
            (rows[is_word], words[is_word], np.where(is_filler[is_word], _MINOR, 1)),
            (rows[:-1], _paired(words[:-1], words[1:]), _PAIR),
            (rows[first], _paired(words[first], words[second]), _PAIR),
            (
                rows[[at for _, at in marks]],
                np.array([_code(m) for m, _ in marks], np.int64),
                _MINOR,
            ),
        )
        parts = zip(*(np.broadcast_arrays(*kind) for kind in kinds), strict=True)
        return Seen(*map(np.concatenate, parts))

    def _content(self, stems: Stems) -> list[str]:
        return [_sized(stem) for stem in stems if stem not in self._filler]

    def marks(self, stems: Stems) -> list[str]:
        """The topics that the line names, as `@recall`, and its sets of synonyms, as `~high`."""
        return [mark for mark, _ in self._marks(stems)]

    def synonym_sets(self, stems: Stems) -> list[str]:
        return [mark for mark, _, _ in self._alike.spans(stems)]

    def cued(self, stems: Stems) -> dict[str, float]:
        """The strength of each topic's cues in the line.

        A cue with more sides says more. A topic's weaker cues count for less than its best.
        """
        content = self._content(stems)
        runs = (content[at : at + size] for at in range(len(content)) for size in (1, 2, 3))
        present = {*map(" ".join, runs), *self.marks(stems)}
        met: dict[str, list[int]] = defaultdict(list)
        for id, sides in {cue for key in present for cue in self._cues_by_first_side.get(key, ())}:
            if not any(map(present.isdisjoint, sides)):
                met[id].append(len(sides))
        return {
            id: 1 + 0.25 * (max(sizes) - 1) + 0.4 * min(len(sizes) - 1, 2)
            for id, sizes in met.items()
        }

    def _marks(self, stems: Stems) -> list[tuple[str, int]]:
        names = [(f"@{id}", at) for (id, _), at, _ in self._names.spans(stems)]
        return names + [(mark, at) for mark, at, _ in self._alike.spans(stems)]

    def _key(self, written: str) -> str:
        written = written.strip()
        is_mark = written.startswith(("~", "@"))
        return written if is_mark else " ".join(self._content(stems_of(written)))


@lru_cache(maxsize=16384)
def _code(word: str) -> int:
    """A number for any word, known or not. Two of them fit in 64 bits."""
    return crc32(word.encode()) >> 1


def _paired(first: Vector, second: Vector) -> Vector:
    """Below 0, so that no pair has a word's code."""
    codes: Vector = ~(first << 31 | second)
    return codes


@lru_cache(maxsize=16384)
def _sized(word: str) -> str:
    """Only a few numbers say anything about the topic. The rest stand for their rough size."""
    if not "0" <= word[:1] <= "9":
        return word
    share = float(word.rstrip("%")) / (100 if word.endswith("%") else 1)
    if share in (0, 0.5, 1, 2):
        return f"{share:g}"
    return "777" if share > 1 else "0.99" if share >= 0.94 else "0.01" if share < 0.11 else "0.7"
