"""Reads a choice between ways to move or compare: `It rises`, `More misses, and fewer alarms`."""

from collections.abc import Hashable, Iterator, Sequence

from tutor.understanding.lexicon import EVERYTHING
from tutor.understanding.options.choice import Choice, only
from tutor.understanding.options.clauses import Clause, clauses_of

Ways = frozenset[str]
Moves = dict[Hashable, Ways]
"""The ways that each metric or cell may go. None stands for what the question asks about."""

_UP, _DOWN, _SAME = frozenset({"up"}), frozenset({"down"}), frozenset({"same"})
_ANY = _UP | _DOWN | _SAME
_OF_A_CUE = {"either_way": _UP | _DOWN, "up": _UP, "down": _DOWN, "same": _SAME}
_OF_A_VALUE = {"up": _UP, "better": _UP, ">": _UP, "down": _DOWN, "worse": _DOWN, "<": _DOWN}
# With the classes as they are, more of these cells means fewer of those errors.
_ERROR_BESIDE = {"tp": "fn", "tn": "fp"}
_MOST_IDEAS = 5


class Directions:
    """The moves that each option states."""

    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self._has_a_yardstick = any(option.has("yardstick") for option in choice.options)
        self._options = [self._moves(clauses_of(option)) for option in choice.options]
        self._subjects = {subject for moves in self._options for subject in moves}

    @property
    def fits(self) -> bool:
        """Whether the options differ in their moves, and say little else."""
        distinct = {frozenset(moves.items()) for moves in self._options if moves}
        are_short = all(len(option.ideas) <= _MOST_IDEAS for option in self._choice.options)
        return are_short and len(distinct) == len(self._options)

    @property
    def allows_either_way(self) -> bool:
        return any(_UP | _DOWN in moves.values() for moves in self._options)

    def chosen(self, clauses: Sequence[Clause]) -> int | None:
        """The one option that agrees with every move that the clauses state."""
        said = self._moves([each for each in clauses if self._is_to_the_point(each)])
        said = said or self._figure_compared(clauses)
        if self._subjects == {None}:
            said = self._of_the_question(said)
        elif None in said and any("both" in each.line.words for each in clauses):
            said = dict.fromkeys(self._subjects, said[None])
        agreeing = {
            at: shared
            for at, moves in enumerate(self._options)
            if (shared := moves.keys() & said.keys())
            and all(said[each] and said[each] <= moves[each] for each in shared)
        }
        exact = [
            at
            for at, shared in agreeing.items()
            if all(said[each] == self._options[at][each] for each in shared)
        ]
        return only(exact or agreeing)

    def _is_to_the_point(self, clause: Clause) -> bool:
        """In `500 more is a lot` and `the threshold went up`, it is the story that moves.

        In `speed up`, it is nothing to do with the question.
        """
        line, prompt = clause.line, self._choice.prompt
        has_a_subject = clause.has("the_quantity") or line.names_the_subject
        if not (has_a_subject or self._has_a_yardstick) and self._choice.strays(clause):
            return False
        if line.having("THRESHOLD") and not self._choice.question.line.having("THRESHOLD"):
            return any(part.metrics or part.group for part in clause.split_at("and"))
        retold = {(a.stem, b.stem) for a, b in zip(prompt.tokens, prompt.tokens[1:], strict=False)}
        return not any(
            after.word in ("more", "fewer") and (token.stem, after.stem) in retold
            for token, after in zip(clause.tokens, clause.tokens[1:], strict=False)
        )

    def _of_the_question(self, said: Moves) -> Moves:
        """The move of the metric that is asked about, whether it is named or not."""
        choice = self._choice
        asked = [word.value for word in choice.question.metrics or choice.prompt.metrics]
        ways = next((said[subject] for subject in (*asked, None) if subject in said), None)
        return {} if ways is None else {None: ways}

    def _moves(self, clauses: Sequence[Clause]) -> Moves:
        moves: Moves = {}
        for part in (part for clause in clauses for part in _with_one_move(clause)):
            marks = _marks(part)
            if not marks:
                continue
            ways, subject = _ways(part, marks), self._subject(part)
            first = min(span.start for span, _ in marks)
            if self._has_a_yardstick and any(s.stop <= first for s in part.places_of("yardstick")):
                ways = _turned_round(ways)
            if subject in _ERROR_BESIDE:
                subject, ways = _ERROR_BESIDE[str(subject)], _turned_round(ways)
            moves[subject] = moves.get(subject, _ANY) & ways
        return moves

    def _subject(self, part: Clause) -> Hashable:
        if self._has_a_yardstick:
            return None
        compared = part.before_than
        # In `it is independent of prevalence`, the prevalence is not what stays.
        end = min((word.start for word in part.line.having("UNLINK")), default=len(part.tokens))
        if named := [word.value for word in compared.metrics if word.start < end]:
            return named[0]
        is_left_out = part.line.having("UNLINK") or (part.denials and part.has("changing"))
        cells = None if is_left_out else compared.group
        words = compared.line.having("TRUTH", "DECISION", "CELLS")
        is_guessed = all(word.start in compared.line.unknown for word in words)
        if cells is None or cells == EVERYTHING or is_guessed:
            return None
        return next(iter(cells)) if len(cells) == 1 else cells

    def _figure_compared(self, clauses: Sequence[Clause]) -> Moves:
        """How the prompt's figure compares with the learner's own for the yardstick."""
        shown = [t.number for t in self._choice.prompt.tokens if t.number and t.number.percent]
        own = [
            token.number
            for clause in clauses
            for token in clause.tokens
            if token.number and token.number.percent and clause.has("yardstick")
        ]
        if not (self._has_a_yardstick and len(shown) == len(own) == 1):
            return {}
        gap = shown[0].value - own[0].value
        if gap and abs(gap) < own[0].unit:
            return {}
        return {None: _UP if gap > 0 else _DOWN if gap < 0 else _SAME}


def _with_one_move(clause: Clause) -> Iterator[Clause]:
    """The parts of `more misses and fewer alarms`, with or without the `and`."""
    for part in clause.split_at("and"):
        counted = [at for at, t in enumerate(part.tokens) if t.word in ("more", "fewer", "less")]
        ends = [span.stop for span, _ in _marks(part)]
        if len(counted) == 2 and counted[1] < len(part.tokens) - 1:
            yield from (part.part(0, counted[1]), part.part(counted[1]))
        elif len(ends) == 2 and len(part.line.having("CELLS", "METRIC")) == 2:
            yield from (part.part(0, min(ends)), part.part(min(ends)))
        else:
            yield part


def _marks(part: Clause) -> list[tuple[range, Ways]]:
    """The phrases that give a direction. Of two that overlap, the longer counts."""
    found = [(span, ways) for cue, ways in _OF_A_CUE.items() for span in part.places_of(cue)]
    idle = part.places_of("no_move")
    for word in part.line.having("WAY", "COMPARE", "STRICTNESS", "STEADY", "UNLINK"):
        span = range(word.start, word.end)
        ways = _SAME if word.symbol in ("STEADY", "UNLINK") else _OF_A_VALUE.get(str(word.value))
        if ways and span not in idle:
            found.append((span, ways))
    if part.denials:
        found += [(span, _UP | _DOWN) for span in part.places_of("changing")]
    marks: list[tuple[range, Ways]] = []
    for span, ways in sorted(found, key=lambda mark: -len(mark[0])):
        if all(set(span).isdisjoint(other) for other, _ in marks):
            marks.append((span, ways))
    return marks


def _ways(part: Clause, marks: Sequence[tuple[range, Ways]]) -> Ways:
    """`rise or fall` allows both, `cannot rise` the other two, and `rises falls` none."""
    each = {ways for _, ways in marks}
    ways = frozenset().union(*each)
    if len(each) > 1 and not part.line.having("OR"):
        return frozenset()
    last = max(span.start for span, _ in marks)
    is_denied = any(at < last and all(at not in span for span, _ in marks) for at in part.denials)
    if is_denied and part.line.having("ALWAYS"):
        return _ANY
    return _ANY - ways if is_denied else ways


def _turned_round(ways: Ways) -> Ways:
    return frozenset({"up": "down", "down": "up"}.get(way, way) for way in ways)
