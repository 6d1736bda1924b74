"""A practice quiz or an exam. While it is open, no reply depends on whether an answer is right."""

from collections.abc import Callable
from datetime import datetime

from tutor.dialogue.activities import quiz_display as display
from tutor.dialogue.activities.activity import Activity
from tutor.dialogue.activities.homework import HomeworkActivity
from tutor.dialogue.activities.quiz_navigation import (
    first_step_of,
    first_unanswered,
    step_after,
    step_before,
)
from tutor.dialogue.activities.quiz_results import QuizResultsActivity
from tutor.dialogue.asking import prompt_of
from tutor.dialogue.modes import InQuiz
from tutor.dialogue.progress_news import announce_changes
from tutor.dialogue.set_work import deal_for, quiz_named
from tutor.engine.matrix import CELLS
from tutor.errors import InputError
from tutor.frozen import replace
from tutor.learner.events import Paper
from tutor.learner.papers import paper_from
from tutor.marking.model import Target
from tutor.marking.read_answer import NEEDS_NUMBERS, form_reminder
from tutor.questions.mark_step import form_problem
from tutor.questions.step import Pick, Step, Typed
from tutor.quiz.closing import hand_in
from tutor.quiz.offers import refusal, titled
from tutor.quiz.paper import (
    Slot,
    asked,
    is_answered,
    numbers_of,
    slot_named,
    unfinished,
)
from tutor.quiz.scoring import entered
from tutor.understanding.meaning import (
    AboutDisplay,
    Attempt,
    CommonQuestion,
    Meaning,
    ProposedMethod,
    Request,
    Unclear,
)
from tutor.wording.messages import Heard, Reply, Status
from tutor.wording.words import counted

_ABOUT_THE_FORM = tuple(map(AboutDisplay, ("answering", "working", "rules")))


class QuizActivity(Activity[InQuiz]):
    """An open paper. It is in the learner's knowledge, which all their open tutors share."""

    @property
    def _open(self) -> Paper | None:
        """None once it is handed in, here or elsewhere."""
        return self.turn.knowledge.papers.open_paper(self._mode.seed)

    @property
    def _paper(self) -> Paper:
        assert self._open is not None
        return self._open

    @property
    def _slot(self) -> Slot | None:
        return slot_named(self._open, self._mode.at) if self._open else None

    def start(self, name: str) -> None:
        turn, sitting = self.turn, self.turn.knowledge.sitting
        id, quiz = quiz_named(turn.bank, name)
        work = turn.rules.current(id)
        if work and work.use == "homework":
            HomeworkActivity(turn).start(id)
            return
        if refused := refusal(turn.rules, id, turn.knowledge, turn.now):
            self._refuse_to_start(id, f"“{quiz.title}” {refused}.")
            return
        if sitting and not work and (sitting.answers or not name or sitting.started.quiz == id):
            started = sitting.started
            if turn.rules.seconds_left(started, turn.now) != 0:
                turn.say(f"“{started.title}” is still open. Finish it, or type “submit”.", "note")
        else:
            started = deal_for(turn, id, quiz)
            turn.record(started)
        mode = InQuiz(seed=started.seed, ends_chat=turn.is_launch)
        if isinstance(place := turn.state.mode, InQuiz) and place.seed == started.seed:
            mode = replace(mode, at=place.at)
        turn.state = replace(turn.state, mode=mode, open=None)
        self.resume()

    def _refuse_to_start(self, id: str, reason: str) -> None:
        """Someone who has sat the exam is shown their latest paper instead."""
        sat = [r for r in self.turn.knowledge.papers.results if r.quiz == id and r.assigned]
        if not sat:
            raise InputError(reason)
        self.turn.say(reason, "note")
        QuizResultsActivity(self.turn).show(sat[-1].seed)

    def resume(self) -> None:
        if self._is_over():
            return
        slot = self._slot or first_unanswered(self.turn, self._paper)
        display.introduce(self.turn, self._paper)
        self._go_to(slot)

    def advance(self) -> None:
        """`act` deals with every `next` that comes."""
        self.resume()

    def leave(self) -> None:
        if self._open:
            clock = "" if self._seconds_left() is None else ", and its clock keeps running"
            self.turn.say(f"The {self._noun} is not handed in yet{clock}.", "note")

    def commands(self) -> tuple[str, ...]:
        return "question", "finish", "submit"

    def act(self, meaning: Meaning, line: str) -> bool:
        """Only a wish to quit, or a question on the rules or an answer's form, is passed on."""
        name = meaning.name if isinstance(meaning, Request) else ""
        is_on_the_rules = meaning in _ABOUT_THE_FORM or isinstance(meaning, CommonQuestion)
        if name == "quit" or (is_on_the_rules and self._takes_questions()):
            return False
        if self._is_over():
            return True
        if self._mode.at and self._slot is None:
            self.turn.say("I had to find your place again, so that line was not used.", "note")
            self.resume()
            return True
        if name == "yes" and self._mode.is_confirming:
            name = "submit"
        if name != "finish":
            self._mode = replace(self._mode, is_confirming=False)
        if isinstance(meaning, Request) and name == "question":
            self._go_to(first_step_of(self.turn, self._paper, int(meaning.argument)))
        elif name:
            self._ORDERS.get(name, QuizActivity._refuse)(self)
        elif self._slot:
            self._take(self._slot, meaning, line)
        else:
            self._refuse()
        return True

    def _takes_questions(self) -> bool:
        """Not where a line in words may be the answer, which must never be lost."""
        slot = self._slot if self._open and self._seconds_left() != 0 else None
        step = display.step_of(self.turn, slot) if slot else None
        return step is not None and isinstance(step.answer, Target | Pick)

    def _take(self, slot: Slot, meaning: Meaning, line: str) -> None:
        """Save a line if it may be an answer, as a saved one can still be changed."""
        step, turn = display.step_of(self.turn, slot), self.turn
        if isinstance(meaning, Unclear) and meaning.readings:
            meaning = meaning.readings[0]
            if isinstance(meaning, Attempt):
                turn.say(f"I took that as “{meaning.text}”. To change it, type “back”.", "note")
        if isinstance(meaning, Attempt) or isinstance(step.answer, Typed):
            text = meaning.text if isinstance(meaning, Attempt) else line
            turn.heard = Heard("answer")
            if problem := form_problem(step, text):
                turn.say(problem, "note")
            else:
                target = step.answer if isinstance(step.answer, Target) else None
                self._enter(slot, text, form_reminder(target, text) if target else None)
        elif isinstance(meaning, ProposedMethod) and isinstance(step.answer, Target):
            self._enter(slot, line, NEEDS_NUMBERS)
        elif not slot.step.is_written:
            form = "one of the letters" if isinstance(step.answer, Pick) else "a number or a sum"
            self._tell(f"I have not saved that. To answer, type {form}. {self._must_wait}")
        elif is_answered(self._paper, slot):
            self._tell(
                f"{self._must_wait} Your answer is kept. To replace it, start with “answer:”."
            )
        else:
            self._enter(slot, line, f"{self._must_wait} I saved that, in case it was your answer.")

    @property
    def _must_wait(self) -> str:
        return f"Questions have to wait until the {self._noun} is handed in."

    def step(self) -> Step | None:
        return display.step_of(self.turn, self._slot) if self._slot else None

    def status(self) -> Status:
        if not self._open:
            return Status(self.turn.bank.title)
        total, started = len(asked(self._open)), self._open.started
        done = total - len(unfinished(self._open))
        return Status(titled(started.use, started.title), done, total, "", self._seconds_left())

    def why_chosen(self) -> str:
        return "It is on your paper."

    def dress(self, reply: Reply) -> Reply:
        step, slot, is_shared = reply.step, self._slot, self.turn.rules.is_class
        if step and step.type != "number" and (is_shared or step.skill in CELLS):
            # "Which kind of case is this?" is filed under the skill that is its answer.
            step = replace(step, skill="")
        if step and slot and is_shared:
            # A step's own id may depend on its key.
            step = replace(step, id=f"{numbers_of(self._paper)[slot.index]}.{slot.part}")
        return replace(
            reply,
            step=step,
            pinned=slot.step.shown if slot else (),
            story=slot.question.text if slot else "",
            actions=display.buttons(self._open, self._mode) if self._open else reply.actions,
        )

    @property
    def _noun(self) -> str:
        return "exam" if self._paper.started.assigned else "quiz"

    def _seconds_left(self) -> int | None:
        return self.turn.rules.seconds_left(self._paper.started, self.turn.now)

    def _is_over(self) -> bool:
        """Whether the paper has ended. If it has, this says so and moves on."""
        turn = self.turn
        if self._open and self._seconds_left() != 0:
            return False
        result = turn.knowledge.papers.result(self._mode.seed)
        if self._open or (result and result.ran_out):
            turn.say("Time is up. The answers that you gave in time are handed in.", "note")
        else:
            turn.say("That paper is no longer open.", "note")
        if self._open:
            self._hand_in(turn.rules.deadline(self._open.started))
        elif result:
            QuizResultsActivity(turn).show(result.seed, ends_chat=self._mode.ends_chat)
        else:
            turn.say("It was for practice, and has no score. Type “menu” to see what is set.")
            turn.state = replace(turn.state, mode=None)
        return True

    def _go_to(self, slot: Slot | None) -> None:
        """Show a step or, given None, the end of the paper."""
        turn, left = self.turn, self._slot
        self._mode = replace(self._mode, at=slot.id if slot else "")
        if slot is None:
            display.show_end(self.turn, self._paper, self._mode)
        else:
            display.show_step(turn, self._paper, slot, left)

    def _enter(self, slot: Slot, text: str, reminder: str | None) -> None:
        turn, before = self.turn, self._paper.answers.get(slot.id)
        turn.record(entered(turn.bank, self._paper, slot, text, turn.now))
        if reminder and not (before and before.text == text):
            turn.say(f"{reminder} Answer again, or type “next” to keep what you typed.", "note")
        else:
            turn.say(f"Saved.{display.time_left(self.turn, self._paper)}", "note")
            self._go_to(first_unanswered(turn, self._paper, after=slot))

    def _skip(self) -> None:
        self._go_to(self._slot and step_after(self.turn, self._paper, self._slot))

    def _next(self) -> None:
        """At the end it hands the paper in, but never an exam that is unfinished."""
        if self._slot:
            self._skip()
        elif self._paper.started.assigned and unfinished(self._paper):
            self._finish()
        else:
            self._hand_in()

    def _finish(self) -> None:
        self._mode = replace(self._mode, is_confirming=self._slot is None)
        self._go_to(None)

    def _back(self) -> None:
        if before := step_before(self.turn, self._paper, self._slot):
            self._go_to(before)
        else:
            self._tell("This is the first question.")

    def _repeat(self) -> None:
        self._go_to(self._slot)

    def _review(self) -> None:
        self.turn.show(display.answers_table(self._paper))
        self._ask_again()

    def _help(self) -> None:
        self.turn.show(display.HELP)
        self._ask_again()

    def _refuse(self) -> None:
        self._tell(f"That has to wait until the {self._noun} is handed in. Type “help” for more.")

    def _time(self) -> None:
        left = counted(len(unfinished(self._paper)), "question")
        clock = display.time_left(self.turn, self._paper) or "There is no time limit."
        self._tell(f"{clock} You have {left} to answer.")

    def _stuck(self) -> None:
        self._tell(
            f"Help has to wait until the {self._noun} is handed in. "
            "Have a guess, or type “skip” and come back to it later."
        )

    def _reassure(self) -> None:
        self._tell("Take one question at a time. You can “skip” one, and come back to it later.")

    def _tell(self, note: str) -> None:
        self.turn.say(note, "note")
        self._ask_again()

    def _ask_again(self) -> None:
        if self._slot:
            self.turn.show(*prompt_of(display.step_of(self.turn, self._slot)))
        else:
            display.show_end(self.turn, self._paper, self._mode)

    def _hand_in(self, ran_out: datetime | None = None) -> None:
        turn, paper, before = self.turn, self._paper, self.turn.knowledge
        events = hand_in(paper, turn.rules, turn.now, ran_out)
        turn.record(*events)
        results, ends_chat = QuizResultsActivity(turn), self._mode.ends_chat
        results.report(paper_from(events, paper) or paper, ends_chat=ends_chat)
        announce_changes(turn, before)
        results.offer_to_go_on()

    _ORDERS: dict[str, Callable[["QuizActivity"], None]] = {
        "skip": _skip,
        "next": _next,
        "back": _back,
        "repeat": _repeat,
        "review": _review,
        "results": _review,
        "remaining": _time,
        "keep": _skip,
        **dict.fromkeys(("hint", "show"), _stuck),
        "discouraged": _reassure,
        **dict.fromkeys(("okay", "thanks", "hello", "pause", "chatter", "yes", "no"), _ask_again),
        "finish": _finish,
        "submit": _hand_in,
        "help": _help,
    }
