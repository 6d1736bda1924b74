"""Questions about what is on show, follow-ups, and lines that the tutor cannot place."""

from copy import copy
from functools import cache

import pytest
from talking import Chat

from tutor.engine.matrix import Matrix
from tutor.learner.events import Answered
from tutor.understanding.interpret import MAX_TALK
from tutor.wording.messages import Grid

SPAM = Matrix(tp=689, fp=1, fn=58, tn=4824)


@cache
def _on_the_spam_filter(metric):
    wanted = SPAM, metric
    return Chat(f"learn {metric}").go_to(lambda c: (c.secrets.counts, c.secrets.metric) == wanted)


def on_the_spam_filter(metric="recall"):
    chat = copy(_on_the_spam_filter(metric))
    chat.events = []
    return chat


def marked(chat):
    grids = [message for message in chat.reply.pinned if isinstance(message, Grid)]
    return {cell.text for grid in grids for row in grid.cells for cell in row if cell.marked}


@pytest.mark.parametrize(
    ("lines", "cells"),
    [
        (["what does the 58 mean?"], {"58"}),
        (["how did you get 747?"], {"689", "58"}),
        (["what is 747?"], {"689", "58"}),
        (["which box is the spam that got through"], {"58"}),
        (["explain the second row"], {"1", "4,824"}),
        (["what is the 58", "ok and 690"], {"689", "1"}),
        (["what is the 58", "and the one next to it?"], {"689"}),
        (["what is the 58", "and the one below"], {"4,824"}),
        (["what is the first column", "and the other one"], {"58", "4,824"}),
    ],
)
def test_the_cells_that_are_asked_about_are_marked_at_no_cost(lines, cells):
    chat = on_the_spam_filter()
    for line in lines:
        chat.say(line)
    assert (chat.reply.heard.kind, marked(chat), chat.events) == ("screen", cells, [])


def test_a_conversation_about_the_screen_reads_as_it_did(snapshot):
    chat, transcript = on_the_spam_filter(), []
    for line in (
        *("do I divide by 690 or 747?", "what do the brackets mean", "what does genuine mean?"),
        *("got through means blocked?", "are the rows the truth", "why does it say 17/23"),
        *("what is sensitivity", "what about the other one", "whats the filter in this"),
        *("why not 689/690", "cant i just do 689 over 690", "yes", "bananas and custard"),
    ):
        transcript += f"you> {line}", chat.say(line)
    snapshot("screen-questions", "\n\n".join(transcript) + "\n")


def test_a_total_that_is_not_the_denominator_is_explained():
    chat = on_the_spam_filter("precision")
    assert "really were spam" in chat.say("why not 747")
    assert chat.events == []


def test_a_wrapped_answer_is_marked():
    chat = on_the_spam_filter("accuracy")
    chat.say("Pretty sure it's 0.989, can you check?")
    assert chat.reply.verdict == "correct"


@pytest.mark.parametrize(
    ("lesson", "prompt", "text", "option"),
    [
        ("precision", "Suppose that 500", "why not it falls a long way", "It falls a long way"),
        (
            "why-measure",
            "Which messages",
            "but why not {}? new ones is what it will see",
            "unknown",
        ),
    ],
)
def test_why_not_an_option_gets_that_options_reason(lesson, prompt, text, option):
    chat = Chat(f"learn {lesson}").go_to(lambda chat: prompt in chat.reply.step.prompt)
    letter = "abcd"[next(n for n, each in enumerate(chat.reply.step.choices) if option in each)]
    picked = copy(chat)
    picked.events = []
    reason = picked.say(letter).split("\n")[0]
    chat.events = []
    assert chat.say(text.format(letter)).startswith(reason)
    assert chat.events == []


def test_no_count_that_is_asked_for_is_pointed_out():
    chat = Chat("practice fn").go_to(lambda chat: chat.secrets.metric == "fn")
    key = chat.secrets.key
    assert key not in chat.say("where are the false negatives")
    assert "FN" not in chat.say(f"what does the {key} mean") and not marked(chat)


def test_a_doubtful_answer_costs_nothing_until_it_is_confirmed():
    chat = on_the_spam_filter()
    chat.say("cant i just do 689 over 690")
    assert (chat.reply.heard.kind, chat.events) == ("unclear", [])
    chat.say("yes")
    assert [event.answer for event in chat.events if isinstance(event, Answered)]


def test_one_of_two_readings_can_be_picked():
    chat = on_the_spam_filter()
    chat.say("how come it is such a big deal for doctors")
    assert [action.text for action in chat.reply.actions[-2:]] == ["first", "second"]
    chat.say("the second one")
    assert chat.reply.heard.kind == "concept"


def test_a_line_past_the_limit_is_not_read_as_talk():
    chat = on_the_spam_filter()
    chat.say("is recall the same as sensitivity " * (MAX_TALK // 30))
    assert (chat.reply.heard.kind, chat.reply.verdict) == ("unclear", None)
