"""Tells an answer in words from a remark or a question."""

from tutor.questions.mark_step import key_of
from tutor.questions.step import Step
from tutor.understanding.line import Line
from tutor.wording.rich_text import plain_text

_FULL_SENTENCE = 14


def has_question_word(line: Line) -> bool:
    """Whether it has a `why` or a `what`, other than that of `what about 0.9?`"""
    offering = {at for span in line.places_of("offering") for at in span}
    # In `0.99, which feels high`, it only goes on about the number.
    for at, token in enumerate(line.tokens):
        if token.word == "which" and any(before.number for before in line.tokens[:at][-2:]):
            offering |= {at} if line.tokens[at - 1].word != "is" else set()
    asks = any(span.start not in offering for span in line.places_of("question_word"))
    return asks or line.ends_with("left_open")


def is_question(line: Line) -> bool:
    """Whether it is put as a question, with or without the mark."""
    opens = line.starts_with("question_word") or line.starts_with("yes_no_question")
    return opens or line.text.endswith("?")


def opens_with_an_offer(line: Line) -> bool:
    """`is it all the spam, 747?`, `just 1, the genuine one`"""
    rest = [token for token in line.tokens[line.start :] if token.word not in ("just", "only")]
    has_the_count_first = len(rest) > 1 and rest[0].number is not None and rest[1].word == ","
    return has_the_count_first or line.starts_with("naming_the_answer")


def is_prose(line: Line, step: Step) -> bool:
    """Whether a line is the answer to a reflection, which may itself be a question to put."""
    general = line.lexicon.general
    stems = {token.stem for token in line.tokens if token.word.isalpha()} - general.filler
    prompt = plain_text(step.prompt)
    shared = stems & set(general.stems(f"{prompt} {plain_text(key_of(step))}"))
    sentences = sum(token.word in ".?;" for token in line.tokens[:-1]) + 1
    is_short = sentences == 1 and len(line.words) < _FULL_SENTENCE
    if not is_short or "because" in line.words:
        return sentences > 1 or not is_question(line) or len(shared) > 3
    if is_question(line):
        wants_questions = "ask" in general.stems(prompt)
        return (
            wants_questions
            and not line.has("in_trouble")
            and bool({"you", "your", "they", "their"} & set(line.words) or len(shared) > 1)
        )
    is_own_trouble = line.has("in_trouble") and (line.names_the_subject or line.having("ONLY"))
    return not is_own_trouble and "_" not in line.text
