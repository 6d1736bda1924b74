"""A weighted chart parser, which may skip words at a cost. It knows nothing of the subject.

Each word has a weight: what is lost if a reading leaves it out. The best reading loses least.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import accumulate, count

from msgspec import Struct, field

_READINGS_OF_A_SPAN = 4
_MOST_LOST_IN_A_PHRASE = 2.6
_MOST_PHRASES = 2500


class Rule(Struct, frozen=True):
    """That the symbols of `body`, in order, make a `head`."""

    head: str
    body: tuple[str, ...]
    action: str = ""
    """What makes the head's value from the body's. With none, it is the first of them."""
    arguments: tuple[int | str, ...] = ()
    """Texts to pass as they are, and places of the body's values. With no place, all follow."""
    cost: float = 0
    cost_of_a_stop: float = 0
    """What it costs on top to skip a comma or a full stop between its symbols."""


class Phrase(Struct, frozen=True, gc=False):
    """Words from `start` up to `end`, read as a symbol. A mere keyword has no value."""

    symbol: str
    value: Hashable
    start: int
    end: int
    gain: float
    """The weight of the words that it uses, less the costs of its rules."""
    used: int
    """A bit for each word that it uses."""


Act = Callable[[str, Sequence[Hashable]], Hashable]
"""Runs an action on its arguments. None means that the phrase makes no sense."""


class _Node(Struct):
    """A place in the tree of rule bodies: the rules that end here, and the ways on."""

    rules: list[Rule] = field(default_factory=list)
    onward: dict[str, "_Node"] = field(default_factory=dict)


class _Partial(Struct, frozen=True, gc=False):
    """The first symbols of some rules, waiting for the next."""

    node: _Node
    values: tuple[Hashable, ...]
    start: int
    end: int
    gain: float
    used: int


class Grammar:
    """Rules, arranged so that those with the same first symbols share their work."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._root = _Node()
        self._heads: set[str] = set()
        for rule in rules:
            node = self._root
            for symbol in rule.body:
                node = node.onward.setdefault(symbol, _Node())
            node.rules.append(rule)
            self._heads.add(rule.head)

    def parse(
        self, words: Sequence[Phrase], weights: Sequence[float], act: Act, stops: int
    ) -> list[Phrase]:
        """Every phrase that can be made of the words. `stops` has a bit for each comma or stop."""
        weight_up_to = [0.0, *accumulate(weights)]
        last_start = {word.symbol: word.start for word in sorted(words, key=lambda w: w.start)}
        last_start |= dict.fromkeys(self._heads, len(weights))
        waiting: dict[str, list[_Partial]] = defaultdict(list)
        found: list[Phrase] = []
        order = count()
        for end in sorted({word.end for word in words}):
            # Shorter and better phrases come first, so the first of each value is its best.
            agenda = sorted((-w.start, -w.gain, next(order), w) for w in words if w.end == end)
            values_seen: dict[tuple[str, int], list[Hashable]] = defaultdict(list)
            grown: list[_Partial] = []
            while agenda and len(found) < _MOST_PHRASES:
                phrase = heappop(agenda)[-1]
                seen = values_seen[phrase.symbol, phrase.start]
                if len(seen) >= _READINGS_OF_A_SPAN or phrase.value in seen:
                    continue
                seen.append(phrase.value)
                found.append(phrase)
                for partial in self._extended(phrase, waiting[phrase.symbol], weight_up_to):
                    grown.append(partial)
                    for rule in partial.node.rules:
                        if made := _completed(rule, partial, act, stops):
                            heappush(agenda, (-made.start, -made.gain, next(order), made))
            for partial in grown:
                for symbol in partial.node.onward:
                    if last_start.get(symbol, -1) >= end:
                        waiting[symbol].append(partial)
        return found

    def _extended(
        self, phrase: Phrase, waiting: list[_Partial], weight_up_to: list[float]
    ) -> list[_Partial]:
        """The rules that a phrase starts, and those that it carries on."""
        symbol, end = phrase.symbol, phrase.end
        values = () if phrase.value is None else (phrase.value,)
        least_gain = weight_up_to[end] - phrase.gain - _MOST_LOST_IN_A_PHRASE
        extended = [
            _Partial(
                before.node.onward[symbol],
                before.values + values,
                before.start,
                end,
                before.gain + phrase.gain,
                before.used | phrase.used,
            )
            for before in waiting
            if before.end <= phrase.start and before.gain + weight_up_to[before.start] >= least_gain
        ]
        if first := self._root.onward.get(symbol):
            extended.append(_Partial(first, values, phrase.start, end, phrase.gain, phrase.used))
        return extended


def _completed(rule: Rule, partial: _Partial, act: Act, stops: int) -> Phrase | None:
    arguments: Sequence[Hashable] = partial.values
    if any(isinstance(argument, int) for argument in rule.arguments):
        arguments = [partial.values[a] if isinstance(a, int) else a for a in rule.arguments]
    elif rule.arguments:
        arguments = (*rule.arguments, *arguments)
    if not rule.action:
        value = arguments[0] if arguments else None
    elif (value := act(rule.action, arguments)) is None:
        return None
    gain = partial.gain - rule.cost
    if len(rule.body) > 1 and stops & ~partial.used & (1 << partial.end) - (1 << partial.start):
        gain -= rule.cost_of_a_stop
    return Phrase(rule.head, value, partial.start, partial.end, gain, partial.used)
