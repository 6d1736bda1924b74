"""Lines that are about the lesson or the step at hand, and options in a learner's own words."""

from copy import copy

import pytest
from banks import asking, bank_of, course
from talking import Chat

from tutor.learner.events import Answered
from tutor.understanding.common_questions import (
    ANYWHERE,
    EXPLORER,
    ON_A_MATRIX,
    QUIZ,
    entries_in,
    files_of_entries,
)
from tutor.wording.template import Narrator


def at(lesson, prompt):
    chat = Chat(f"learn {lesson}").go_to(lambda chat: prompt in chat.reply.step.prompt)
    chat.events = []
    return chat


def test_every_lesson_has_its_common_questions():
    assert files_of_entries() == {*course().lessons, ANYWHERE, EXPLORER, ON_A_MATRIX, QUIZ}


@pytest.mark.parametrize("name", sorted(files_of_entries()))
def test_an_entry_has_an_answer_or_an_option_and_a_real_place(name):
    lessons = course().lessons.items()
    places = {f"{id}/{part.id}" for id, lesson in lessons for part in lesson.parts}
    for entry in entries_in(name):
        assert bool(entry.answer) != bool(entry.picks), entry.asked
        assert entry.at <= {*places, *course().kinds, *course().lessons}, entry.asked
        assert Narrator().say(entry.answer) or entry.at, entry.asked


@pytest.mark.parametrize("lesson", course().lessons)
def test_a_common_question_costs_no_attempt_and_nearly_all_get_their_answer(lesson):
    start, answered = Chat(f"learn {lesson}"), []
    for entry in (each for each in entries_in(lesson) if not each.at):
        chat = copy(start)
        chat.events = []
        said = chat.say(entry.asked.splitlines()[0])
        assert not any(isinstance(event, Answered) for event in chat.events), entry.asked
        answered.append(Narrator().say(entry.answer)[-25:] in said)
    assert sum(answered) >= 0.7 * len(answered)


@pytest.mark.parametrize(
    ("lesson", "prompt", "line", "reply"),
    [
        ("ranking", "recall at", "what does at 5 mean", "counting from the top"),
        ("chances", "log loss, to", "what is ln, my calculator only has log", "natural logarithm"),
        ("intervals", "standard error", "what do i use for n", "bottom"),
        ("f1", "F1 score", "what does flatters mean", "look better than it is"),
        (
            "trade-off",
            "Move the threshold",
            "do i work it out or will you show me",
            "Hint",
        ),
        ("trade-off", "Move the threshold", "ok put it up to 0.6 please", "Threshold 0.6"),
        ("why-measure", "untested", "can i pick more than one", "Pick just one"),
        ("why-measure", "untested", "why not a", "Not quite."),
        ("recall", "recall?", "which are the black ones in the delivered row", "false negatives"),
    ],
)
def test_a_question_about_the_step_is_answered_at_no_cost(lesson, prompt, line, reply):
    chat = at(lesson, prompt)
    assert reply in chat.say(line)
    assert (chat.reply.verdict, chat.events) == (None, [])


def test_a_number_on_show_is_traced_to_its_working():
    chat = at("multiclass", "weighted average")
    assert "comes from this working" in chat.say("where did 0.55 come from")
    assert "FP / (FP + TN) = 2,640" in Chat("explore").say("how you got 16.5%")


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("i think it's precision but not sure", "Precision"),
        ("has to be the sensitivity surely", "Recall"),
    ],
)
def test_an_option_in_other_words_is_marked_only_once_it_is_confirmed(line, option):
    chat = at("recall", "A patient asks")
    assert f") {option}” your answer?" in chat.say(line) and not chat.events
    chat.say("yes")
    assert (chat.reply.verdict == "correct") == (option == "Recall")


@pytest.mark.parametrize(
    ("line", "letters"),
    [
        ("i said the first two", "a, b"),
        ("i had the first but not the last", "a"),
        ("only b i think", "b"),
    ],
)
def test_points_can_be_counted_off(line, letters):
    chat = Chat("learn reflection")
    chat.say("Precision is about the blocked ones, and recall is about all of the spam.")
    assert f"“{letters}”" in chat.say(line)


@pytest.mark.parametrize(
    "line", ["0.25 plus 0.938 then half, so roughly 0.594", "a quarter and 0.938 averaged, 0.594"]
)
def test_a_right_result_is_not_lost_to_its_working_in_words(line):
    chat = Chat("learn balanced-accuracy").go_to(lambda chat: chat.reply.step.id == "mean")
    chat.say(line)
    assert chat.reply.verdict == "correct"


def test_a_quiz_says_how_to_answer_and_saves_nothing():
    chat = Chat("quiz core").go_to(lambda chat: chat.reply.step.type == "number")
    step, chat.events = chat.reply.step, []
    assert "you need none" in chat.say("can i use a calculator")
    assert (chat.reply.step, chat.events) == (step, [])


def test_a_quiz_gives_its_rules_and_skips_nothing():
    chat = Chat("quiz core")
    step = chat.reply.step
    assert "takes nothing off" in chat.say("do i lose marks if i skip this one")
    assert chat.reply.step == step


@pytest.mark.parametrize(
    ("lesson", "prompt", "line", "is_right"),
    [
        ("why-measure", "get wrong", "1 genuine blocked and 2 spam slipped through so three", True),
        ("why-measure", "get wrong", "12 minus the other two piles, so 3", True),
        ("why-measure", "get wrong", "just 1, the genuine one it blocked", False),
        ("confusion-matrix", "got through", "is it all the spam, 747?", False),
        ("confusion-matrix", "got through", "is it 58 + 1 since those are both wrong", False),
        ("trade-off", "recall be", "if everyone is called back you miss nobody so 100%", True),
        ("specificity", "specificity", "10 hollow dots and 7 got delivered so 0.7", True),
    ],
)
def test_the_result_of_reasoning_in_words_is_marked(lesson, prompt, line, is_right):
    chat = at(lesson, prompt)
    chat.say(line)
    assert chat.reply.heard.kind == "answer"
    assert (chat.reply.verdict == "correct") == is_right


@pytest.mark.parametrize(
    ("lesson", "prompt", "line", "holds"),
    [
        ("f1", "plain mean", "add them and divide by 2 yeah?", True),
        ("accuracy", "accuracy", "4 + 13 = 17, now what", True),
        ("f1", "F1 score?", "do i have to work out precision and recall first again", None),
        ("confusion-matrix", "false negatives", "can you put this in a 2x2 for me", None),
        (
            "specificity",
            "negative predictive",
            "bottom is the delivered column not the genuine row?",
            True,
        ),
        ("trade-off", "Why don't we", "would precision equal the prevalence if you did that", None),
        ("base-rates", "One patient", "do i add the 180 and 490 together first", None),
        ("f1", "a million", "TN isn't in the formula so nothing changes", None),
        ("specificity", "false positive rate", "get specificity and take it away from 1", True),
        ("confusion-matrix", "got through", "those 58 readers must be furious", None),
        ("confusion-matrix", "false negatives", "does number 5 count, it was delivered", None),
        ("likelihood-ratios", "LR+", "is that sensitivity over one minus specificity?", None),
    ],
)
def test_thinking_aloud_gets_no_false_no_and_costs_nothing(lesson, prompt, line, holds):
    chat = at(lesson, prompt)
    chat.say(line)
    assert (chat.reply.heard.holds, chat.reply.verdict) == (holds, None)


def test_a_yes_to_another_count_says_that_it_is_no_answer():
    said = at("confusion-matrix", "got through").say("689 spam messages were blocked")
    assert said.startswith("Yes.") and "not the count that the question asks for" in said


def test_a_common_question_is_found_inside_a_longer_line():
    said = Chat("learn f1").say("What does the 1 in F1 stand for? I get asked every year.")
    assert "equal weight" in said


@pytest.mark.parametrize(
    "line",
    [
        "i keep getting a number bigger than 1",
        "my number is bigger than 1",
        "my answer keeps being more than 1",
        "i always end up with something above 1",
    ],
)
def test_a_result_that_is_out_of_range_gets_the_reason_and_no_verdict(line):
    chat = Chat("practice precision")
    assert "upside down" in chat.say(line)
    assert (chat.reply.heard.holds, chat.reply.verdict) == (None, None)


@pytest.mark.parametrize("line", ["0.5 i guess?? no idea", "no clue, 0.6?", "0.9 no idea tbh"])
def test_a_guess_is_an_answer_however_unsure(line):
    chat = Chat("practice precision")
    chat.say(line)
    assert chat.reply.heard.kind == "answer"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("can the clock be paused for a bit", "cannot be paused"),
        ("do i get the explanations at the end or just a mark", "explain"),
        ("why is the recall formula tp over tp plus fn", "have to wait"),
    ],
)
def test_a_quiz_answers_on_its_rules_and_not_on_its_subject(line, reply):
    chat = Chat("quiz interview")
    chat.events = []
    assert reply in chat.say(line) and not chat.events


def test_an_entry_for_one_lesson_is_not_given_in_another():
    assert "F1" in Chat("learn f1").say("could you sum up this lesson")
    assert "F1" not in Chat("learn calibration").say("could you sum up this lesson")


def test_an_answer_that_may_be_beside_the_point_says_what_it_is_for():
    said = Chat("learn ranking").say("We use NDCG at work. How does it differ from MAP?")
    assert said.startswith(("I take that as: ", "You may mean: ")) and "MAP" in said.split("\n")[0]


def test_a_named_option_gets_its_reason_at_no_cost():
    chat = at("f1", "What happens to F1")
    letter = chat.text.partition(") It rises towards 1")[0][-1]
    said = chat.say(f"Half my class will choose {letter}. What is the misconception?")
    assert "Accuracy would" in said and not any(isinstance(e, Answered) for e in chat.events)


@pytest.mark.parametrize("line", ["b, can i change it later?", "b but not sure"])
def test_a_quiz_saves_the_option_before_a_remark(line):
    chat = Chat("quiz core").go_to(lambda chat: chat.reply.step.type == "choice")
    assert "I took that as “b)" in chat.say(line) and "Saved." in chat.text


def test_a_denied_conclusion_is_not_marked():
    chat = Chat("learn confusion-matrix")
    chat.say(f"not so {chat.secrets.key}")
    assert chat.reply.verdict is None


def test_a_quiz_rule_is_given_whatever_the_key(tmp_path):
    replies = set()
    for key in (3, 7):
        scenario = asking(f"ask: How many?\nanswer: {key}")
        quiz = "title: Short\nscenarios: parcels\nquestions: 1\n"
        bank = bank_of(tmp_path / str(key), parcels=scenario, quizzes__short=quiz)
        replies.add(Chat("quiz short", bank=bank).say("can i answer in any order"))
    assert len(replies) == 1 and "give away" not in replies.pop()
