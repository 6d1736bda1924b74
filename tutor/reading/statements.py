"""Finds the formulas in a plain line of text, and groups them into chains of `=`."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from msgspec import Struct

from tutor.engine.arithmetic import FormulaError
from tutor.engine.formula import Formula, Name
from tutor.engine.metrics import METRICS
from tutor.engine.parser import parse
from tutor.errors import Unreadable
from tutor.reading.figure import Figure
from tutor.reading.phrases import LABELS, UNDEFINED_WORD
from tutor.reading.rewrite import Rewrite, rewritten

_NUMBER = r"(?:\d+(?:\.\d+)?|(?<![a-z)%.\d])\.\d+)(?:e[-+]?\d+)?%?"
_TOKEN = rf"{_NUMBER}|[a-z_][a-z_\d]*(?:\.[a-z_][a-z_\d]+)?|[^\W\d]+|\n|\S"
FUNCTIONS = {"sqrt", "max", "min", "abs", "round", "ln", "exp"}
_OPERATORS = set("+-*/^|")
_LABEL = rf"(?:{'|'.join(sorted(LABELS))})\b"
_TRAILING_LABEL = rf"(?:(?:is|for|the) )*({'|'.join(METRICS)})\b"
_DIVIDING = "out of|outta|per|by|upon|div"
_NOUNS = r"(?: (?!(?:or|and|so|is|x|to)\b)[a-z]+){0,5}?"
_LEADS_TO_RESULT = {"is", "gives", "so", "makes", "about", "approx", "approximately", "roughly"}
_LEADS_TO_RESULT |= {"get", "got", "rounded", "rounds", "thats", "comes", "therefore"}


def _mixed_number(found: re.Match[str]) -> str:
    whole, top, bottom = found.groups()
    return f"({whole}+{top}/{bottom})" if int(top) < int(bottom) else found[0]


def _fraction_as_percentage(found: re.Match[str]) -> str:
    """Read `200/3%` as a percentage. In `100*2/3%` the sign only names the unit."""
    fraction = f"({found[1]}/{found[2]})"
    if int(found[1]) > int(found[2]):
        return f"{fraction}%"
    if found.string[: found.start()].rstrip().endswith("*"):
        return fraction
    raise Unreadable(
        "Do you mean that fraction, or that fraction of 1%? Type it without the %, or as a decimal."
    )


# `15% of the 60`
PERCENT_OF: Rewrite = (r"(?<=%) of (?:the |all )*(?=\d)", "*")
# `689 out of 747`, `689 messages in every 747`
OUT_OF: Rewrite = (
    rf"(?:((?<![\d.])(?:\d+(?:\.0+)?|[1-9]\d*\.\d+(?= (?:in|of) 10+\b))|\)){_NOUNS}"
    rf" (?:{_DIVIDING}|of|in|from|von|sur?|de|entre|из)"
    rf"|(?<=\d) (?:{_DIVIDING}))"
    r"(?: (?:the|all|a|every|each|total|possible|of|those))* (?=\d|\(\d)",
    r"\1/",
)
# `92 per 100`, `922 in every 1000`
PER_HUNDRED: Rewrite = (
    r"(?<=\d) (?:per|(?:in|out of|of) every) 1(0{2,6})(?![\d.])",
    lambda found: "%" if found[1] == "00" else f"e-{len(found[1])}",
)
OVER: Rewrite = (r"(?:(?<=[\d)])|(?<=\b[tf][pn])) over (?:the )?(?=[\w(.])", "/")
# `689:747`, `9.2 * 10^-1`, `66 2/3`, `689 caught / 747`, `2(0.9)`
_ARITHMETIC: tuple[Rewrite, ...] = (
    # A power that was pasted, and lost its superscript.
    (r"(\.\d+) ?\* ?10-(\d)(?![\d.])", r"\1e-\2"),
    (r"(?<=[\d)])(?<![a-z]\d)(?::| : )(?=[\d(])", "/"),
    (rf"(?<=[\d%]) ?\((?!{UNDEFINED_WORD})[a-z][a-z_ ]*\)", " "),
    (r"(?<=\d)\.(?=e[-+]?\d|[-+*/)%])", ""),
    (r"(?<=\d) ?(?:\* ?10 ?\^ ?(?:\(([-+]?\d+)\)|([-+]?\d+))|e([-+]\d+))(?![\d.^])", r"e\1\2\3"),
    (r"(?<![\w./])(\d+)(?: +| and )(\d\d?)/(\d\d?)(?![\d./])", _mixed_number),
    (r"(?<![\w./])(\d{1,9})/(\d{1,9})%", _fraction_as_percentage),
    (r"\)%", ")/100"),
    (r"(?m)^([a-z][a-z_ \d]*[a-z]|f[12]) - (?=[\d.(])", r"\1: "),
    (rf"(?m)^[*] |(?<=[a-z%])-(?=[a-z]{{3}})(?!{_LABEL})| - (?!{_LABEL})(?=[a-z]+ )", " "),
    (rf"(?<![a-z\d])(\d+){_NOUNS} ?(?=[+*/]|-\d)", r"\1"),
    (rf"([-+*/] ?\d+){_NOUNS}(?=\))", r"\1"),
    (r"(?<=[+*/]) ?(?:the|all(?: the)?|(?:a |the )?total of) (?=\d)", ""),
    (r"\bsqrt ?([\d.]+)", r"sqrt(\1)"),
    (r"(?:\.\d\d+%?|%|/\d+)(?=\((?:[\d.]+%?|\d+/\d+)\)\W*$)", r"\g<0> "),
    (r"(?:(?<![a-z\d])[\d.]*\d|\))(?=\([\d(.-])", r"\g<0>*"),
)
# `2tp`, `2pr`
_COEFFICIENTS: tuple[Rewrite, ...] = (
    (r"\b([245]) ?(tp|fn|precision|p)(?=r?\b)", r"\1*\2"),
    (r"\bpr\b", "p*r"),
)


class EqualityChain(Struct, eq=False):
    """Formulas that are said to be equal, in the order written."""

    links: list[Formula]
    before: list[str]
    """The words and signs since the last statement."""
    after: list[str]
    trailing_label: str = ""
    """Set where names follow their numbers, as in `82% recall, 89% precision`."""

    @property
    def whole_number(self) -> Fraction | None:
        """Its value, if it is a lone whole number."""
        figure = Figure.of(self.links[0]) if len(self.links) == 1 else None
        return figure.value if figure and figure.places == 0 else None

    @property
    def label(self) -> str:
        """What the statement says it is about, if anything."""
        if self.trailing_label:
            return self.trailing_label
        clause = re.split(r"[,;.!\n]| and | so ", " ".join(["", *self.before, ""]))[-1].split()
        named = [word for word in clause if word in LABELS]
        if named:
            return named[-1]
        return clause[-2] if clause[-1:] == ["="] and clause[-2:-1] and clause[-2].isalpha() else ""


def statements_in(text: str, is_name: Callable[[str], bool]) -> list[EqualityChain]:
    """Find the statements in a plain line. `is_name` tells which words a formula may use."""
    if re.search(r"\+ ?(?:fp|fn|r|recall)\b", text):
        text = rewritten(text, _COEFFICIENTS)
    text = rewritten(text, _ARITHMETIC)
    _check_letters(text)
    found: list[EqualityChain] = []
    for gap, formula in _formulas(re.findall(_TOKEN, text), is_name):
        if found:
            found[-1].after = gap
        if formula is None:
            break
        if found and _continues(found[-1].links[-1], gap, formula):
            found[-1].links.append(formula)
        else:
            found.append(EqualityChain([formula], gap, []))
    trailing = [re.match(_TRAILING_LABEL, " ".join(statement.after)) for statement in found]
    if all(trailing) and not (found and found[0].label):
        for statement, label in zip(found, filter(None, trailing), strict=True):
            statement.trailing_label = label[1]
    return found


def _check_letters(text: str) -> None:
    """Refuse letters that would change the number if they were skipped as words."""
    if re.search(r"(?<![a-z\d])\d+(?!e[-+]?\d)[a-z]+\d|\d[eoil]\b(?![-+]\d)|\b[xy] ?\+", text):
        raise Unreadable("There's a letter in that number. Type it again with digits only.")
    for name in re.findall(r"([a-z]\w+)\([-\d.]", text):
        if name not in FUNCTIONS | LABELS:
            raise Unreadable(f'I don\'t know the function "{name[:20]}". Type the sum without it.')


def _continues(last: Formula, gap: list[str], formula: Formula) -> bool:
    """Whether the words in `gap` say that `formula` equals the `last` one."""
    signs = [token for token in gap if token not in "\n()"]
    if signs[:1] == ["="]:
        return not set(signs) & {",", ";", "or"}
    is_result = Figure.of(formula) is not None or formula == Name(UNDEFINED_WORD)
    if Figure.of(last) or not is_result or "or" in gap:
        return False
    if set(gap) & LABELS - {"answer"}:
        return False
    return "=" in gap or bool(set(gap[-2:]) & _LEADS_TO_RESULT)


def _formulas(
    tokens: list[str], is_name: Callable[[str], bool]
) -> Iterator[tuple[list[str], Formula | None]]:
    """Each formula with the tokens before it, and last of all the tokens that are left."""
    balanced = tokens.count("(") == tokens.count(")")
    position = 0
    for start, end in _runs(tokens, is_name):
        start, end = _trimmed(tokens, start, end, balanced)
        run = tokens[start:end]
        if not any(_is_number(token) or token[0].isalpha() for token in run):
            continue
        try:
            formula = parse(_with_products(run))
        except FormulaError as error:
            # A formula in the learner's own words may come before the one with numbers.
            neighbours = tokens[max(start - 1, 0) : start] + tokens[end : end + 1]
            if "=" in tokens[end:] and any(word[0].isalpha() for word in neighbours + run):
                continue
            raise Unreadable(f"I can't read that working. {error}") from error
        yield tokens[position:start], formula
        position = end
    yield tokens[position:], None


def _runs(tokens: list[str], is_name: Callable[[str], bool]) -> Iterator[tuple[int, int]]:
    """Where each unbroken stretch of arithmetic starts and ends."""
    start = None
    for index, token in enumerate([*tokens, ""]):
        inside = bool(token) and _is_arithmetic(tokens, index, is_name)
        if start is not None and (not inside or _starts_afresh(tokens, start, index)):
            yield start, index
            start = None
        if token == UNDEFINED_WORD:
            yield index, index + 1
        elif inside and start is None:
            start = index


def _is_arithmetic(tokens: list[str], index: int, is_name: Callable[[str], bool]) -> bool:
    token = tokens[index]
    if token in _OPERATORS or token in ("(", ")") or _is_number(token):
        return True
    before, after = tokens[index - 1] if index else "", "".join(tokens[index + 1 : index + 3])
    if token in FUNCTIONS:
        return after.startswith("(")
    if token == "\n":
        return before in _OPERATORS or after.startswith(("/", "+"))
    # In "mcc -0.3" the name is a label.
    is_signed = re.match(r"-[\d.]", after) and before not in (*_OPERATORS, "(")
    beside_operator = before in _OPERATORS or after.lstrip(")")[:1] in _OPERATORS
    return beside_operator and not is_signed and is_name(token)


def _starts_afresh(tokens: list[str], start: int, index: int) -> bool:
    """Whether a new formula starts here, with no operator before it, as in `20/44 (45.5%)`."""
    last, token, run = tokens[index - 1], tokens[index], tokens[start:index]
    if not (_is_number(last) or last == ")") or run.count("(") > run.count(")"):
        return False
    if token != "(":
        return _is_number(token) and _is_number(last)
    depth = 0
    for end in range(index, len(tokens)):
        if tokens[end] == "(":
            depth += 1
        elif tokens[end] == ")":
            depth -= 1
        if depth == 0:
            goes_on = "".join(tokens[end + 1 : end + 2]) in (*_OPERATORS, "(", "=")
            return not goes_on and not _is_product(run, tokens[index + 1 : end])
    return False


def _is_product(run: list[str], bracketed: list[str]) -> bool:
    """Whether the bracket multiplies, as in `0.5 (0.9 + 0.8)`, or explains, as in `4 (58 - 54)`."""
    if any(token[0].isalpha() or token[-1] == "%" for token in bracketed):
        return False
    if "".join(run).strip("()") in ("0.5", "1/2"):
        return "+" in bracketed and "/" not in bracketed
    return "*" in bracketed if run == ["2"] else "/" not in run and run[-1] == ")"


def _trimmed(tokens: list[str], start: int, end: int, balanced: bool) -> tuple[int, int]:
    """The span without the brackets that belong to the words round about."""
    while start < end:
        run = tokens[start:end]
        unclosed = run.count("(") - run.count(")")
        if run[-1] == "(" or (balanced and unclosed < 0 and run[-1] == ")"):
            end -= 1
        elif run[0] == ")" or (balanced and unclosed > 0 and run[0] == "("):
            start += 1
        elif run[-2:] == ["(", ")"]:
            end -= 2
        else:
            break
    return start, end


def _with_products(run: list[str]) -> str:
    """The run as the engine writes it, with a sign for each implied multiplication."""
    written: list[str] = []
    for token in run:
        last = written[-1] if written else "+"
        opens = token == "(" or token in FUNCTIONS or (last == ")" and _is_number(token))
        if opens and (last == ")" or _is_number(last)):
            written.append("*")
        written.append("," if token == "|" else token)
    return " ".join(written)


def _is_number(token: str) -> bool:
    return token[:1].isdigit() or (len(token) > 1 and token[0] == ".")
