"""Setting an exam, sitting it, and when its feedback comes."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from banks import bank_of, course
from classes import Member, in_thread, wait_for
from sessions import SHOP

from tutor.classroom.reports.class_report import ClassReport
from tutor.quiz.paper import plan_of, question_for, start_paper
from tutor.quiz.rules import Assignment
from tutor.ui.web import housekeeping


def test_each_learner_has_their_own_numbers(small_school):
    small_school.set("assign", quiz="week")
    papers = {small_school.join(f"L{n}").start("quiz week") for n in range(5)}
    assert len(papers) == 5


@pytest.mark.parametrize("id", list(course().quizzes))
def test_every_paper_has_the_same_kinds_skills_points_and_number_of_answers(id, small_school):
    bank, quiz = course(), course().quizzes[id]
    for planned in range(3):
        work = Assignment(use="exam", title="", plan=plan_of(bank, quiz, planned))
        shapes, stories = set(), set()
        for seed in range(8):
            items = start_paper(bank, id, quiz, work, seed, small_school.now).items
            shown = [question_for(bank, quiz, item) for item in items]
            shape = zip(items, shown, strict=True)
            shapes.add(tuple((q.recipe.id, i.name, i.points, len(q.steps)) for i, q in shape))
            stories.add(tuple(question.recipe for question in shown))
        assert (len(shapes), len(stories)) == (1, 8)


def test_attempts_are_counted_from_the_assignment_and_the_best_one_stands(school):
    ana = school.join("Ana")
    school.set("open-for-practice", quiz="week")
    assert "Practice: Week 1: results" in ana.sit(True, True, True)
    school.set("assign", quiz="week", attempts=2)
    assert "Exam: Week 1 (2 attempts left)" in ana.start()
    ana.sit(True, True, False)
    assert "(1 attempt left)" in ana.say("menu")
    ana.sit(True, False, False)
    for line in ("quiz week", "/quiz Week 1", "QUIZ: week"):
        assert "has no attempts left" in ana.say(line)
    assert (school.scores(-2), school.scores()) == ({"Ana": "66.67"}, {"Ana": "100.00"})
    school.set("exception", quiz="week", attempts=3, **{"for": f"learner {ana.id}"})
    ana.sit(True, True, True)
    assert school.scores(-2) == {"Ana": "100.00"}


def test_nothing_tells_of_a_mark_until_the_exam_has_closed_for_everyone(school):
    ana, ben, cho = map(school.join, ("Ana", "Ben", "Cho"))
    school.set("assign", quiz="week", closes=school.at(hours=1))
    school.set("exception", quiz="week", closes=school.at(hours=3), **{"for": f"learner {cho.id}"})
    assert ana.sit(True, True, True) == ben.sit(False, False, False)
    school.later = timedelta(hours=2)
    school.settle()
    for line in ("question 1", "review", "results", "quiz week", "progress", "sheet"):
        assert ana.say(line) == ben.say(line)
    assert school.scores() == {"Ana": "100.00", "Ben": "0.00", "Cho": ""}
    assert "with the score" not in ana.say("results")
    school.later = timedelta(hours=3)
    assert "Your score is 3 of 3" in ana.poll()
    school.settle()
    assert "3 of 3" in ana.say("progress") and "Recall = " in ben.say("results")
    assert [each.tries for each in school.room.totals.difficulties()] == [1, 1, 1]


def test_the_instructor_can_release_feedback_early_after_being_asked(small_school):
    school, ana, ben = small_school, small_school.join("Ana"), small_school.join("Ben")
    school.set("assign", quiz="week")
    assert "when your instructor releases them" in ana.sit(True, False, True)
    assert "cannot be taken back" in school.do("release", quiz="week")
    assert "2 of 3" not in ana.poll()
    school.set("release", quiz="week", confirmed="yes")
    assert "2 of 3" in ana.poll() and "1 of 3" in ben.sit(True)


def test_a_quiz_opens_and_closes_on_time(small_school):
    school, ana, ben = small_school, small_school.join("Ana"), small_school.join("Ben")
    school.set("assign", quiz="week", opens=school.at(hours=1), closes=school.at(hours=2))
    ana.start()
    assert "opens in 60 minutes" in ana.say("quiz week")
    school.later = timedelta(hours=1, minutes=55)
    ana.say("quiz week")
    assert ana.reply["status"]["seconds_left"] == 300
    school.later = timedelta(hours=2)
    assert "Time is up" in ana.say(ana.key.key)
    ben.start()
    assert "has closed" in ben.say("quiz week")
    assert school.scores() == {"Ana": "0.00", "Ben": ""}


def test_a_practice_paper_left_open_is_not_the_exam(small_school):
    school, ana = small_school, small_school.join("Ana")
    school.set("open-for-practice", quiz="week")
    ana.start("quiz week")
    ana.say(ana.key.key)
    school.set("assign", quiz="week")
    assert "It was for practice, and has no score" in ana.say("submit")
    assert "Exam: Week 1: handed in" in ana.sit(True, True, True)
    assert school.scores() == {"Ana": "100.00"}


def test_a_practice_quiz_holds_nobody(small_school):
    ana = small_school.join("Ana")
    ana.start("quiz mixed")
    assert "Hint" in (ana.start("practice recall") and ana.say("hint"))


def test_the_server_closes_an_overdue_paper_itself(bank, database, monkeypatch):
    monkeypatch.setattr(housekeeping, "PAUSE_SECONDS", 0.02)
    with in_thread(bank, database) as school:
        ana = school.join("Ana")
        school.set("assign", quiz="week", minutes=10, closes=school.at(hours=1))
        ana.start("quiz week")
        ana.say(ana.key.key)
        assert school.scores() == {"Ana": ""} and "1 sitting it" in school.page("work", id="week")
        school.later = timedelta(days=1)
        wait_for(lambda: not school.room.papers.unsettled())
        assert school.room.visit(ana.token).summary.knowledge.attempts == 1
        assert "Time is up" in ana.poll() and "Your score is 1 of 3" in ana.reply["text"]


def test_reports_and_staff_pages_write_nothing_even_on_a_clock_that_is_fast(small_school):
    school, ana = small_school, small_school.join("Ana")
    school.set("assign", quiz="week", minutes=10)
    ana.start("quiz week")
    ana.say(ana.key.key)
    with closing(sqlite3.connect(school.database)) as database:
        before = list(database.iterdump())
        (fast,) = ClassReport(school.bank, school.room, school.now + timedelta(days=1)).quizzes
        for path in ("quizzes", "work", ana.paper, f"learners/{ana.id}", "written"):
            school.page(path, id="week")
        assert list(database.iterdump()) == before
    assert fast.best[ana.id].earned == 1 and "Saved" in ana.say(ana.key.key)


def test_a_paper_that_nothing_will_close_counts_as_it_stands(small_school):
    school, ana = small_school, small_school.join("Ana")
    school.set("assign", quiz="week")
    ana.start("quiz week")
    for _ in range(3):
        ana.say(ana.key.key)
    assert school.scores() == {"Ana": "100.00"}
    assert "with 3 answers, not handed in" in school.page("work", id="week")


@pytest.mark.parametrize("closer", ["poll", "server", "late line"])
def test_an_answer_that_came_in_time_counts_though_the_paper_was_closed_first(school, closer):
    ana = school.join("Ana")
    school.set("assign", quiz="week", closes=school.at(minutes=10))
    ana.start("quiz week")
    ana.say(ana.key.key)
    timely = {"turn": ana.reply["turn"], "text": ana.key.key}
    school.later = timedelta(minutes=11)
    {"poll": ana.poll, "server": school.settle, "late line": lambda: ana.say("1/977")}[closer]()
    ana.http.post("/api/turn", json=timely)
    assert school.scores() == {"Ana": "33.33"}
    # The same line, as a slower worker that had it in time would take it.
    school.later = timedelta(minutes=9, seconds=59)
    for _ in range(2):
        ana.http.post("/api/turn", json=timely).raise_for_status()
    school.later = timedelta(minutes=12)
    assert school.scores() == {"Ana": "66.67"} and "2 of 3" in ana.poll()


def test_assigning_can_close_enrolment_and_the_page_says_when_it_has_not(small_school):
    school, knock = small_school, {"code": small_school.code, "name": "Second name"}
    ana = school.join("Ana")
    assert "Close enrolment" in school.page("work", id="week")
    school.set("assign", quiz="week")
    assert "under a second name" in school.page("quizzes")
    school.set("assign", quiz="week", minutes=5, close="yes")
    assert "under a second name" not in school.page("quizzes")
    assert school.stranger.post("/api/join", json=knock).status_code == 403
    assert "handed in" in Member(school, ana.code).sit(True, True, True)


ESCAPES = (
    *("hint", "show", "why", "example", "easier", "calc 30/40", "/calc 1+1", "explore", "menu"),
    *("/threshold 0.4", "progress", "retry", "practice recall", "learn 1", "quiz", "quiz mixed"),
    *("what is recall?", "I give up", "bye", "quit", "practice", "learn goodbye"),
    *("exit", "/explore"),
)


def test_nothing_helps_a_learner_while_their_quiz_is_open(small_school):
    school, ana = small_school, small_school.join("Ana")
    school.set("assign", quiz="week")
    ana.start("practice recall")
    lesson = ana.swap()
    paper = ana.start("quiz week")
    step, phone = ana.reply["step"], Member(school, ana.code)
    started = school.room.visit(ana.token).summary.knowledge.sitting.started

    def check(reply):
        assert reply["status"]["title"] == "Exam: Week 1" and reply["verdict"] is None
        assert reply["done"] or reply["step"] == step
        assert not reply["dials"] and not reply["menu"]
        for message in reply["messages"]:
            assert message.get("tone") not in ("hint", "right", "wrong")
            is_new = message.get("text", "") not in paper
            assert not (is_new and any(map(str.isdigit, message["text"].replace("3 q", ""))))

    for line in ESCAPES:
        ana.say(line)
        check(ana.reply)
    for request in ("", "practice", "explore", "progress", "learn 1", "calc 1+1", "quiz mixed"):
        phone.start(request)
        check(phone.reply)
    # On some counts another mistake gives the same sum, and the reply only says "looks like".
    diagnosis = "the precision: you divided"
    assert diagnosis in lesson and diagnosis not in ana.http.get("/").text
    assert school.room.visit(ana.token).summary.knowledge.sitting.started == started


def test_the_page_keeps_the_open_questions_story_after_a_long_aside(small_school):
    ana = small_school.join("Ana")
    small_school.set("assign", quiz="week")
    ana.start("quiz week")
    story = re.search(r"[\w ,]{12,}", ana.reply["story"])[0]
    for lines in ([], ["help"] * 12):
        ana.say("review", *lines)
        assert ana.http.get("/").text.count(story) == 1


def test_a_lost_conversation_is_no_way_out_of_a_quiz(small_school):
    ana, store = small_school.join("Ana"), small_school.room.store
    small_school.set("assign", quiz="week")
    ana.start("quiz week")
    store.save(store.load(ana.id, small_school.bank.id), [], "damaged")
    assert "Question 1 of 3" in ana.start("practice recall")


def test_steps_that_read_alike_look_the_same_whatever_their_keys(tmp_path):
    seen = []
    steps = [f"{{ask: Which, right: {a}, wrong: [{b}]}}" for a, b in (("FP", "FN"), ("FN", "FP"))]
    for number, order in enumerate((steps, steps[::-1])):
        bank = bank_of(
            tmp_path / str(number),
            shop=f"{SHOP}questions: [steps: [{', '.join(order)}]]",
            quizzes__week="{title: Week, kinds: own}",
        )
        with in_thread(bank, str(tmp_path / f"{number}.db")) as school:
            ana = school.join("Ana")
            school.set("assign", quiz="week")
            ana.start("quiz week")
            seen.append(ana.reply["step"] | {"choices": sorted(ana.reply["step"]["choices"])})
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "form",
    [
        {"attempts": "0"},
        {"attempts": "101"},
        {"minutes": "nan"},
        {"minutes": "-1"},
        {"opens": "soon"},
        {"closes": "9999-12-31T23:59"},
        {"opens": "2030-01-02T09:00", "closes": "2030-01-02T09:00"},
        {"quiz": "other"},
        {"use": "fun"},
        {"use": "homework", "late": "101"},
        {"use": "homework", "due": "2030-01-03T09:00", "closes": "2030-01-02T09:00"},
    ],
)
def test_a_bad_assignment_is_refused(small_school, form):
    refused = small_school.teacher.post("/instructor/assign", data={"quiz": "week"} | form)
    assert (refused.status_code, small_school.room.rules().assigned) == (400, {})


def test_the_skill_of_a_choice_is_kept_back_as_it_may_be_the_answer(tmp_path):
    bank = bank_of(tmp_path, shop=SHOP, quizzes__sort="{title: Sort, kinds: sort-case}")
    with in_thread(bank, str(tmp_path / "class.db")) as school:
        ana = school.join("Ana")
        school.set("assign", quiz="sort")
        ana.start("quiz sort")
        for reply in (ana.reply, ana.http.get("/api/reply").json()):
            assert reply["step"]["choices"] and not {"tp", "fp", "fn", "tn"} & {
                reply["step"]["skill"],
                reply["step"]["id"],
            }


def test_a_replys_text_is_that_of_a_json_chat(small_school):
    ana = small_school.join("Ana")
    small_school.set("open-for-practice", quiz="week")
    text = ana.sit(True, False, True)
    assert "Points by skill" in text and "▆" not in text
