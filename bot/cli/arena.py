"""`ttt arena`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from bot.cli.running import JsonOption, VariantOption, fail, run_async
from core.rules.interface import Rules

if TYPE_CHECKING:
    from bot.host.settings import Settings
    from core.arena.log import LoggedMove
    from core.arena.player import Player
    from core.arena.report import Figures, Report, Results

DEFAULT_GAMES = 20

Log = Callable[["LoggedMove"], None]


class _Contest(NamedTuple):
    names: list[str]
    rules: Rules
    seed: int
    games: int
    positions: int | None
    """`None` for a match."""


def arena(
    opponents: Annotated[
        list[str],
        typer.Argument(metavar="A [B ...]", help="Opponents as in /ttt play, named models, or random."),
    ],
    games: Annotated[
        int | None, typer.Option(min=1, help="How many games two play.", show_default=str(DEFAULT_GAMES))
    ] = None,
    positions: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Grade each on this many positions.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the sample and every choice but a model's.")] = 0,
    rules: VariantOption = "classic",  # type: ignore[assignment]
    as_json: JsonOption = False,
    log: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Add each position, request, reply and grade, as JSON lines."),
    ] = None,
) -> None:
    """Let two opponents play each other, or grade any number on positions where a move matters."""
    from bot.host.settings import load_settings
    from core.arena.report import Figures, Report
    from core.opponents.by_model import ByModel

    names = [name.lower() for name in opponents]
    _check(names, games, positions)
    settings = load_settings()
    interrupted = False
    players: list[Player] = []
    run = _Contest(names, rules, seed, games or DEFAULT_GAMES, positions)
    try:
        with _log_to(log) as write:
            run_async(_run(players, run, settings, write))
    except KeyboardInterrupt:
        interrupted = True

    if not players:
        raise typer.Exit(130)
    card = players[0].card
    asked = [each.opponent.model.name for each in players if isinstance(each.opponent, ByModel)]
    report = Report(
        variant=rules.name,
        seed=seed,
        model=(", ".join(dict.fromkeys(asked)) if settings.ttt_models_file else settings.openai_model)
        if asked
        else None,
        games=card.games.total() + card.games_with_fallback.total(),
        positions=min(player.card.moves for player in players) if positions else 0,
        interrupted=interrupted,
        opponents=[Figures.of(player) for player in players],
    )
    print(report.model_dump_json(indent=2) if as_json else _table(report, is_match=not positions))
    for player in players:
        if player.card.last_failure:
            print(f"The last fallback of {player.name}: {player.card.last_failure}.", file=sys.stderr)
    if interrupted:
        raise typer.Exit(130)


def _check(names: list[str], games: int | None, positions: int | None) -> None:
    if (games and positions) or (not positions and len(names) != 2):
        fail(
            "Name two opponents for a match, as in ttt arena llm random --games 20, "
            "or any number to grade, as in ttt arena llm easy --positions 100."
        )


@contextmanager
def _log_to(path: Path | None) -> Iterator[Log | None]:
    """Each line is written at once, so a run that is cut short keeps what it has paid for."""
    if path is None:
        yield None
        return
    try:
        with path.open("a", encoding="utf-8") as file:
            yield lambda move: print(move.model_dump_json(), file=file, flush=True)
    except OSError as error:
        fix = "give --log a file in a folder that exists and has room"
        fail(f"{path} cannot be written ({error.strerror}): {fix}.", 1)


async def _run(players: list["Player"], run: _Contest, settings: "Settings", log: Log | None) -> None:
    """Seats `players`, whose scorecards are of use even if this is cut short."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot.cli.seating import seated
    from core.arena.contests import grade, play_match
    from core.arena.positions import sample

    async with seated(run.names, run.rules, run.seed, settings) as (variant, seats):
        players += [replace(seat, log=log) for seat in seats]
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True)) as bar:
            if run.positions is None:
                task = bar.add_task("Playing", total=run.games)
                await play_match(run.rules, players[0], players[1], run.games, lambda: bar.advance(task))
            else:
                positions = sample(
                    variant.engine, variant.provable_positions(Random(run.seed)), run.positions
                )
                task = bar.add_task("Grading", total=len(positions))
                await grade(players, positions, lambda: bar.advance(task))


def _table(report: "Report", *, is_match: bool) -> str:
    count, unit = (report.games, "game") if is_match else (report.positions, "position")
    title = f"{count:,} {unit}{'' if count == 1 else 's'}, {report.variant}, seed {report.seed}"
    title = f"Stopped after {title}" if report.interrupted else title
    title = f"{title}, model {report.model}" if report.model else title

    columns = [_column(figures, is_match) for figures in report.opponents]
    rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return "\n".join([title, "", *("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)])


def _column(figures: "Figures", is_match: bool) -> dict[str, str]:
    column = {"": figures.opponent}
    best = figures.best_moves
    lost = figures.points_lost_per_move
    seconds = figures.seconds_per_move
    if is_match:
        column["wins / draws / losses"] = _results(figures.games)
        column["games with a fallback"] = _results(figures.games_with_fallback)
    fallbacks = ", ".join([f"{count:,} {cause}" for cause, count in figures.fallbacks.items()])
    return column | {
        "moves": f"{figures.moves:,}",
        "best moves": f"{best.share:.1%} ({best.count:,} of {best.out_of:,})" if best else "none graded",
        "  95% interval": f"{best.interval[0]:.1%} to {best.interval[1]:.1%}" if best else "-",
        "  random play": f"{best.random_share:.1%}" if best else "-",
        "points lost per move": "-" if lost is None else f"{lost:.1%} of a game",
        "retries": f"{figures.retries:,}",
        "fallbacks": fallbacks or "0",
        "tokens per move": (
            f"{figures.prompt_tokens_per_move:,.0f} in, {figures.completion_tokens_per_move:,.0f} out"
        ),
        "time per move": f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.2f} ms",
    }


def _results(results: "Results") -> str:
    return f"{results.wins:,} / {results.draws:,} / {results.losses:,}"
