"""Fits `content/language/weights.yaml` to labelled lines.

Run it after changing the grammar, a sign or the common questions.

The lines in `lines/` are model-written and model-labelled. Each is typed `at` a lesson (its id, a
seed and a number of turns) or at a story (its id and a metric). The phrasings of the common
questions and of the topics serve as lines that neither answer nor state anything.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from copy import copy
from functools import cache
from pathlib import Path
from random import Random

import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from tutor.bank.built_in import FOLDER
from tutor.bank.load import load_bank
from tutor.dialogue.situations import situation_of
from tutor.dialogue.turn import Turn
from tutor.engine.matrix import Matrix
from tutor.frozen import replace
from tutor.questions.mark_step import judge
from tutor.questions.recipe import Recipe
from tutor.quiz.closing import no_archive
from tutor.quiz.rules import NO_RULES
from tutor.understanding.common_questions import entries_in, files_of_entries
from tutor.understanding.grammar.checking import check
from tutor.understanding.grammar.statements import StatementReader, line_of
from tutor.understanding.learned import weights
from tutor.understanding.learned.offered_answer import OfferedAnswer
from tutor.understanding.learned.signs import LineSigns
from tutor.understanding.learned.stated import signs_of_statement
from tutor.understanding.meaning import Statement

HERE = Path(__file__).parent
sys.path.append(str(HERE.parent / "tests" / "helpers"))
from banks import course  # noqa: E402
from talking import Chat  # noqa: E402

HEADER = "# Written by tools/fit_weights.py. Each sign adds its weight to the log odds.\n"
FEWEST_SIGHTINGS, LEAST_WEIGHT, INVERSE_PENALTY = 4, 0.05, 1.5
# Words are many and each is seldom seen, so their weights are held nearer to 0 than the rest.
SCALE_OF_A_WORD = 0.45
NO_WORD = re.compile(
    r" over [\d.]+$|: \w+$|^(?:verdict|method|leaves a|uses an|has|cue|opens with) "
)
# A phrasing was written for another end, and now and then does state something.
WORTH_OF_A_PHRASING = 0.12


def situation(chat):
    return situation_of(Turn(chat.bank, chat.state, chat.knowledge, chat.now, NO_RULES, no_archive))


@cache
def screens_of(lesson, seed):
    """The situation after each turn of a lesson that is answered rightly."""
    chat, screens = Chat(f"learn {lesson}", seed=seed), []
    while getattr(chat.state.mode, "lesson", None) == lesson:
        screens.append(situation(copy(chat)))
        chat.get_right()
    return screens


@cache
def stories():
    return load_bank(HERE / "lines" / "stories")


@cache
def place(at):
    name, *rest = at.split()
    if len(rest) == 2:
        return screens_of(name, int(rest[0]))[int(rest[1])]
    counts = yaml.safe_load((HERE / "lines" / "stories" / f"{name}.yaml").read_text())["counts"]
    recipe = Recipe(
        kind="metric", scenario=name, skill=rest[0], counts=Matrix(**counts), seed=1, taught=True
    )
    return situation(Chat(recipe, bank=stories()))


def labelled_lines():
    """Each row with its situation and its worth."""
    for path in sorted((HERE / "lines").glob("*.jsonl")):
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            yield row, place(row["at"]), 1
    rng, lessons = Random(0), list(course().lessons)
    anywhere = [screen for lesson in lessons for screen in screens_of(lesson, 1) if screen.asked]
    for name in sorted(files_of_entries()):
        screens = screens_of(name, 1) if name in lessons else anywhere
        for entry in entries_in(name):
            fitting = [s for s in screens if s.asked and (not entry.at or entry.at & s.places)]
            for text in entry.asked.splitlines() if fitting else ():
                yield {"line": text, "purpose": "other"}, rng.choice(fitting), WORTH_OF_A_PHRASING
    rates = [screen for screen in anywhere if screen.target and screen.target.is_rate]
    numeric = [rates, rates, [screen for screen in anywhere if screen.target]]
    for topic in course().topics.values():
        for text in topic.phrasings:
            for screens in numeric if re.search(r"\d", text) else [anywhere]:
                yield {"line": text, "purpose": "other"}, rng.choice(screens), WORTH_OF_A_PHRASING


def read(text, here):
    line = line_of(text, here)
    return LineSigns(line, here), StatementReader(line, here)


def which_number(row, here):
    """Only a line that is right, or that says what it gives, tells which number is meant."""
    if row["purpose"] != "answer" or not (row["right"] or "given" in row):
        return
    candidates = OfferedAnswer(*read(row["line"], here), here).candidates
    given = (
        OfferedAnswer(*read(row.get("given", ""), here), here).candidates if "given" in row else []
    )
    meant = [
        judge(here.asked, each.text).verdict == "correct"
        if row["right"]
        else bool(given) and each.agrees_with(given[-1])
        for each in candidates
    ]
    if any(meant):
        yield from zip((each.signs for each in candidates), meant, strict=True)


def is_an_answer(row, here):
    """Each line is also seen as in a quiz, where the verdict is hidden."""
    if here.target and (signs := read(row["line"], here))[0].line.tokens:
        for seen in (here, replace(here, is_quiz=True)):
            offered = OfferedAnswer(*signs, seen)
            if offered.text:
                yield list(offered.signs()), row["purpose"] == "answer"


def is_a_statement(row, here):
    """A reading that gets the wrong yes or no is a misreading."""
    signs, reader = read(row["line"], here)
    reading = reader.likeliest
    if not (reading and isinstance(reading.meaning, Statement)) or reader.is_open_question():
        return
    holds = check(reading.meaning, here).holds
    is_read_rightly = row["purpose"] == "statement" and holds == row["right"]
    # A question such as `is the 58 used in recall?` may be labelled `other`, and yet want a no.
    is_clean = reading.doubt < 0.25 and reading.evidence > 0.8 * sum(signs.line.weights)
    is_unlabelled = (
        row["purpose"] == "other" and is_clean and signs.line.having("METRIC", "SIDE", "LINK")
    )
    if not is_unlabelled:
        yield list(signs_of_statement(signs, reading, here)), is_read_rightly


def fitted(examples):
    """The weights of a logistic regression, without the rare and the slight."""
    sightings = Counter(sign for signs, _, _ in examples for sign in set(signs))
    scales = {
        sign: 1 if NO_WORD.search(sign) else SCALE_OF_A_WORD
        for sign, count in sightings.items()
        if count >= FEWEST_SIGHTINGS
    }
    all_signs, labels, worths = zip(*examples, strict=True)
    rows = [{sign: scales[sign] for sign in signs if sign in scales} for signs in all_signs]
    table, model = DictVectorizer(), LogisticRegression(C=INVERSE_PENALTY, max_iter=1000)
    model.fit(table.fit_transform(rows), labels, worths)
    found = {s: w * scales[s] for s, w in zip(table.feature_names_, model.coef_[0], strict=True)}
    found = {sign: weight for sign, weight in found.items() if abs(weight) >= LEAST_WEIGHT}
    found[weights.ALWAYS] = model.intercept_[0]
    return {sign: round(float(weight), 2) for sign, weight in found.items()}


def main():
    lines, found = list(labelled_lines()), defaultdict(dict)
    # The second judgement rests on the first, so the file is written after each.
    for examples_of in (which_number, is_an_answer, is_a_statement):
        examples = [(*e, worth) for row, here, worth in lines for e in examples_of(row, here)]
        found[examples_of.__name__.replace("_", " ")] = fitted(examples)
        text = yaml.safe_dump(dict(found), allow_unicode=True)
        (FOLDER / "language" / "weights.yaml").write_text(HEADER + text, encoding="utf-8")
        weights.weights.cache_clear()
        print(f"{examples_of.__name__}: {sum(e[1] for e in examples)} of {len(examples)} examples")


if __name__ == "__main__":
    main()
