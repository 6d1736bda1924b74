"""The pages in a real Chromium."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from banks import bank_of, rich_bank
from classes import Member, in_thread
from sessions import SHOP

from tutor.bank.load import load_bank
from tutor.wording.messages import MAX_TYPED, TOO_LONG

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=20_000)

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "color_scheme": "dark"}
PICK = """
questions:
  - ask: Which two are errors?
    tags: [pick]
    right: [A false positive, A false negative]
    wrong: {A true positive: That one is right.}
"""


class Tab:
    def __init__(self, context, school):
        self.page, self.school, self.problems = context.new_page(), school, []
        self.page.on("pageerror", lambda error: self.problems.append(error))
        self.page.on("console", lambda m: "Policy" in m.text and self.problems.append(m.text))
        self.page.on(
            "request", lambda r: r.url.startswith(school.origin) or self.problems.append(r)
        )

    def join(self, name, audit=False):
        self.page.goto(f"{self.school.origin}/join/{self.school.code}")
        self.page.get_by_label("Your name").fill(name)
        if audit:
            self.audit()
        self.page.keyboard.press("Enter")
        self.member = Member(self.school, self.page.locator(".secret").inner_text())
        if audit:
            self.audit()
        self.page.get_by_role("link", name="Go to the tutor").click()
        self.page.wait_for_load_state()

    def turn(self, act):
        field = self.page.locator(".line [name=turn]")
        before = int(field.get_attribute("value"))
        act()
        expect(field).to_have_value(str(before + 1))
        return self.page.locator("#latest")

    def say(self, text):
        box = self.page.get_by_label("Your answer or question")
        box.fill(text)
        return self.turn(lambda: box.press("Enter"))

    def press(self, name):
        return self.turn(self.page.get_by_role("button", name=name, exact=True).click)

    def audit(self):
        if not AXE.exists():
            pytest.skip("axe-core is not installed: run npm install --prefix tests")
        self.page.wait_for_load_state()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def open_tab(browser):
    tabs = []

    def open_tab(school, **options):
        tabs.append(Tab(browser.new_context(**options), school))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
        assert tab.problems == []


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "dark phone"])
def test_a_mistake_travels_from_a_learner_to_the_instructor(open_tab, small_school, device):
    school = small_school
    teacher, ana = open_tab(school, **device), open_tab(school, **device)
    teacher.page.goto(f"{school.origin}/instructor/key/{school.key}")
    assert school.key not in teacher.page.url
    teacher.page.get_by_role("link", name="Work", exact=True).click()
    teacher.page.get_by_role("link", name="Week 1").click()
    teacher.page.get_by_text("Set it as an exam").click()
    terms = teacher.page.get_by_role("form", name="Set the exam")
    terms.get_by_label("Minutes").fill("10")
    terms.get_by_role("button").click()
    expect(teacher.page.get_by_role("status")).to_contain_text("10 minutes")

    ana.join("Ana", audit=True)
    ana.say("practice recall")
    counts = ana.member.key.counts
    expect(ana.say(f"{counts.tp}/{counts.tp + counts.fp}")).to_contain_text("the precision: you")
    expect(ana.page.locator(".marked:visible")).to_have_count(2)
    expect(ana.page.get_by_label("Your answer or question")).to_be_focused()
    ana.audit()
    ana.press("Menu Work set")
    ana.audit()
    ana.press("Open it")
    expect(ana.page.get_by_role("timer")).to_contain_text("9:")
    expect(ana.page.get_by_role("log")).not_to_contain_text("the precision: you")
    ana.audit()
    ana.press("Skip")
    ana.say(ana.member.key.key)
    expect(ana.press("Finish")).to_contain_text("not finished questions 1 and 3")
    ana.press("Hand in…")
    ana.press("Yes, hand it in")
    ana.audit()

    for name in ("Mastery", "Questions", "Work", "Learners", "Ana", "Overview"):
        teacher.page.get_by_role("link", name=name, exact=True).click()
        teacher.audit()
    ranked = teacher.page.locator(".misconception").first
    expect(ranked).to_contain_text("Swapping false positives and false negatives")
    expect(ranked).to_contain_text(f"Ana said {counts.tp}/")


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_choices_and_dials_are_forms(open_tab, tmp_path, script):
    quiz = "{title: Pick, tags: pick, questions: 1}"
    bank = bank_of(tmp_path, shop=SHOP + PICK, quizzes__pick=quiz)
    with in_thread(bank, str(tmp_path / "class.db")) as school:
        school.set("open-for-practice", quiz="pick")
        ana = open_tab(school, java_script_enabled=script, **DESKTOP)
        ana.join("Ana")
        ana.say("quiz pick")
        for option in ("A false positive", "A false negative"):
            ana.page.get_by_role("checkbox", name=option).check()
        if script:
            ana.audit()
        ana.press("Send")
        expect(ana.say("next")).to_contain_text("1 of 1")
        assert script or ana.page.url.endswith("#latest")
        ana.say("explore")
        box = ana.page.get_by_label("Threshold", exact=True)
        box.fill("0.3")
        ana.turn(lambda: box.press("Enter"))
        expect(ana.page.get_by_role("status")).to_contain_text("Threshold 0.3,")
        expect(ana.page.locator("#board svg")).to_have_count(3)
        if script:
            slider = ana.page.get_by_label("Threshold slider")
            ana.turn(lambda: slider.press("ArrowRight"))
            expect(slider).to_be_focused()
            ana.turn(lambda: box.press("ArrowUp"))
            expect(ana.page.get_by_role("status")).to_contain_text("Threshold 0.32,")
            ana.audit()
        ana.say("quit")
        ana.press("Carry on")


@pytest.fixture
def course_school(tmp_path):
    folder = rich_bank(tmp_path / "bank")
    (folder / "bank.yaml").write_text("extends: yes")
    with in_thread(load_bank(folder), str(tmp_path / "class.db")) as school:
        yield school


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "dark phone"])
def test_rich_text_is_drawn_from_the_server_alone(open_tab, course_school, device):
    ana = open_tab(course_school, **device)
    ana.join("Ana")
    said = ana.say("learn curves")
    expect(said.get_by_alt_text("from <A> to D")).to_have_js_property("naturalWidth", 240)
    expect(said.get_by_role("cell", name="1,204")).to_be_visible()
    expect(ana.page.locator("#options mfrac")).to_have_text("1,2042")
    ana.page.get_by_role("radio").last.check()
    expect(ana.press("Hint").get_by_role("link")).to_have_text("the guide")
    expect(ana.page.get_by_role("radio").last).to_be_checked()
    ana.audit()
    expect(ana.say("calc **1** <i>").locator("strong, i")).to_have_count(0)
    assert not re.search("[\ufdd0-\ufdef]", ana.page.content())


def test_the_explorer_follows_a_drag_even_when_replies_are_slow(open_tab, course_school):
    ana = open_tab(course_school, **DESKTOP)
    ana.join("Ana")
    ana.say("explore")
    page, note = ana.page, ana.page.get_by_role("status")
    expect(page.locator("#panels")).to_be_in_viewport(ratio=1)
    track = page.get_by_label("Threshold slider").bounding_box()

    def point_at(share):
        page.mouse.move(track["x"] + share * track["width"], track["y"] + track["height"] / 2)

    point_at(0.5)
    page.mouse.down()
    point_at(0)
    expect(page.get_by_role("row", name="Recall").first).to_contain_text("100.0%")
    held = []
    page.route("**/say", lambda request: held.append(request))
    line = page.locator("#panels line")
    before = line.get_attribute("x1")
    point_at(0.3)
    expect(line).not_to_have_attribute("x1", before)
    page.mouse.up()
    page.mouse.down()
    point_at(0.6)
    while not held:
        page.wait_for_timeout(10)
    page.unroute("**/say")
    expect(note).to_contain_text(f"Threshold {page.input_value('#dial-threshold')},")
    point_at(1.1)
    page.mouse.up()
    expect(note).to_contain_text("Threshold 1,")
    for name, value in (("FN cost", "9"), ("Prevalence", "0")):
        page.get_by_label(name, exact=True).fill(value)
    page.keyboard.press("Enter")
    expect(note).to_contain_text("Give a prevalence from")
    expect(note).to_be_in_viewport()
    ana.press("Reset")
    expect(page.get_by_label("FN cost", exact=True)).to_have_value("5")


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_check_marks_the_threshold_that_was_just_typed(open_tab, course_school, script):
    ana = open_tab(course_school, java_script_enabled=script, **DESKTOP)
    ana.join("Ana")
    ana.member.start("learn choosing-a-threshold")
    while "check" not in (action["text"] for action in ana.member.reply["actions"]):
        ana.member.say("skip" if ana.member.reply["step"] else "next")
    ana.page.reload()
    ana.page.get_by_label("Threshold", exact=True).fill(ana.member.key.key)
    ana.page.get_by_role("button", name="Check", exact=True).click()
    expect(ana.page.locator("#latest .right")).to_be_visible()


def test_a_pasted_problem_is_read_and_tutored(open_tab, small_school):
    ana = open_tab(small_school, permissions=["clipboard-read", "clipboard-write"], **DESKTOP)
    ana.join("Ana")
    table = "\tPredicted spam\tPredicted ham\nActual spam\t30\t10\nActual ham\t20\t140\nPrecision?"
    box = ana.page.get_by_label("Your answer or question")
    ana.page.evaluate("text => navigator.clipboard.writeText(text)", table)
    box.press("Control+v")
    expect(box).to_have_value(table)
    said = ana.turn(lambda: box.press("Enter"))
    expect(said).to_contain_text("Your instructor can see your answers")
    ana.say("yes")
    expect(ana.say("30/50").locator(".right")).to_be_visible()


def test_a_paste_keeps_its_lines_outlives_a_reload_and_has_a_limit(open_tab, small_school):
    ana = open_tab(small_school, permissions=["clipboard-read", "clipboard-write"], **DESKTOP)
    ana.join("Ana")
    ana.say("practice recall")
    box, counts = ana.page.get_by_label("Your answer or question"), ana.member.key.counts

    def paste(text):
        ana.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        box.press("Control+v")

    paste("7" * (MAX_TYPED + 1))
    expect(ana.page.get_by_role("alert")).to_have_text(TOO_LONG)
    paste(working := f"recall = tp / (tp + fn)\n= {counts.tp} / {counts.tp + counts.fn}")
    expect(box).to_have_value(working)
    ana.page.reload()
    expect(box).to_have_value(working)
    said = ana.turn(lambda: box.press("Enter"))
    expect(said.locator(".right")).to_be_visible()
    assert said.locator(".typed").inner_text().endswith(working)
    ana.page.reload()
    expect(box).to_have_value("")


@pytest.mark.parametrize("place", ["Menu", "Progress"])
def test_the_question_is_not_lost_behind_the_menu(open_tab, small_school, place):
    ana = open_tab(small_school, **DESKTOP)
    ana.join("Ana")
    ana.say("practice recall")
    question = ana.page.locator("#latest .question").inner_text()
    ana.press(place)
    expect(ana.page.locator("#board table")).to_be_visible()
    expect(ana.press("Back to the question")).to_contain_text(question)


def test_the_next_step_is_a_button_and_the_sheet_prints_on_one_page(open_tab, course_school):
    ana = open_tab(course_school, **PHONE)
    ana.join("Ana")
    # A full sheet has five more metrics, and three kinds of mistake.
    for skill in ("mcc", "kappa", "npv", "fpr", "fnr", "precision", "recall"):
        ana.member.start(f"practice {skill}")
        while not (ana.member.reply["step"] and ana.member.key.metric and ana.member.key.counts):
            ana.member.say("skip")
        m = ana.member.key.counts
        ana.member.say(f"{m.tp}/{m.total}", f"{m.tp}/{m.fp}", f"{m.tp}/{m.tp + m.fp}")
    ana.page.reload()
    ana.say("progress")
    ana.turn(ana.page.get_by_role("button", name=re.compile("^(Practise |Learn: )")).click)
    ana.press("Menu")
    ana.press("Formula sheet")
    ana.audit()
    with ana.page.expect_popup() as opened:
        ana.page.get_by_role("link", name="Open for printing").click()
    expect(opened.value.locator(".wrong")).to_have_count(3)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", opened.value.pdf(format=paper))) == 1


def test_a_stale_tab_cannot_answer_for_whoever_signed_in_next(open_tab, course_school):
    ana = open_tab(course_school, **DESKTOP)
    ana.join("Ana")
    ana.page.get_by_role("radio").first.check()
    ben = Tab(ana.page.context, course_school)
    ben.page.context.clear_cookies()
    ben.join("Ben")
    ana.page.get_by_role("button", name="Answer").click()
    expect(ana.page.locator("#latest")).to_contain_text("did not use what you sent")
    assert not course_school.room.store.entries(ben.member.id)


def test_prose_has_a_larger_box_and_reaches_the_instructor(open_tab, tmp_path):
    essay = "questions: [{reflect: Why recall, model_answer: Misses cost., tags: [essay]}]"
    quiz = "{title: Essay, tags: essay, questions: 1}"
    bank = bank_of(tmp_path, shop=f"{SHOP}\n{essay}", quizzes__essay=quiz)
    with in_thread(bank, str(tmp_path / "class.db")) as school:
        school.set("open-for-practice", quiz="essay")
        ana = open_tab(school, **PHONE)
        ana.join("Ana")
        ana.say("quiz essay")
        expect(ana.page.locator("textarea")).to_be_focused()
        ana.audit()
        ana.say("A miss is the worse error.")
        expect(ana.page.locator("textarea")).to_have_attribute("rows", "1")
        ana.say("submit")
        ana.page.goto(f"{school.origin}/join/{school.code}")
        expect(ana.page.get_by_role("heading").first).to_have_text("You are signed in as Ana")
        for path in (f"key/{school.key}", "learners?search=ana", "quizzes"):
            ana.page.goto(f"{school.origin}/instructor/{path}")
            ana.audit()
        expect(ana.page.get_by_role("blockquote")).to_contain_text("A miss is the worse error.")


def test_the_script_keeps_unsent_text_ignores_a_double_click_and_sees_time_run_out(
    open_tab, small_school
):
    school, ana = small_school, open_tab(small_school, **DESKTOP)
    school.set("assign", quiz="week", minutes=10)
    ana.page.clock.install()
    ana.join("Ana")
    ana.say("quiz week")
    skip = ana.page.get_by_role("button", name="Skip")
    expect(ana.turn(lambda: skip.dblclick(delay=150))).to_contain_text("Question 2 of 3")
    ana.page.context.set_offline(True)
    box = ana.page.get_by_label("Your answer or question")
    box.fill(key := ana.member.key.key)
    box.press("Enter")
    expect(ana.page.get_by_role("alert")).to_contain_text("could not reach")
    expect(box).to_have_value(key)
    ana.page.context.set_offline(False)
    expect(ana.turn(lambda: box.press("Enter"))).to_contain_text("Question 3 of 3")
    school.later = timedelta(minutes=7)
    ana.page.clock.run_for(10_500)
    expect(ana.page.get_by_role("timer")).to_contain_text("2:")
    school.later = timedelta(minutes=10)
    expect(ana.turn(lambda: ana.page.clock.fast_forward("10:01"))).to_contain_text("Time is up")
