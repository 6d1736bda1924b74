"""The three forms of a chat, for any session: the app, lines of text and lines of JSON."""

import argparse
import gc
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Timer
from typing import Any

import msgspec

from tutor.bank.bank import Bank
from tutor.bank.load import load_bank
from tutor.dialogue.conversation import warm_up
from tutor.errors import InputError
from tutor.render.layout import clock
from tutor.render.plain import plain, spoken
from tutor.render.reply_record import record_of
from tutor.session.local import LocalSession
from tutor.session.protocol import Session
from tutor.ui.cli.options import add_bank, add_profile, add_seed
from tutor.ui.cli.streams import can_show_app, print_json, read_line, text_width
from tutor.wording.messages import MAX_TYPED, Reply, StepKey, Text
from tutor.wording.rich_text import without_marks
from tutor.wording.safe import inert

KeySource = Callable[[], StepKey | None]

_PROMPT, _PROMPT_FOR_MORE = "> ", "… "
_SEVERAL_LINES = '"""'
_LONGEST_ECHO = 500
# More than the dialogue reads, even with each character escaped, so it can refuse what is longer.
_LONGEST_LINE = 13 * MAX_TYPED
_WARM_UP_AFTER_SECONDS = 0.5


class _JsonLine(msgspec.Struct, forbid_unknown_fields=True):
    text: str


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the options of a chat on this computer."""
    add_forms(parser)
    parser.add_argument(
        "--keys", action="store_true", help="with --json, give each step's answer, to test a bank"
    )
    add_bank(parser)
    add_seed(parser)
    add_profile(parser)


def add_forms(parser: argparse.ArgumentParser) -> None:
    """Add the options that choose the chat's form and colours."""
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--plain", action="store_true", help="chat in lines of text (the default off a terminal)"
    )
    form.add_argument("--json", action="store_true", help="chat in lines of JSON, for bots")
    parser.add_argument(
        "--theme", choices=("dark", "light"), help="the colours (default: as last time, or dark)"
    )


def run_local(args: argparse.Namespace, request: str, bank: Bank | None = None) -> int:
    """Chat on this computer, starting with a request such as `learn recall`."""
    if args.keys and not args.json:
        args.refuse("--keys needs --json")
    bank = bank or load_bank(args.bank)
    with closing(
        LocalSession(bank, profile=args.profile, request=request, seed=args.seed)
    ) as session:
        # The topics are indexed while the learner reads the first question.
        warming = Timer(_WARM_UP_AFTER_SECONDS, _warm_up_for_good, (bank,))
        warming.start()
        try:
            return converse(args, session, session.key if args.keys else None)
        finally:
            warming.cancel()
            warming.join()


def _warm_up_for_good(bank: Bank) -> None:
    warm_up(bank)
    # What is loaded by now lasts, and to look through it again would pause a turn for 100 ms.
    gc.freeze()


def converse(args: argparse.Namespace, session: Session, key: KeySource | None = None) -> int:
    """Run a session to its end, in the form that the options of `add_forms` ask for."""
    if _wants_app(args):
        return _app_chat(session, args.theme)
    first = session.start()
    return _json_chat(session, first, key) if args.json else _plain_chat(session, first)


def _wants_app(args: argparse.Namespace) -> bool:
    return not (args.json or args.plain) and can_show_app()


def _app_chat(session: Session, theme: str | None) -> int:
    from tutor.ui.terminal.app import TutorApp

    if (first := session.start()).done:
        return _plain_chat(session, first)
    app = TutorApp(session, first, theme)
    with closing(app.queue):
        last = app.run()
    if last:
        _print(last)
    # Textual sets no code when its own thread for input fails.
    return 1 if app.return_code is None else app.return_code


def _plain_chat(session: Session, reply: Reply) -> int:
    if sys.stdin.isatty():
        _enable_line_editing()
    status = 0
    _print(reply)
    while not reply.done:
        line = _read(reply)
        if line is None:
            _print(session.send("quit"))
            break
        try:
            reply = session.send(line)
        except InputError as error:
            print(plain([Text(str(error))]), file=sys.stderr)
            status = 1
        else:
            _print(reply)
    return status


def _enable_line_editing() -> None:
    """Give `input` arrow keys and a history. Windows has them without readline."""
    with suppress(ImportError):
        import readline

        # A paste of several lines then arrives as one.
        if os.environ.get("TERM") != "dumb" and "libedit" not in (readline.__doc__ or ""):
            readline.parse_and_bind("set enable-bracketed-paste on")


def _read(reply: Reply) -> str | None:
    """The next line, or None when the learner has no more to say."""
    is_terminal = sys.stdin.isatty()
    if reply.step is None and not reply.dials:
        print("\nPress Enter to go on.")
    print(flush=True)
    try:
        line = _read_text(_typed_line if is_terminal else _piped_line)
    except (EOFError, KeyboardInterrupt):
        line = None
    if line is None:
        if is_terminal:
            print()
        return None
    if not is_terminal:
        # A terminal has shown the line already. A pipe has not, and the record would lack it.
        print(inert(_PROMPT + without_marks(line[:_LONGEST_ECHO])))
    print()
    return line


def _typed_line(is_first: bool) -> str:
    return input(_PROMPT if is_first else _PROMPT_FOR_MORE)


def _piped_line(is_first: bool) -> str | None:
    return read_line(_LONGEST_LINE)


def _read_text(next_line: Callable[[bool], str | None]) -> str | None:
    """One line, or all the lines between two that hold just three quotation marks."""
    first = next_line(True)
    if first is None or first.strip() != _SEVERAL_LINES:
        return first
    text = ""
    while (line := next_line(False)) is not None and line.strip() != _SEVERAL_LINES:
        if len(text) <= _LONGEST_LINE:
            text += f"{line}\n"
    return text.removesuffix("\n")


def _text_in(line: str) -> str:
    """What a line sent to the JSON chat says: itself, unless it is `{"text": "..."}`."""
    with suppress(msgspec.MsgspecError, RecursionError, UnicodeError):
        return msgspec.json.decode(line, type=_JsonLine).text
    return line


def _print(reply: Reply) -> None:
    print(spoken((*reply.messages, *_time_left(reply)), text_width()), flush=True)


def _time_left(reply: Reply) -> list[Text]:
    seconds = reply.status.seconds_left
    return [] if seconds is None or reply.done else [Text(f"Time left: {clock(seconds)}.")]


def _json_chat(session: Session, reply: Reply, key: KeySource | None) -> int:
    status = 0
    print_json(_as_json(reply, key))
    while not reply.done and (line := _read_text(_piped_line)) is not None:
        try:
            reply = session.send(_text_in(line))
        except InputError as error:
            unmoved = msgspec.structs.replace(reply, messages=(Text(str(error)),), verdict=None)
            print_json(_as_json(unmoved, key) | {"error": str(error)})
            status = 1
        else:
            print_json(_as_json(reply, key))
    return status


def _as_json(reply: Reply, key: KeySource | None) -> dict[str, Any]:
    record = record_of(reply)
    if reply.step and key and (answer := key()):
        record["step"] |= msgspec.to_builtins(answer)
    return record
