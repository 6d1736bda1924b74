"""A number in a sentence is marked if it is the learner's answer, and only then."""

import pytest
from talking import Chat

from tutor.engine.matrix import Matrix
from tutor.learner.events import Answered, QuizEntered
from tutor.questions.recipe import Recipe

SPAM = Matrix(tp=689, fp=1, fn=58, tn=4824)


def after(line, metric="recall"):
    chat = Chat(Recipe(kind="metric", scenario="spam", skill=metric, counts=SPAM, seed=1))
    chat.say(line)
    return chat


def attempts(chat):
    return [event for event in chat.events if isinstance(event, Answered) and event.is_attempt]


@pytest.mark.parametrize(
    "line",
    [
        "0.922, to three places.",
        "0.922 to three figures",
        "my friend got 0.998 but i got 0.922",
        "I nearly said 0.998, but going by the row it's 0.922",
        "0.998... no wait, the misses count too. 0.922",
        "It misses 58 of them, which leaves me with 0.922",
        "Around 0.922, a bit lower than the precision",
        r"\frac{689}{747}",
    ],
)
def test_the_answer_is_found_among_other_words_and_numbers(line):
    assert after(line).reply.verdict == "correct"


@pytest.mark.parametrize(
    "line",
    [
        "0.922 cubed",
        "is it 0.922 squared",
        "the log of 0.922",
        "double 0.922 surely",
        "minus 0.922 i reckon",
        "its 0.922 upside down",
        "0.922 is wrong",
        "i doubt its 0.922",
        "0.922? no way",
        "anything but 0.922",
        "its 0.922 or more honestly",
        "between 0.9 and 0.922 probably",
        "could be 0.998, could be 0.922",
        "0.998 or 0.922",
        "0.922 no wait 0.998",
        "my friend got 0.922 but i got 0.998",
        "precision is 0.922",
        "why is it 0.922",
        "0.922!/2",
        "half 0.922",
        "take 0.922 away from one",
        "0.922 is too high",
        "definitely not anywhere close to 0.922, with 690 flagged",
    ],
)
def test_the_right_number_alone_does_not_make_a_line_right(line):
    assert after(line).reply.verdict != "correct"


@pytest.mark.parametrize(
    "line",
    [
        "Do I need the 4,824 yet?",
        "So the 1 and the 4,824 just get thrown away?",
        "recall in one sentence",
        "58 = ?",
        "so what does 3/4 mean",
        "do I do the 689 + 58 first",
        "Students will want to divide 689 by 690. Does that quantity have a name?",
        "my answer keeps being more than 1",
        "ugh, 3 more of these to go",
    ],
)
def test_a_line_with_a_number_that_is_no_answer_costs_nothing(line):
    assert not attempts(after(line))


@pytest.mark.parametrize(
    ("working", "value"),
    [("multiply 0.9 by 0.8", "0.72"), ("three quarters of 92", "69"), ("12 / 1/2 of 6", "4")],
)
def test_a_product_in_words_is_no_division(working, value):
    assert f"= {value}" in after(f"calc {working}").text


def test_in_a_quiz_the_number_that_is_saved_does_not_depend_on_the_key():
    saved = []
    for line in ("I had {key}, no wait, it is 0.123", "I had 0.123, no wait, it is {key}"):
        chat = Chat("quiz core").go_to(lambda chat: "three decimals" in chat.text)
        top, bottom = map(int, chat.secrets.key.split("/"))
        chat.say(line.format(key=f"{top / bottom:.4f}"))
        entered = [event for event in chat.events if isinstance(event, QuizEntered)]
        saved.append(entered[-1].answer.split()[-1])
    assert saved == ["0.123", f"{top / bottom:.4f}"]


def test_a_mixed_number_in_words_is_one_answer():
    chat = Chat("learn regression", seed=181067)
    assert chat.go_to(lambda chat: "(MAE)?" in chat.reply.step.prompt).secrets.key == "3.75"
    chat.say("three and three quarter minutes, if I can still divide")
    assert chat.reply.verdict == "correct"
