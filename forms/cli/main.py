"""The `kvizovka` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from forms import __version__
from forms.cli.stdout import flush
from referee.refusal import Refusal
from reports.language import LANGUAGES, _, set_language, system_language, translate_argparse
from reports.language.refusals import explain

_HIDDEN: dict[str, Any] = {"help": argparse.SUPPRESS, "default": argparse.SUPPRESS}
_SHORT_FORMS: dict[str, dict[str, Any]] = {
    "--d": {"dest": "db", "type": Path},
    "--t": {"dest": "tournament", "type": int},
    "--f": {"dest": "first_round", "choices": ("lot", "rating")},
}


def _common(target: argparse.ArgumentParser) -> None:
    # Suppressed defaults let these stand before or after the command.
    for flag, kind, metavar, text in (
        ("--db", Path, "FILE", _("the archive (default: in your data folder)")),
        ("--tournament", int, "ID", _("which tournament (default: the newest)")),
    ):
        target.add_argument(flag, type=kind, metavar=metavar, help=text, default=argparse.SUPPRESS)
    target.add_argument(
        "--lang", choices=LANGUAGES, help=_("the language"), default=argparse.SUPPRESS
    )


def _keep_short_forms(command: argparse.ArgumentParser, *flags: str) -> None:
    """Scripts may shorten these, though newer options begin with the same letters."""
    for flag in flags:
        command.add_argument(flag, **_SHORT_FORMS[flag[:3]], **_HIDDEN)


class _SystemKeys:
    """Most commands need no pairing system, and should not wait for them to load."""

    def __iter__(self) -> Iterator[str]:
        from referee.tournament.systems import SYSTEMS

        return (key for key, system in SYSTEMS.items() if system.offered)


def _event_options(new: argparse.ArgumentParser) -> None:
    for flag, name, metavar, text in (
        ("--with", "beside", "ID", _("in the event of that tournament")),
        ("--top", "top", "N", _("how many go on from each")),
        ("--games", "games", "N", _("Games in a match")),
        ("--final-games", "final_games", "N", _("Games in the final")),
        ("--every", "every", "DAYS", _("Days between rounds")),
    ):
        new.add_argument(flag, dest=name, type=int, metavar=metavar, help=text)
    text = _("take the best of that tournament; may be repeated")
    new.add_argument(
        "--from", dest="sources", action="append", default=[], type=int, metavar="ID", help=text
    )
    new.add_argument("--extra-game", action="store_true", help=_("a level match has an extra game"))
    new.add_argument("--third-place", action="store_true", help=_("A match for third place"))
    new.add_argument("--event", default="", metavar="NAME", help=_("the event's own name"))
    new.add_argument("--date", metavar="DATE", help=_("the first day (default: today)"))


def _event_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    split = command("split", _("split the field into groups"))
    split.add_argument("--by", choices=("rating", "even", "category"), required=True)
    split.add_argument("--groups", type=int, default=2, metavar="N")
    command("qualify", _("take a stage's players by the standings as they are now")).add_argument(
        "--keep", action="store_true", help=_("keep its players after a correction")
    )
    postpone = command("postpone", _("postpone a league's game, or give it a day"))
    postpone.add_argument("round", type=int)
    postpone.add_argument("table", type=int)
    postpone.add_argument("date", nargs="?")
    apart = command("apart", _("two players must never meet"))
    apart.add_argument("numbers", type=int, nargs=2, metavar="NUMBER")
    settle = command("settle", _("settle a tie: the players in their new order"))
    settle.add_argument("numbers", type=int, nargs="+", metavar="NUMBER")
    settle.add_argument("--by", choices=("play-off", "lot"), default="play-off")
    status = command("status", _("expel a player, or put them out of competition"))
    status.add_argument("number", type=int)
    status.add_argument("status", choices=("expelled", "out-of-competition", "none"))
    for each in (apart, settle):
        each.add_argument("--off", action="store_true", help=_("lift it"))
    for each in (settle, status):
        each.add_argument("--reason", default="", metavar="TEXT")


def _day_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    noted = command("incident", _("note a warning, lateness, a deduction, a protest or a remark"))
    noted.add_argument("kind", choices=("warning", "lateness", "deduction", "protest", "remark"))
    noted.add_argument("reason", metavar="REASON")
    noted.add_argument("--player", type=int, metavar="NUMBER")
    for flag in ("--round", "--table", "--minutes"):
        noted.add_argument(flag, type=int, metavar="N")
    noted.add_argument("--points", type=float, metavar="N")
    noted.add_argument("--decision", metavar="TEXT")
    change = command("incidents", _("list the event's incidents")).add_mutually_exclusive_group()
    change.add_argument(
        "--decide", nargs=2, metavar=("ID", "TEXT"), help=_("The decision on the protest")
    )
    change.add_argument("--remove", type=int, metavar="ID", help=_("Remove"))
    command("check", _("list what looks wrong in the results")).add_argument(
        "--confirm",
        type=int,
        nargs=2,
        metavar=("ROUND", "TABLE"),
        help=_("that game's doubtful figures are right"),
    )


def _club_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    imported = command("import", _("make tournaments from tables, or from .kvt, .t or .tou files"))
    imported.add_argument("files", type=Path, nargs="+", metavar="FILE")
    imported.add_argument("--rounds", type=int, metavar="N")
    imported.add_argument("--name", metavar="NAME")
    imported.add_argument("--date", metavar="DATE", help=_("the first day"))
    # It is what every import does, and scripts may still ask for it.
    imported.add_argument("--match-players", action="store_true", help=argparse.SUPPRESS)
    for flag, text in (
        ("--update", _("put a .kvt in the place of our copy")),
        ("--trust-games", _("go by the games where the file's totals differ")),
    ):
        imported.add_argument(flag, action="store_true", help=text)
    _keep_short_forms(imported, "--d", "--t")
    command("people", _("list the club's register")).add_argument(
        "--merge", type=int, nargs=2, metavar="ID", help=_("Merge two records of one person")
    )
    ratings = command("ratings", _("print the club's rating list"))
    ratings.add_argument("--date", metavar="DATE", help=_("as it was on that day"))
    ratings.add_argument("--since", metavar="DATE", help=_("count the change from that day"))
    command("seed", _("seed the field by the club's ratings"))
    command("site", _("write the club's site")).add_argument("folder", type=Path)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kvizovka",
        description=_("Kvizovka Referee. With no command, it opens the window."),
        epilog=_("In place of a command, name .kvt or .kvz files to open them in the window."),
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, text: str, module: str = "tournament") -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=text, description=text)
        added.add_argument("--json", action="store_true", help=_("print JSON"))
        added.set_defaults(module=module)
        _common(added)
        return added

    _common(parser)
    parser.add_argument(
        "--version",
        action="version",
        version=f"kvizovka {__version__}",
        help=_("print the version"),
    )
    command("demo", _("add a made-up tournament, played half way"))
    command("tournaments", _("list the archive's tournaments"))
    new = command("new", _("create a tournament, or a group or stage of an event"), "event")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--rounds", type=int, metavar="N")
    new.add_argument(
        "--system", choices=_SystemKeys(), default="swiss", metavar="SYSTEM", help="%(choices)s"
    )
    new.add_argument("--seed", type=int, metavar="N", help=_("the same seed draws the same lots"))
    new.add_argument("--first-round", choices=("lot", "rating"), default="lot")
    _event_options(new)
    _keep_short_forms(new, "--d", "--t", "--to", "--f", "--fi")
    _event_commands(lambda name, text: command(name, text, "event"))
    command("register", _("register a list of players")).add_argument("file", type=Path)
    command("players", _("list the field"))
    pair = command("pair", _("pair and publish the next round"))
    pair.add_argument(
        "--tables", type=Path, metavar="FILE", help=_("a draw by hand: two players a line")
    )
    _keep_short_forms(pair, "--t")
    command("unpair", _("take back the last round"))
    command("undo", _("take back the tournament's last step"))
    command("redo", _("make the last undone step again"))
    command("results", _("enter or correct results from a file")).add_argument("file", type=Path)
    bye = command("bye", _("grant a requested bye"))
    bye.add_argument("number", type=int)
    bye.add_argument("round", type=int)
    command("withdraw", _("take a player out of later rounds")).add_argument("number", type=int)
    command("reinstate", _("bring a withdrawn player back")).add_argument("number", type=int)
    standings = command("standings", _("print the standings"))
    standings.add_argument("--round", type=int, metavar="N")
    whose = standings.add_mutually_exclusive_group()
    whose.add_argument("--teams", action="store_true", help=_("rank the clubs or teams"))
    whose.add_argument("--final", action="store_true", help=_("the whole event's final order"))
    standings.add_argument("--best", type=int, metavar="N", help=_("Players who count"))
    _keep_short_forms(standings, "--t")
    _club_commands(lambda name, text: command(name, text, "club"))
    export = command("export", _("write a report in the format of the file's ending"))
    export.add_argument("report", metavar="REPORT")
    export.add_argument("file", type=Path)
    export.add_argument("--round", type=int, metavar="N")
    export.add_argument("--table", type=int, metavar="N")
    export.add_argument("--player", type=int, metavar="NUMBER")
    export.add_argument("--category", default="")
    export.add_argument(
        "--names", choices=("latin", "cyrillic"), help=_("print all names in this script")
    )
    command("restore", _("put a backup in the archive's place")).add_argument("file", type=Path)
    _day_commands(lambda name, text: command(name, text, "day"))
    command("finish", _("lock the tournament"))
    command("reopen", _("unlock the tournament"))
    record = command("record", _("write one game as a .kvz or .gcg record"))
    record.add_argument("round", type=int)
    record.add_argument("table", type=int)
    record.add_argument("file", type=Path)
    serve = command("serve", _("serve the hall's phones with no window, until stopped"), "serve")
    serve.add_argument("--host", metavar="H", help=_("this computer's address in the hall"))
    serve.add_argument("--port", type=int, metavar="N")
    serve.add_argument(
        "--new-cards", action="store_true", help=_("withdraw every card, and make new ones")
    )
    serve.add_argument(
        "--free", type=int, metavar="N", help=_("free table N for another phone; 0 is the referee")
    )
    command("score", _("replay a game record"), "score").add_argument("file", type=Path)
    listed = command("dictionary", _("put a list on top of the control dictionaries"), "advise")
    listed.add_argument("file", type=Path)
    listed.add_argument(
        "--kind",
        choices=("headwords", "spelling", "good", "banned"),
        help=_("what the file holds (default: what it looks like)"),
    )
    listed.add_argument(
        "--complete", action="store_true", help=_("any word that it lacks is not good")
    )
    listed.add_argument("--title", default="", metavar="NAME")
    for name, text in (
        ("advise", _("judge words by the tournament's control dictionaries")),
        ("judge", _("judge words by the bundled dictionary")),
    ):
        judge = command(name, text, name)
        judge.add_argument("words", nargs="+", metavar="WORD", help=_("- reads one word a line"))
    command("analyse", _("find the best move for each rack of a record"), "analyse").add_argument(
        "file", type=Path
    )
    return parser


def _is_for_the_window(argument: str) -> bool:
    """By its ending alone, so that a misspelt command opens no window, and a lost file does."""
    endings = ".kvt", ".kvz", ".kvizovka"
    return argument.lower().endswith(endings) and not argument.startswith("-")


def main(arguments: Sequence[str]) -> int:
    translate_argparse()
    early = argparse.ArgumentParser(prog="kvizovka", add_help=False, exit_on_error=False)
    _common(early)
    options = argparse.Namespace(db=None, lang=None, tournament=None, command=None)
    try:
        rest = early.parse_known_args(arguments, options)[1]
        commanded = not all(map(_is_for_the_window, rest))
    except argparse.ArgumentError:
        commanded = True  # The whole parser says what is wrong.
    set_language(options.lang or system_language())
    if commanded:
        _parser().parse_args(arguments, options)
    try:
        if options.command is None:
            # Loading makes many objects and no garbage. The window turns this on again.
            gc.disable()
            # Before PySide, which reads the source of every module that is imported after it.
            import sqlmodel  # noqa: F401

            from forms.window.app import open_window

            return open_window(options.db, options.tournament, options.lang, [*map(Path, rest)])
        # On demand: `score` starts without the database's libraries.
        import_module(f"forms.cli.{options.module}").run(options)
    except Refusal as refusal:
        print(f"kvizovka: {explain(refusal)}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        raise
    except Exception as error:
        from forms import errors

        print(f"kvizovka: {errors.report(error, options.db)}", file=sys.stderr)
        return 70
    return 0


def run() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    # Windows would otherwise use its legacy code page for a pipe.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = main(sys.argv[1:])
        flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except KeyboardInterrupt:
        status = 130
    sys.exit(status)
