"""Replies to talk: a statement to check, a question, or a line that was not understood."""

from collections.abc import Sequence

from msgspec import Struct

from tutor.bank.bank import Bank
from tutor.dialogue.talk import claims, screen, steps, topics
from tutor.dialogue.talk.discretion import Discretion
from tutor.dialogue.talk.talk_reply import TalkReply
from tutor.dialogue.talk.what_if import what_if_reply
from tutor.engine.scope import Scope
from tutor.errors import InputError
from tutor.frozen import replace
from tutor.problems.model import MAX_PROBLEM_LENGTH, TOO_LONG_A_PROBLEM, ProblemData
from tutor.reading.read import calculate, is_a_sum
from tutor.understanding import meaning as meanings
from tutor.understanding.interpret import MAX_TALK, interpret
from tutor.understanding.meaning import Meaning
from tutor.understanding.requests import matcher_of
from tutor.understanding.situation import Situation
from tutor.wording.messages import Action, Heard, Message, Text
from tutor.wording.template import Narrator

_TOPIC_OF_COUNTS = "confusion-matrix"


class AskReply(Struct, frozen=True, kw_only=True):
    """The answer to one question that is asked outside a chat."""

    heard: Heard
    topic: str | None
    """None if the tutor is unsure."""
    suggestions: tuple[str, ...]
    """The runners-up, and then related topics."""
    messages: tuple[Message, ...]
    problem: ProblemData | None = None
    """What was read, if the question held data of its own."""


def ask(bank: Bank, text: str) -> AskReply:
    """Answer a question with no conversation round it. Raises InputError if it is too long."""
    if len(text) > MAX_PROBLEM_LENGTH:
        raise InputError(TOO_LONG_A_PROBLEM)
    situation = Situation(
        bank=bank, narrator=Narrator(bank.example_words), commands={"calc": is_a_sum}
    )
    meaning = interpret(text, situation)
    if isinstance(meaning, meanings.OwnProblem):
        return _solved(bank, meaning.text)
    if len(text) > MAX_TALK:
        raise InputError(f"A question can have at most {MAX_TALK:,} characters. Shorten it.")
    reply = respond(meaning, situation)
    if reply.topic is None and meaning.kind in ("method", "part", "claim", "concept"):
        match = matcher_of(bank).match(text)
        reply = replace(reply, topic=match.topic, suggestions=topics.suggestions(bank, match))
    return AskReply(
        heard=Heard(meaning.kind, reply.holds),
        topic=reply.topic,
        suggestions=reply.suggestions,
        messages=reply.messages,
    )


def _solved(bank: Bank, text: str) -> AskReply:
    """A problem's worked solution, under the topic of the first thing that it asks for."""
    # The readers are slow to load, and a question about a concept needs none of them.
    from tutor.dialogue.own_problem.worked import data_of_reading, worked_problem
    from tutor.problems.read import read_problem

    try:
        reading = read_problem(bank, text)
    except InputError as error:
        messages: tuple[Message, ...] = (Text(str(error)),)
        data = ProblemData(counts={}, metrics={}, asked=(), doubts=(str(error),))
    else:
        messages, data = tuple(worked_problem(bank, reading)), data_of_reading(bank, reading)
    named = map(matcher_of(bank).topic_named, data.asked)
    topic = next(filter(None, named), _TOPIC_OF_COUNTS)
    related = bank.topics[topic].related
    return AskReply(
        heard=Heard("problem"), topic=topic, suggestions=related, messages=messages, problem=data
    )


def respond(meaning: Meaning, situation: Situation) -> TalkReply:
    """What to say. Nothing in it holds the answer to a step that is still open."""
    discretion = Discretion(situation)
    reply = _reply_to(meaning, discretion)
    is_aside = isinstance(meaning, meanings.CommonQuestion) or meaning.kind == "unclear"
    is_help = reply.is_help or (not is_aside and discretion.helps(reply.messages))
    return replace(reply, is_help=is_help and discretion.is_asking)


def _reply_to(meaning: Meaning, discretion: Discretion) -> TalkReply:
    match meaning:
        case meanings.Claims():
            return claims.claims_reply(meaning, discretion)
        case meanings.Statement():
            return steps.step_reply(meaning, discretion)
        case meanings.WhyThat(statement):
            return claims.reasons_reply(statement, discretion)
        case meanings.ScreenQuestion():
            return screen.screen_reply(meaning, discretion)
        case meanings.CommonQuestion():
            return topics.common_question_reply(meaning, discretion)
        case meanings.WhatIf():
            return what_if_reply(meaning, discretion)
        case meanings.Concept():
            reply = topics.topic_reply(meaning, discretion)
            how = "type “solve”" if discretion.situation.is_a_chat else "run “metrics-tutor solve”"
            note = Text(f"I have not used your numbers. To work them through, {how}.", "note")
            return (
                replace(reply, messages=(*reply.messages, note))
                if meaning.has_unused_numbers
                else reply
            )
        case meanings.Request("calc", working) if working:
            return TalkReply((Text(calculate(working, Scope())),))
        case meanings.Unclear(readings, nearest) if readings:
            return replace(_question_back(readings, discretion), suggestions=nearest)
    return topics.off_topic_reply(discretion)


def _question_back(readings: Sequence[Meaning], discretion: Discretion) -> TalkReply:
    """Offer the likeliest readings of a line."""
    offered = readings[:1] if isinstance(readings[0], meanings.Attempt) else readings
    said = [_as_a_choice(reading, discretion) for reading in offered]
    if isinstance(readings[0], meanings.Attempt):
        text = f"I haven't marked that. Is {said[0]}? Type “yes”, or ask me in other words."
    elif len(said) == 1:
        text = f"I'm not sure what you mean. Is it {said[0]}?"
    else:
        text = f"I'm not sure what you mean. Is it {said[0]}, or {said[1]}?"
    if not discretion.situation.is_a_chat:
        return TalkReply((Text(text),))
    if len(said) == 1:
        return TalkReply((Text(text),), offers=(Action("yes", "Yes"), Action("no", "No")))
    offers = (Action("first", "The first"), Action("second", "The second"))
    return TalkReply((Text(f"{text} Type “first” or “second”."),), offers=offers)


def _as_a_choice(reading: Meaning, discretion: Discretion) -> str:
    match reading:
        case meanings.Attempt(text):
            return f"“{text[:60]}” your answer"
        case meanings.Request(name, argument):
            return f"the command “{f'{name} {argument}'.strip()}”"
        case meanings.Concept(match) if match.topic:
            return f"a question about “{discretion.bank.topics[match.topic].title}”"
        case meanings.CommonQuestion(question):
            return f"“{question.rstrip('.?!')}”"
        case meanings.Claims():
            return f"whether {claims.said_back(reading)}"
        case meanings.Statement():
            return f"whether {steps.said_back(reading, discretion)}"
        case meanings.WhatIf(cause):
            return f"what happens if {cause.said}"
    return "something else"
