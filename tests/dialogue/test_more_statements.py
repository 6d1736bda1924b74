"""Wordings that the grammar could take for another statement, or for one where there is none."""

import pytest
from talking import Chat

from tutor.engine.matrix import Matrix
from tutor.questions.recipe import Recipe

SPAM = Matrix(tp=689, fp=1, fn=58, tn=4824)


def after(line, metric):
    chat = Chat(Recipe(kind="metric", scenario="spam", skill=metric, counts=SPAM, seed=1))
    chat.say(line)
    return chat


@pytest.mark.parametrize(
    ("metric", "line", "holds"),
    [
        ("specificity", "TN on TN plus FP", True),
        ("specificity", "true negatives over all negative results", False),
        ("accuracy", "sens times prevalence, plus spec times one minus prevalence", True),
        ("f1", "is it 2rp/(r+p)", True),
        ("f1", "is it 2tp over the total", False),
        ("f1", "f1 stays the same whichever class is positive", False),
        ("f1", "when precision equals recall, f1 equals both of them", True),
        ("recall", "recall divides by everything predicted as spam", False),
        ("recall", "does recall divide by the predicted positives", False),
        ("recall", "recall tells me what share of the spam was caught", True),
        ("recall", "is tp on both top and bottom in recall", True),
        ("recall", "is the 58 only in the bottom", True),
        ("recall", "is the 689 only in the bottom", False),
        ("recall", "can i leave the 4824 out", True),
        ("recall", "do i leave the 58 out", False),
        ("recall", "are the 58 spam messages", True),
        ("recall", "is a false positive a spam message", False),
        ("recall", "is higher recall better", True),
        ("recall", "if i add 689 and 58 i get 747", True),
        ("recall", "does the prevalence depend on the model", False),
        (
            "recall",
            "with no false negatives, recall is 100% however many genuine are blocked",
            True,
        ),
        ("precision", "do the 58 delivered spam still count", False),
        ("precision", "can i get precision without tp", False),
        ("precision", "precision uses the spam row total", False),
        ("precision", "do extra misses leave precision alone", True),
        ("specificity", "specificity needs the whole table right", False),
        ("specificity", "does swapping the classes turn specificity into recall", True),
        ("accuracy", "could a really bad model get negative accuracy", False),
    ],
)
def test_a_statement_gets_its_own_verdict(metric, line, holds):
    chat = after(line, metric)
    assert chat.reply.heard.holds is holds, chat.text


@pytest.mark.parametrize(
    "line",
    [
        "If I already report kappa, does MCC tell me anything extra?",
        "So this is a random classifier with the same block rate as the real one?",
        "No need for the small steps; give me the whole balanced accuracy problem.",
        "Can I get spam precision from those numbers too?",
        "Is 0.571 considered respectable? I dimly recall a scale by Landis and Koch.",
        "Precision and recall are irrelevant for this first part, yes?",
        "If prevalence drops to 2%, which of these metrics stay put?",
        "Before I answer, please put precision and recall side by side for me.",
        "Would you derive the count version from the precision and recall version?",
        "Is accuracy ever the right thing to report?",
        "Should the four counts always add up to the total?",
        "recall is 99 so thats good right",
        "my answer keeps being more than 1",
        "the calculator keeps showing more than 5",
        "these all sound the same to me",
        "Essay 5 sits exactly on the threshold. Is it reported?",
        "Message 9 gets blocked, doesn't it?",
        "Taking the other three cells off the total leaves 3,339",
        "micro precision equals accuracy, doesn't it?",
        "Testing in series raises specificity but lowers sensitivity, correct?",
        "false positives always sit in the top right cell",
        "wifi dropped for 30 seconds sorry",
    ],
)
def test_a_line_that_the_counts_do_not_settle_gets_no_yes_or_no(line):
    chat = after(line, "precision")
    assert chat.reply.heard.holds is None, chat.text
