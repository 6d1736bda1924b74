"""Moves of the dials, and requests, as people type them. The lines are model-written."""

from copy import copy
from functools import cache

import pytest
from talking import Chat

T, P, FP, FN = "threshold", "prevalence", "fp-cost", "fn-cost"
MOVES = {
    "ok that's way too aggressive, bump it up to 0.45": {T: 0.45},
    "Now go the other way, to 0.8, for contrast.": {T: 0.8},
    "let's go down to 0.3 and see": {T: 0.3},
    "try 0.55 with misses costing 10": {T: 0.55, FN: 10},
    "set the cutoff to 0.65 and prevalence to 2%": {T: 0.65, P: 0.02},
    "threshold 0.4 prevalence 10%": {T: 0.4, P: 0.1},
    "Show me what happens when only one case in a hundred is positive.": {P: 0.01},
    "If I drop prevalence to 5%, which of these stay put?": {P: 0.05},
    "Let us suppose both kinds of error cost the same.": {FN: 1},
    "Make a false negative 20 times as expensive": {FN: 20},
    "Make a miss 50x as expensive as a false alarm.": {FN: 50},
    "hmm too many false alarms. try 0.7": {T: 0.7},
    "can we look at 0.25 next": {T: 0.25},
    "Could you move the cut-off to 0.6, please?": {T: 0.6},
    "whack it up to .9 lol": {T: 0.9},
    "what about 0.35?": {T: 0.35},
    "and 0.2?": {T: 0.2},
    "now 0.75": {T: 0.75},
    "0.6 please": {T: 0.6},
    "I'd like to see a threshold of 0.15.": {T: 0.15},
    "take it from 0.5 to 0.62": {T: 0.62},
    "use 0.4 instead of 0.5": {T: 0.4},
    "precision is only 56%, push the threshold to 0.7": {T: 0.7},
    "I want more recall so drop it to 0.3": {T: 0.3},
    "thats rubbish put it on 0.6": {T: 0.6},
    "crank the threshhold all the way up to 0.95": {T: 0.95},
    "lower it by 0.1": {T: 0.4},
    "raise the threshold by 0.05 and let me see": {T: 0.55},
    "too strict, lower it a bit": {T: 0.49},
    "a bit higher": {T: 0.51},
    "give 0.42 a go": {T: 0.42},
    "lets see what 0.3 does": {T: 0.3},
    "what does it look like at 0.8": {T: 0.8},
    "what happens at 0.9?": {T: 0.9},
    "Kindly set the decision threshold at 0.33.": {T: 0.33},
    "flag anything above 0.7": {T: 0.7},
    "slide it over to 0.58, I want to check something": {T: 0.58},
    "t=0.3, prevalence=50%": {T: 0.3, P: 0.5},
    "0.3 threshold and 5% prevalence": {T: 0.3, P: 0.05},
    "prevalence 1%, threshold 0.8, fn cost 100": {P: 0.01, T: 0.8, FN: 100},
    "keep the threshold but make prevalence 40%": {P: 0.4},
    "Leave the threshold at 0.5 and raise the base rate to 50%.": {P: 0.5},
    "make the disease rare, say 1 in 1000": {P: 0.001},
    "what if only 2% are positive": {P: 0.02},
    "Suppose 30% of the cases were positive.": {P: 0.3},
    "in my data positives are about 3%, can you set that": {P: 0.03},
    "make the classes balanced": {P: 0.5},
    "try a 50/50 split": {P: 0.5},
    "halve the prevalence": {P: 0.1},
    "What happens to precision if the prevalence falls to 1%?": {P: 0.01},
    "change the base rate to ten percent": {P: 0.1},
    "make positives rarer": {P: 0.19},
    "say a miss costs 100": {FN: 100},
    "false alarms cost us $3 each": {FP: 3},
    "set the cost of a false positive to 4": {FP: 4},
    "set fp cost to 2 and fn cost to 30": {FP: 2, FN: 30},
    "double the cost of a miss": {FN: 10},
    "make the costs equal": {FN: 1},
    "set both costs to 3": {FP: 3, FN: 3},
    "make false alarms twice as costly as misses": {FP: 10},
    "make false positives free": {FP: 0},
    "put the miss cost up to 25 and the threshold down to 0.35": {FN: 25, T: 0.35},
    "How does precision change when prevalence is 2%?": {P: 0.02},
    "yank the threshold to 0.2": {T: 0.2},
    "0.3 was too low, go for 0.4": {T: 0.4},
    "charge 8 for each false negative": {FN: 8},
}
NO_MOVE = (
    "recall is 100 so thats the best one right",
    "is 83.8 good",
    "so is 0.7 better or worse",
    "Is there anything special about 0.5, or is it mere convention?",
    "Precision is listed as undefined at a threshold of 1. Why not zero?",
    "AUC is 0.92 but precision is only 56%. How can both be true?",
    "How dear would a miss have to be for 0.3 to beat 0.5?",
    "why would anyone set the threshold to 0.9",
    "don't move it to 0.3",
    "should I lower the threshold?",
    "why did recall go down",
    "make the precision go up",
    "does precision always go up if I raise the threshold",
    "if the threshold is 0 then everything is flagged, right?",
    "my lecturer said a threshold of 0.7 is standard",
    "what does a prevalence of 5% mean",
    "accuracy dropped to 0.7",
    "do both errors cost the same?",
    "whats the x 5 for",
    "I give up",
    "Can I use two thresholds?",
    "can i pick more than one",
    "is 29.4% bad",
    "my test set is balanced but production isnt",
    "can i get the cost to zero",
    "what do i do with the 0.4",
    "people often use 0.7",
    "I need 95%",
    "show me more",
    "slow down",
    "give me 5 minutes",
    "go to lesson 3",
    "what's 0.3 times 0.5",
    "precision is 0.6 which is the highest so far",
    "so lower threshold = catch more but more wrong ones?",
    "Please show 0.5 and 0.6 side by side.",
)
REQUESTS = {
    "learn roc-auc": (
        "I know the basics already, can we jump to ROC curves?",
        "i did precision last term can we skip ahead to auc",
        "take me to the lesson on ROC please",
    ),
    "learn costs": ("I really only came for F-beta. May we go straight to that?",),
    "learn calibration": (
        "This is all familiar. I'd like to move on to calibration.",
        "could you teach me calibration instead, my boss keeps asking about it",
    ),
    "learn 3": ("go to lesson 3", "Can I skip to lesson 3? I know the baseline."),
    "practice specificity": (
        "i wanna grind some specificity problems",
        "specificity keeps tripping me up, can i practise that",
        "exam is on friday, give me some questions on specificity",
    ),
    "practice recall": ("I'd like further practice on sensitivity.",),
    "walk": ("can we do it in bits", "Could we take this in smaller steps?"),
    "progress": (
        "Can you summarise my performance to date?",
        "before I go on, how am I doing overall?",
    ),
    "calc 345 * 27": ("345 times 27 please", "my phone is dead, whats 345 x 27"),
    "calc (747*690 + 4825*4882) / 5572^2": (
        "can you crunch (747*690 + 4825*4882) / 5572^2 for me",
    ),
    "calc 14 / 148": (
        "pls divide 14 by 148",
        "Would you mind working out 14/148? I have no calculator.",
        "what is 14/148 as a decimal",
        "what does 14 / 148 come to",
    ),
    "calc 1.96 * 0.0247": ("Calculate 1.96 × 0.0247 for me please.",),
    "calc 0.9 * 0.8": ("could you multiply 0.9 by 0.8", "calc multiply 0.9 by 0.8"),
    "calc (-5)^2": ("what is -5 squared",),
    "calc sqrt(200)": ("whats the square root of 200",),
}
ON_A_PAPER = {
    "back": (
        "May I return to the previous question? I answered rather hastily.",
        "oops typo, can i go back",
        "can i redo the last one",
    ),
    "skip": ("can we do this one later", "no clue, I'll come back to this one"),
    "remaining": (
        "how many of these are left? got standup in five",
        "how many more, i have a meeting in 10 mins",
        "How much time have I got remaining?",
    ),
}
NO_REQUEST = (
    "didnt we already do this one",
    "whats a miss again",
    "Do I need the 12 yet?",
    "Do I count the 7-0 split too, and then double it?",
    "when would I go to recall instead of precision",
    "do the misses go to the bottom",
    "is it 14/148",
    "which cells can i skip",
    "recall goes up, and so do false positives",
    "is there a legend",
    "does this work for multiclass",
    "calculated 14/148",
    "i dont want to skip this one",
    "lets go to the misses",
    "divide 14 by 148",
    "14/148, please check",
    "what is 14/148, 0.09?",
)


@cache
def _reached(request, step):
    chat = Chat(request)
    return chat.go_to(lambda chat: chat.reply.step.id == step) if step else chat


def chat_in(request, step=""):
    chat = copy(_reached(request, step))
    chat.events = list(chat.events)
    return chat


def dials(chat):
    return {dial.name: dial.value for dial in chat.reply.dials}


@pytest.mark.parametrize("text", MOVES)
def test_a_move_is_made(text):
    chat = chat_in("explore")
    before = dials(chat)
    chat.say(text)
    assert dials(chat) == before | MOVES[text]


@pytest.mark.parametrize("text", NO_MOVE)
def test_talk_moves_nothing(text):
    chat = chat_in("explore")
    before = dials(chat)
    assert not chat.say(text).startswith(("Give", "Threshold 0"))
    assert dials(chat) in (before, {})


@pytest.mark.parametrize("step", ["look", "goal"])
@pytest.mark.parametrize(
    "text", ["let's go down to 0.3 and see", "too high, try 0.3", "ok move it to 0.3 for me"]
)
def test_a_move_beside_a_step_costs_no_attempt(step, text):
    chat = chat_in("learn thresholds", step)
    chat.say(text)
    assert (dials(chat), chat.reply.verdict) == ({T: 0.3}, None)


@pytest.mark.parametrize(
    ("lesson", "text"),
    [
        ("thresholds", "it went up to 7440 i think"),
        ("thresholds", "i set it to 0.35 and got 7440"),
        ("thresholds", "try 7440"),
        ("roc-auc", "it drops to 0.206"),
        ("roc-auc", "it would go down to 20.6%"),
        ("roc-auc", "how about 0.206"),
        ("roc-auc", "let me try 0.206"),
    ],
)
def test_an_answer_beside_a_dial_is_no_move(lesson, text):
    chat = chat_in(f"learn {lesson}", "look")
    chat.say(text)
    assert chat.reply.verdict == "correct"


def test_a_move_with_a_question_says_what_changed():
    said = chat_in("explore").say("If I drop prevalence to 5%, which of these stay put?")
    assert "Precision fell" in said
    assert "Recall and false positive rate did not move" in said


def test_no_dial_moves_if_one_of_them_cannot():
    chat = chat_in("explore")
    before = dials(chat)
    assert chat.say("threshold 0.3 and prevalence 100%").startswith("Give")
    assert dials(chat) == before


def test_a_peak_is_searched_for():
    assert "highest F1" in chat_in("explore").say("At which threshold does F1 peak?")


@pytest.mark.parametrize(
    "text",
    [
        "how do i get out of this",
        "ok im done playing can i have some questions",
        "get me out of here",
        "That's enough of the sliders, back to the lesson please.",
        "i'm done",
    ],
)
def test_leaving_the_explorer_is_not_quitting(text):
    chat = chat_in("explore")
    chat.say(text)
    assert (chat.reply.screen, chat.reply.done) == ("chat", False)


@pytest.mark.parametrize("text", ["undo", "undo that please", "now what"])
def test_the_explorer_stays_open(text):
    chat = chat_in("explore")
    chat.say(text)
    assert chat.reply.screen == "explorer"


def pairs(lines):
    return [(text, command) for command, texts in lines.items() for text in texts]


@pytest.mark.parametrize("place", ["learn recall", "practice precision"])
@pytest.mark.parametrize(("text", "command"), pairs(REQUESTS))
def test_a_request_does_what_its_command_does(place, text, command):
    assert chat_in(place).say(text) == chat_in(place).say(f"/{command}")


@pytest.mark.parametrize(("text", "command"), pairs(ON_A_PAPER))
def test_a_request_on_a_paper(text, command):
    chat, other = chat_in("quiz core"), chat_in("quiz core")
    assert chat.get_right() == other.get_right()
    assert chat.say(text) == other.say(f"/{command}")


@pytest.mark.parametrize("text", NO_REQUEST)
def test_a_line_that_only_resembles_a_request_is_none(text):
    chat = chat_in("practice precision")
    chat.say(text)
    assert chat.reply.heard.kind != "request"


@pytest.mark.parametrize("text", ["ok now what", "what do i do now"])
def test_what_now_goes_on_only_from_a_finished_question(text):
    chat, other = chat_in("practice precision"), chat_in("practice precision")
    assert chat.say(text) == other.say("hint")
    assert chat.get_right() == other.get_right()
    assert chat.say(text) == other.say("next")


def test_a_price_may_be_set_against_what_it_is_now():
    said = Chat("explore").say("Suppose a false alarm were ten times as costly as it is now.")
    assert "FP × 10 + 600 FN × 5" in said


def test_leaving_a_question_until_tomorrow_does_not_skip_it():
    said = Chat("learn specificity").say("can i come back to this tmrw")
    assert "place is saved" in said and "Skipped" not in said
