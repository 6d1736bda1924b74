"""Answers a question about a concept with the topic that was written for it."""

from collections.abc import Iterator

from tutor.bank.bank import Bank
from tutor.bank.model import Term
from tutor.dialogue.talk.discretion import HELD_BACK, Discretion
from tutor.dialogue.talk.talk_reply import TalkReply
from tutor.understanding.meaning import CommonQuestion, Concept
from tutor.understanding.topics.matcher import OFF_TOPIC, Match
from tutor.wording.messages import Code, Message, Text
from tutor.wording.template import Narrator
from tutor.wording.words import Words, listed

_OFFERED = 3
_LIKELY_THAT_QUESTION, _SURELY_THAT_QUESTION = 0.6, 0.97


def topic_reply(concept: Concept, discretion: Discretion) -> TalkReply:
    """A term stands in for its topic when it is the only one of them that the line names."""
    bank, match = discretion.bank, concept.match
    assert match.topic is not None
    topic = bank.topics[match.topic]
    terms = [term for owner, term in match.named if owner == match.topic and term is not topic]
    term = terms[0] if len(terms) == 1 else topic
    messages = list(_explained(term, concept, discretion))
    is_help = discretion.helps(messages)
    if concept.is_only_near:
        note = "I may have nothing on exactly that. This is the nearest topic that I know."
        messages.insert(0, Text(note, "note"))
    if offered := list(dict.fromkeys((*match.close, *topic.related)))[:_OFFERED]:
        messages.append(Text(f"Ask me about {_titles(bank, offered)}.", "note"))
    return TalkReply(
        tuple(messages),
        is_help=is_help,
        topic=match.topic,
        term=term.title,
        suggestions=suggestions(bank, match),
    )


def common_question_reply(common: CommonQuestion, discretion: Discretion) -> TalkReply:
    """The written answer, after the question that it is for unless that is beyond doubt."""
    say, other = Narrator(discretion.scenario_words).say, common.runner_up

    def is_held_back(question: CommonQuestion) -> bool:
        """A quiz's rules hold no answer, and to hold them back would tell of one."""
        return not discretion.situation.is_quiz and discretion.gives_away(say(question.answer))

    if is_held_back(common):
        return TalkReply((Text(HELD_BACK),))
    messages = [Text(say(common.answer))]
    if common.chance < _SURELY_THAT_QUESTION:
        opening = "I take that as" if common.chance > _LIKELY_THAT_QUESTION else "You may mean"
        messages.insert(0, Text(f"{opening}: {common.question}", "note"))
    if other and not is_held_back(other):
        messages.append(Text(f"Or you may mean: {other.question}", "note"))
        messages.append(Text(say(other.answer)))
    is_help = not all(each.is_general for each in (common, other) if each)
    return TalkReply(tuple(messages), is_help=is_help)


def suggestions(bank: Bank, match: Match) -> tuple[str, ...]:
    """The runners-up, and then the topics that are related to the best."""
    related = bank.topics[match.topic].related if match.topic else ()
    return tuple(dict.fromkeys((*match.nearest, *related)))


def off_topic_reply(discretion: Discretion) -> TalkReply:
    """Say that the line was not understood, and what can be asked."""
    elsewhere = discretion.bank.topics[OFF_TOPIC]
    if discretion.is_asking:
        return TalkReply((Text("I didn't follow that, and I haven't marked it."),))
    examples = f" Try {_titles(discretion.bank, elsewhere.related)}." if elsewhere.related else ""
    return TalkReply((Text(_answer_of(elsewhere, discretion) + examples),))


def _titles(bank: Bank, ids: list[str] | tuple[str, ...]) -> str:
    return listed((f"“{bank.topics[id].title}”" for id in ids), "or")


def _explained(term: Term, concept: Concept, discretion: Discretion) -> Iterator[Message]:
    yield Text(term.title, "heading")
    yield Text(_answer_of(term, discretion))
    others = [other for _, other in concept.match.named if other is not term]
    if concept.compares and len(concept.match.named) == 2 and len(others) == 1:
        yield Text(others[0].title, "heading")
        yield Text(_answer_of(others[0], discretion))
        return
    if example := _example(term, discretion):
        yield Text(example)
    if term.sklearn and (concept.wants_code or not discretion.is_asking):
        yield Code(term.sklearn, "In scikit-learn")


def _answer_of(term: Term, discretion: Discretion) -> str:
    """In neutral words, what a term is in the story would only repeat its definition."""
    has_a_story = term.in_the_story and discretion.words != Words() and discretion.shows_the_story
    answer = f"{term.answer} {term.in_the_story}" if has_a_story else term.answer
    texts = [(stage, stage.narrator.say(answer)) for stage in discretion.stages()]
    return next((text for stage, text in texts if not stage.gives_away(text)), texts[-1][1])


def _example(term: Term, discretion: Discretion) -> str:
    if term.example is None:
        return ""
    texts = [(stage, stage.narrator.say(term.example)) for stage in discretion.stages()]
    varies = len({text for _, text in texts}) > 1
    for stage, text in texts:
        if stage.gives_away(text) or stage.leaves_undefined(term.example):
            continue
        if stage.is_current or not varies:
            return text
        # In the middle of a question, only a worked metric is worth a second set of numbers.
        is_wanted = term.sklearn or not discretion.is_asking
        return f"Take some other numbers. {text}" if is_wanted else ""
    return ""
