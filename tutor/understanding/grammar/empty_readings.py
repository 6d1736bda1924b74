"""Spots readings that fit a line's words, but that nobody would mean."""

from collections.abc import Iterator

from tutor.engine.claims import Claim
from tutor.engine.formula import Formula, Number, Operation
from tutor.engine.matrix import CELLS
from tutor.understanding.grammar.asides import parts_of
from tutor.understanding.grammar.parsed_line import Reading
from tutor.understanding.grammar.quantities import groups_counting
from tutor.understanding.grammar.sentences import equations_of
from tutor.understanding.lexicon import EVERYTHING
from tutor.understanding.line import Line
from tutor.understanding.meaning import Claims, Equation, Meaning, ProposedMethod
from tutor.understanding.situation import Situation

_LONGEST_LIST = 30
_LEADING_IN = ("just", "now", "but", "and")
_POINTING = (["it"], ["that"], ["this"])
_ARITHMETIC = (
    *("PLUS", "ADD", "ADDED", "MINUS", "TAKE", "TIMES", "MULTIPLY", "SCALE", "ROOT", "AVERAGE"),
    *("OVER", "OUT_OF", "SLASH", "DIVIDE", "VERSUS", "EXTREME", "BETWEEN", "SIDE"),
)
_NAMING = ("TRUTH", "DECISION", "CELLS", "TOTAL", "ALL", "PLACE", "POLAR", "REAL", "SIDE", "METRIC")
_BEFORE_A_NAME = ("is", "was", "does", "did", "to", "in", "on", "for", "about", "and", "count")


def states_nothing(reading: Reading, line: Line, situation: Situation) -> bool:
    """Whether the words that a statement was made from are there for another purpose."""
    return (
        _is_beyond_one_matrix(line)
        or _names_one_of_a_list(line)
        or _is_about_other_layouts(reading, line)
        or _is_in_a_request(reading, line)
        or _lacks_its_condition(reading, line)
        or _counts_nothing_named(reading, line, situation)
    )


def _is_beyond_one_matrix(line: Line) -> bool:
    """Whether it speaks of such as AUC or a macro average, which four counts do not settle."""
    own = (word for word in line.senses if word.symbol == "METRIC" or line.is_the_storys(word))
    known = {at for word in own for at in range(word.start, word.end)}
    return any(span.start not in known for span in line.places_of("beyond_one_matrix"))


def _is_about_other_layouts(reading: Reading, line: Line) -> bool:
    """As in `false positives are always top right`, which the matrix on show does not settle."""
    return line.has("other_tools") and reading.uses(word.start for word in line.having("PLACE"))


def _is_in_a_request(reading: Reading, line: Line) -> bool:
    """As in `please put precision and recall side by side`."""
    if "whether" in line.words:
        return False
    requests = [span.start for span in line.places_of("requesting")]
    for part in filter(reading.uses, parts_of(line)):
        tokens = ((at, line.tokens[at]) for at in part)
        first = next((at for at, t in tokens if not (t.is_sign or t.word in _LEADING_IN)), None)
        if first in requests:
            return True
    return False


def _lacks_its_condition(reading: Reading, line: Line) -> bool:
    """Whether the line opens with an `if`, and what it supposes is left out or taken as a fact."""
    if not line.starts_with("supposing"):
        return False
    if isinstance(reading.meaning, Claims):
        return not any(worded.when for worded in reading.meaning.each)
    # `if I add them I get 80` supposes nothing.
    supposed, *later = parts_of(line)
    is_all_supposed = reading.uses(supposed) and not any(map(reading.uses, later))
    is_open = bool(later or line.having("WHAT_IF")) and "i" not in line.words[1:2]
    return bool(equations_of(reading.meaning)) and is_all_supposed and is_open


def _counts_nothing_named(reading: Reading, line: Line, situation: Situation) -> bool:
    """As in `my answer is more than 1`, or `we have 31 tomatoes`."""
    if isinstance(reading.meaning, Claims):
        claims = [worded.claim for worded in reading.meaning.each]
        is_of_a_size = all(
            set(claim.conclusion.names()) <= {*CELLS, "total"}
            and _has_a_number(claim)
            and not (claim.premise or claim.change)
            for claim in claims
        )
        names_a_cell = reading.uses(word.start for word in line.having("CELLS", "PLACE"))
        return is_of_a_size and not (line.names_the_subject or names_a_cell)
    sides = [side for each in equations_of(reading.meaning) for side in (each.left, each.right)]
    if sides and line.has("cells_unnamed"):
        return True
    is_on_show = any(s.figure and groups_counting(s.figure.value, situation.counts) for s in sides)
    if is_on_show or not any(side.cells for side in sides):
        return False
    return not reading.uses(_naming_words(line))


def _has_a_number(claim: Claim) -> bool:
    return any(isinstance(node, Number) for node in claim.conclusion.walk())


def _naming_words(line: Line) -> Iterator[int]:
    for word in line.senses:
        if word.start not in line.unknown and (word.symbol in _NAMING or line.is_the_storys(word)):
            yield word.start


def _names_one_of_a_list(line: Line) -> bool:
    """Whether a number is only a name, as in `essay 5` or `lesson 10`."""
    nouns = {word.start for word in line.having("STORY_ITEMS", "ITEMS")}
    nouns -= {word.start for word in line.having("TRUTH", "DECISION", "CELLS", "SAID", "CALLS")}
    nouns |= {line.start} & {*line.unknown}
    nouns |= {span.start for span in line.places_of("numbered")}
    for at in nouns - {len(line.tokens) - 1}:
        noun, name = line.tokens[at], line.tokens[at + 1]
        before = line.tokens[at - 1] if at > line.start else None
        is_bare = not before or before.is_sign or before.word in _BEFORE_A_NAME
        if is_bare and name.word.isdecimal() and not noun.word.endswith("s"):
            return int(name.word) <= _LONGEST_LIST
    return False


def is_empty_reading(meaning: Meaning, line: Line, situation: Situation) -> bool:
    """Whether it is such as a claim about numbers alone, or a list that is read as a sum."""
    if len(line.numbers) == 1 and _names_one_of_a_list(line):
        return True
    names_them_all = bool(line.having("ALL", "TOTAL"))
    if isinstance(meaning, Claims):
        claims = [worded.claim for worded in meaning.each]
        is_bare = not any(claim.premise or claim.change for claim in claims)
        names = {name for claim in claims for name in claim.conclusion.names()}
        is_a_size = not (names_them_all or any(map(_has_a_number, claims)))
        is_of_any_cases = is_a_size and "total" in names and names <= {*CELLS, "total"}
        is_of_numbers = is_bare and (names <= {"total"} or is_of_any_cases)
        # `is that recall over precision?` divides, and does not compare.
        offers_a_formula = line.words[:1] == ["is"] and line.words[1:2] in _POINTING
        # In `would they be equal if you did that`, the premise lies outside the line.
        lacks_its_premise = "if" in line.words[-5:] and line.words[-1:] in _POINTING
        return is_of_numbers or lacks_its_premise or (offers_a_formula and "over" in line.words)
    if isinstance(meaning, Equation):
        # In `is the dead row the one I want?`, `one` is not every case.
        groups = (meaning.left.cells, meaning.right.cells)
        is_all_named = names_them_all and groups[0] != groups[1]
        is_of_any_cases = EVERYTHING in groups and None not in groups and not is_all_named
        return is_of_any_cases or (any(groups) and _asks_about_a_counted_group(line))
    if not isinstance(meaning, ProposedMethod):
        return False
    # `do I need precision and recall first?`
    joins_metrics = len(set(meaning.formula.names()) - set(CELLS)) > 1
    is_a_list = joins_metrics and not line.having(*_ARITHMETIC)
    match meaning.formula:
        case Operation("+", left, right) if left == right and not line.having("PLUS"):
            return True
    return is_a_list or _is_a_group_over_its_count(meaning.formula, situation)


def _asks_about_a_counted_group(line: Line) -> bool:
    """As in `do the 58 misses come into it?`, which takes the count for granted."""
    opening = line.tokens[line.start : line.start + 3]
    is_asked = [token.word for token in opening[:2]] in (["do", "the"], ["does", "the"])
    groups = line.having("TRUTH", "DECISION", "CELLS", "STORY_ITEMS", "POLAR")
    return is_asked and bool(opening[-1].number) and any(w.start == line.start + 3 for w in groups)


def _is_a_group_over_its_count(formula: Formula, situation: Situation) -> bool:
    """As in `the genuine ones are the negatives, so I divide by 4,825`."""
    if not (isinstance(formula, Operation) and formula.symbol == "/"):
        return False
    top, bottom = frozenset(formula.left.names()), formula.right
    return isinstance(bottom, Number) and top in groups_counting(bottom.value, situation.counts)
