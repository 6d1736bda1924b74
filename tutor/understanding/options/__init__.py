"""Finds the options of a choice that a line puts in its own words.

The options' wording decides how a line is read: as a direction, a number, a name, a fraction or a
paraphrase. Nothing here looks at which option is right.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from tutor.questions.mark_choice import picked
from tutor.questions.step import Pick
from tutor.understanding.grammar.parsed_line import MAX_TOKENS
from tutor.understanding.line import Line
from tutor.understanding.meaning import Attempt, Meaning, Unclear
from tutor.understanding.options.by_cells import Fractions
from tutor.understanding.options.by_direction import Directions
from tutor.understanding.options.by_name import stances
from tutor.understanding.options.by_number import Numbers
from tutor.understanding.options.by_words import paraphrased
from tutor.understanding.options.choice import Choice, only
from tutor.understanding.options.clauses import Clause, clauses_of, joined
from tutor.understanding.options.several import options_listed
from tutor.understanding.situation import Situation
from tutor.wording.rich_text import plain_text

_LONGEST_TIMID_ANSWER = 7
_END_OF_AN_OPENING = re.compile(r"[,.;?] | but ")


def choice_in_own_words(line: Line, situation: Situation) -> Meaning | None:
    """The option that a line concludes with, or else a guess at one for the learner to confirm."""
    asked = situation.asked
    if not (asked and isinstance(pick := asked.answer, Pick)):
        return None
    if situation.is_quiz and (first := _option_before_a_remark(line, pick)):
        return Unclear((first,))
    if len(line.tokens) > MAX_TOKENS:
        return None
    reply = _Reply(line, Choice(asked.prompt, pick, situation), situation)
    if reply.chooses_nothing():
        return None
    if conclusion := reply.conclusion():
        return Attempt(conclusion)
    if pick.several:
        letters = ", ".join(ascii_lowercase[at] for at in sorted(reply.several()))
        return Unclear((Attempt(letters),)) if letters else None
    at = reply.one()
    return None if at is None else Unclear((as_an_attempt(pick, at),))


def _option_before_a_remark(line: Line, pick: Pick) -> Attempt | None:
    """The `b` of `b, can I change it later?`, which a quiz must not lose."""
    opening = _END_OF_AN_OPENING.split(line.text, maxsplit=1)[0]
    chosen = None if pick.several else picked(pick, opening)
    return as_an_attempt(pick, pick.options.index(chosen[0])) if chosen else None


def as_an_attempt(pick: Pick, at: int) -> Attempt:
    """The option at a place, with its letter and its text."""
    return Attempt(f"{ascii_lowercase[at]}) {plain_text(pick.options[at].text)}")


class _Reply:
    """One line at one choice."""

    def __init__(self, line: Line, choice: Choice, situation: Situation) -> None:
        self._line, self._choice = line, choice
        self._clauses = clauses_of(Clause(line.text, situation))
        self._directions = Directions(choice)

    def chooses_nothing(self) -> bool:
        """Whether it asks, objects, wavers, or talks of something else."""
        line, clauses = self._line, self._clauses
        if not line.words or not clauses or line.has("on_the_way"):
            return True
        if _asks(clauses[0]) or ("?" in line.text and any(map(_asks, clauses))):
            return True
        if self._spelt() is not None:
            return False
        main = [clause for clause in clauses if clause.role != "reason"]
        may_depend = self._directions.fits and self._directions.allows_either_way
        return (
            line.has("not_understanding")
            or any(clause.has("challenging") for clause in main)
            or (line.words[0] == "my" and not clauses[0].has("own_view"))
            or (len(clauses) == 1 and (line.words[0] == "but" or clauses[0].has("objecting")))
            or any(self._is_own(clause, "undecided", "aside") for clause in main)
            or (not may_depend and any(self._is_own(clause, "depending") for clause in main))
        )

    def conclusion(self) -> str | None:
        """The option in `it was flagged and that was wrong, so false positive`."""
        line = self._line
        ends = [span.stop for span in line.places_of("concluding") if line.start < span.start]
        is_denied = any(line.tokens[end - 2].word == "not" for end in ends)
        if is_denied or "not true" in " ".join(line.words):
            return None
        if not (ends and ends[-1] < line.end) or any(map(_asks, self._clauses)):
            return None
        text = line.text[line.tokens[ends[-1]].start : line.tokens[line.end - 1].end]
        return text if self._choice.spelt(text) else None

    def several(self) -> set[int]:
        return options_listed(self._clauses, self._choice)

    def one(self) -> int | None:
        """A conclusion counts before what is stated, and that before the reasons for it."""
        if (spelt := self._spelt()) is not None:
            return spelt
        stated = [c for c in self._clauses if c.role != "rejecting" and not _asks(c)]
        concluding = [clause for clause in stated if clause.role == "concluding"][-1:]
        main = [clause for clause in stated if clause.role != "reason"]
        ruled_out = self._ruled_out()
        for clauses in filter(None, dict.fromkeys(map(tuple, (concluding, main, stated)))):
            at = self._chosen_by(clauses)
            if at is not None and at not in ruled_out:
                return at if self._fits_the_verdict(at) else None
        left = set(range(len(self._choice.options))) - ruled_out
        return only(left) if ruled_out else self._approved()

    def _ruled_out(self) -> set[int]:
        """The `not` of `recall will not rise` gives a direction, and rules no option out."""
        main = [clause for clause in self._clauses if clause.role != "reason"]
        return set() if self._directions.fits else stances(main, self._choice)[1]

    def _spelt(self) -> int | None:
        """The option that a whole clause is: `Real, but tiny. The first one.`"""
        clauses, spelt = self._clauses, self._choice.spelt
        if any(clause.line.words in (["no"], ["not"], ["wait"]) for clause in clauses[1:]):
            return None
        main = (clause for clause in clauses if clause.role in ("plain", "concluding"))
        return only(at for clause in main for at in spelt(clause.text))

    def _chosen_by(self, clauses: Sequence[Clause]) -> int | None:
        choice = self._choice
        if (numbers := Numbers(choice)).fits:
            return numbers.chosen(clauses)
        placed = {at for clause in clauses if not clause.denials for at in choice.placed(clause)}
        if self._directions.fits:
            return only(placed) if placed else self._directions.chosen(clauses)
        fractions = Fractions(choice)
        if not placed and (described := fractions.described(joined(clauses))) is not None:
            return only(described)
        favoured, ruled_out = stances(clauses, choice)
        is_a_long_question = (
            "?" in self._line.text and len(self._line.words) > _LONGEST_TIMID_ANSWER
        )
        has_wording = not fractions.are_spelt_out and not (choice.are_names and choice.are_terms)
        if favoured or ruled_out or is_a_long_question or not has_wording:
            return only(favoured)
        return paraphrased(clauses, choice)

    def _is_own(self, clause: Clause, *cues: str) -> bool:
        """Whether a clause has a cue that no option has."""
        options = self._choice.options
        return any(clause.has(cue) and not any(o.has(cue) for o in options) for cue in cues)

    def _approved(self) -> int | None:
        """The option that `yes` stands for, where a line opens with `looks good to me`."""
        first = self._clauses[0]
        is_a_yes = range(len(first.tokens)) in first.places_of("approving")
        is_taken_back = "but" in self._line.words or any(c.denials for c in self._clauses)
        return only(self._choice.spelt("yes")) if is_a_yes and not is_taken_back else None

    def _fits_the_verdict(self, at: int) -> bool:
        """Where options open with `No`, a line that says no cannot mean one of the others."""
        noes = [option.line.words[:1] == ["no"] for option in self._choice.options]
        says_no = any(c.line.words in (["no"], ["nope"], ["nah"]) for c in self._clauses)
        return noes[at] or not (says_no and any(noes))


def _asks(clause: Clause) -> bool:
    """Whether it opens as a question does, other than to offer an answer: `is it the last one`."""
    start = 0 if clause.has_at("helping_verb", 0) else clause.line.start
    if offers := [span for span in clause.places_of("offering") if span.start in (0, start)]:
        is_about_a_claim = bool({"true", "as", "that"} & set(clause.line.words[offers[0].stop :]))
        is_an_option = clause.has("pointing") or not is_about_a_claim
        return not is_an_option or bool(clause.line.having("OR") and not clause.line.having("CAN"))
    is_a_tag = len(clause.line.words) <= 3 and clause.line.words[-1:] in (["it"], ["they"])
    is_inverted = clause.has_at("helping_verb", start) and (
        clause.has_at("subject", start + 1)
        or clause.has_at("only_asking", start)
        or any(word.start == start + 1 for word in clause.metrics)
    )
    is_a_denial = clause.line.words[1:2] == ["not"] and not clause.has_at("subject", start + 2)
    return clause.has_at("asking", start) or (is_inverted and not is_a_tag and not is_a_denial)
