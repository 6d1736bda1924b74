"""Finds the option that shares most words with a line, where the options are sentences."""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction

from tutor.understanding.options.choice import Choice
from tutor.understanding.options.clauses import Clause, clauses_of

# Words with these senses match whatever their spelling: `goes up` and `rises`.
_MATCHED_BY_SENSE = ("WAY", "STEADY", "TRUTH", "DECISION", "STRICTNESS")
_ONE_WAY = {"better": "up", "worse": "down"}
# How much of an option a line must say, and how far ahead of the next that must put it.
_LEAST_SAID, _LEAST_LEAD = 0.25, 0.12
_WORTH_OF_A_NUMBER = 2
# A word of the prompt may only be retelling it.
_WORTH_OF_AN_ECHO = 0.5


def paraphrased(clauses: Sequence[Clause], choice: Choice) -> int | None:
    """The option that the clauses say much of, and clearly more than of any other."""
    said = _ideas(clauses)
    options = [_ideas(clauses_of(option)) for option in choice.options]
    holders = Counter(each for ideas in options for each in ideas.items())
    shares, matches = [], []
    for ideas in options:
        weights = {i: _worth(i, choice) / holders[i, denied] for i, denied in ideas.items()}
        telling = [i for i in ideas if i in said and holders[i, ideas[i]] < len(options)]
        agreeing = [idea for idea in telling if said[idea] == ideas[idea]]
        worth = sum(weights[idea] if idea in agreeing else -weights[idea] / 2 for idea in telling)
        shares.append(worth / (sum(weights.values()) or 1))
        matches.append(len(agreeing))
    best, *others = sorted(range(len(shares)), key=lambda at: -shares[at])
    lead = shares[best] - max((shares[at] for at in others), default=0)
    strays = sum(choice.strays(clause) for clause in clauses if clause.role != "reason")
    is_clear = shares[best] >= _LEAST_SAID and lead >= _LEAST_LEAD and strays <= matches[best]
    is_by_chance = matches[best] == 1 and any(said.values()) and len(clauses[0].ideas) > 1
    return best if is_clear and not is_by_chance else None


def _worth(idea: Hashable, choice: Choice) -> float:
    if idea in choice.prompt.ideas:
        return _WORTH_OF_AN_ECHO
    return _WORTH_OF_A_NUMBER if isinstance(idea, Fraction) else 1


def _ideas(clauses: Sequence[Clause]) -> dict[Hashable, bool]:
    """What the clauses speak of, and whether each thing is denied."""
    found: dict[Hashable, bool] = {}
    for clause in clauses:
        line, places = clause.line, dict(clause.ideas)
        for word in line.having(*_MATCHED_BY_SENSE):
            if word.start not in line.unknown:
                places[word.symbol, _ONE_WAY.get(str(word.value), word.value)] = word.start
        for idea, at in places.items():
            found.setdefault(idea, any(denial < at for denial in clause.denials))
    return found
