"""At a choice, a line in the learner's own words is taken for the option that it means, or none."""

from functools import cache

import pytest
from banks import course
from talking import Chat

from tutor.frozen import replace
from tutor.questions.mark_choice import picked
from tutor.questions.step import Option, Pick, Step
from tutor.understanding.grammar.statements import line_of
from tutor.understanding.meaning import Attempt, Unclear
from tutor.understanding.options import choice_in_own_words
from tutor.understanding.situation import Situation
from tutor.wording.template import Narrator
from tutor.wording.words import Words

SPAM = Words(
    items="messages",
    item="message",
    positive="spam",
    negative="genuine",
    flagged="blocked",
    cleared="delivered",
)
CHOICES = {
    "metric": "Which metric answers that?|Precision|Recall|Specificity|Negative predictive value",
    "meaning": "The recall is 92%. What does that number mean?"
    "|Of the messages that were blocked, 92% really were spam."
    "|Of the messages that really were spam, 92% were blocked."
    "|Of the messages that really were spam, 92% were delivered.",
    "case": "A spam message was delivered. Which kind of case is that?"
    "|True positive|False positive|False negative|True negative",
    "worse": "Which error is worse here?|A false positive|A false negative",
    "model": "Going by cost, which model should be shipped?|Model A|Model B",
    "good": "It has an accuracy of 76.2%. Is that good here?|Perhaps: it beats the baseline"
    "|No: it only equals the baseline|No: it falls below the baseline",
    "move": "What happens to the precision?"
    "|It must rise|It stays the same|It must fall|It could rise or fall",
    "both": "What do you expect?|More misses, and more false alarms"
    "|More misses, and fewer false alarms|Fewer misses, and more false alarms",
    "number": "What is its balanced accuracy?|0.00|0.50|0.99|1.00",
    "points": "Which did yours make?|Ask how common the positives are|Ask for precision and recall"
    "|Ask whether it was tested on unseen cases|None of these",
}


@cache
def in_a_quiz(choice):
    """No option is marked as right, so a guess can rest on nothing but their words."""
    prompt, *texts = CHOICES[choice].split("|")
    pick = Pick(tuple(Option(text=text) for text in texts), several=choice == "points")
    narrator = replace(Narrator(), words=SPAM)
    step = Step(id="step", skill="choosing", prompt=prompt, answer=pick, narrator=narrator)
    return Situation(bank=course(), narrator=narrator, step=step, asked=step, is_quiz=True)


def letters_guessed(choice, text):
    situation = in_a_quiz(choice)
    meaning, pick = choice_in_own_words(line_of(text, situation), situation), situation.asked.answer
    attempt = meaning.readings[0] if isinstance(meaning, Unclear) else meaning
    chosen = picked(pick, attempt.text) if isinstance(attempt, Attempt) else []
    return "".join("abcd"[pick.options.index(option)] for option in chosen)


@pytest.mark.parametrize(
    ("choice", "line", "letters"),
    [
        ("metric", "the one that divides by whats really there", "b"),
        ("metric", "Presumably the counterpart of precision for the negative class.", "d"),
        ("metric", "TN over TN plus FP", "c"),
        ("metric", "the one with TP + FP on the bottom", "a"),
        ("metric", "I'd say sensitivity rather than precision", "b"),
        ("meaning", "It's the one where the denominator is the blocked messages", "a"),
        ("meaning", "out of the spam, most was delivered", "c"),
        ("case", "it said negative and was wrong", "c"),
        ("case", "predicted positive but actually negative", "b"),
        ("worse", "letting the nasty message thru is worse", "b"),
        ("worse", "false alarms are cheap here", "b"),
        ("worse", "I'd rather miss some spam than block a genuine message", "a"),
        ("model", "B is more expensive", "a"),
        ("model", "A works out cheaper than B", "a"),
        ("good", "76 is under the majority-class rate, so no", "c"),
        ("good", "No, always saying genuine gets about 91%", "c"),
        ("good", "not good, a dumb model would do better", "c"),
        ("move", "TN isn't in the formula so nothing moves", "b"),
        ("move", "recall tanks but precision is unaffected", "b"),
        ("move", "depends on how many of each there are", "d"),
        ("both", "less get blocked so more spam missed but less false alarms", "b"),
        ("both", "FN down, FP up", "c"),
        ("number", "zero because it didnt catch any", "a"),
        ("number", "mean of 0 and 1, so no better than a coin flip", "b"),
        ("number", "it only goes up from there, so the lowest one", "a"),
        ("points", "first two for sure, and the unseen data one as well", "abc"),
        ("points", "i think i got all 3", "abc"),
        ("points", "everything except the unseen cases", "ab"),
        ("points", "didnt get any of them", "d"),
    ],
)
def test_an_option_is_found_in_other_words(choice, line, letters):
    assert letters_guessed(choice, line) == letters


@pytest.mark.parametrize(
    ("choice", "line"),
    [
        ("metric", "Not recall. Torn between the other three."),
        ("metric", "definitely not precision"),
        ("metric", "if recall differs by region, could I just use separate thresholds?"),
        ("metric", "never heard of specificity"),
        ("worse", "Surely overdiagnosis complicates this. Is it as clear-cut as you suggest?"),
        ("worse", "Depends on volume. If the queue floods, false positives get expensive too."),
        ("model", "but b has higher accuracy tho"),
        ("model", "A costs 2568"),
        ("move", "Those all land in FN, don't they?"),
        ("move", "recall would fall a lot"),
        ("move", "it doesnt have to rise"),
        ("both", "more misses"),
        ("number", "Surely the specificity is perfect here, since nothing is ever blocked?"),
        ("number", "the recall is 0"),
        ("case", "well it isnt a true positive"),
        ("points", "all this self marking feels odd"),
    ],
)
def test_a_line_that_chooses_nothing_gets_no_guess(choice, line):
    assert letters_guessed(choice, line) == ""


@pytest.mark.parametrize(
    ("choice", "line"), [("case", "spam that got delivered"), ("meaning", "the recall")]
)
def test_to_repeat_the_question_does_not_get_it_answered(choice, line):
    assert letters_guessed(choice, line) == ""


def test_a_guess_is_marked_only_once_it_is_confirmed():
    chat = Chat("learn recall").go_to(lambda chat: "A patient asks" in chat.text)
    before = len(chat.events)
    assert ") Recall” your answer?" in chat.say("the one that divides by whats really there")
    assert len(chat.events) == before
    chat.say("yes")
    assert chat.reply.verdict == "correct"


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("76 is under the majority-class rate, so no", "No: it falls below the baseline"),
        ("It clears the baseline, so possibly.", "Perhaps: it beats the baseline"),
    ],
)
def test_a_quiz_saves_the_guess_with_a_note_whether_or_not_it_is_right(line, option):
    chat = Chat("quiz interview").go_to(lambda chat: "Is that good here?" in chat.text)
    assert f") {option}”. To change it" in chat.say(line)
