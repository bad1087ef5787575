"""A simulation's result as text, as JSON and as a picture, and its bids as a file."""

import csv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from bots.lab.referee import Row
from bots.lab.simulate import Result

_SEATS = ("left of dealer", "dealer's partner", "right of dealer", "dealer")
_COUNTS = ("calls", "euchres", "marches", "loners")


def as_json(result: Result) -> dict[str, Any]:
    return {
        "games": result.games,
        "hands": result.hands,
        "seconds": result.seconds,
        "win_rate": result.win_rate,
        "interval": list(result.interval),
        "seats": [
            {"team": "AB"[team], "seat": seat, **dict(zip(_COUNTS, counts, strict=True))}
            for team in (0, 1)
            for seat, counts in zip(_SEATS, result.tally[team].tolist(), strict=True)
        ],
    }


def headline(result: Result, teams: tuple[str, str]) -> str:
    low, high = result.interval
    return (
        f"{teams[0]} wins {result.win_rate:.1%} against {teams[1]} (95%: {low:.1%} to {high:.1%})"
    )


def as_text(result: Result, teams: tuple[str, str]) -> str:
    width = max(map(len, (*teams, "team")))

    def line(team: str, seat: str, counts: Any) -> str:
        return f"{team:{width}}  {seat:16}" + "".join(f"{count:>10}" for count in counts)

    return "\n".join(
        [
            headline(result, teams),
            f"{result.games:,} games and {result.hands:,} hands in {result.seconds:.1f} s",
            "",
            line("team", "seat", _COUNTS),
            *(
                line(name, seat, counts)
                for name, rows in zip(teams, result.tally.tolist(), strict=True)
                for seat, counts in zip(_SEATS, rows, strict=True)
            ),
        ]
    )


def plot(result: Result, teams: tuple[str, str], file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 6), layout="constrained")
    figure.suptitle(headline(result, teams), parse_math=False)
    panels = figure.subplot_mosaic([["rate"] * 4, list(_COUNTS)])
    games = 2 * np.arange(1, len(result.wins) + 1)
    panels["rate"].plot(games, 100 * np.nanmean(result.wins, axis=1).cumsum() * 2 / games)
    panels["rate"].axhspan(*(100 * end for end in result.interval), alpha=0.2)
    panels["rate"].set(xlabel="games", ylabel="win rate so far, %", ylim=(0, 100))
    for column, count in enumerate(_COUNTS):
        for team, name in enumerate(teams):
            share = 100 * result.tally[team, :, column] / result.hands
            panels[count].barh(np.arange(4) + 0.4 * team - 0.2, share, 0.4, label=name)
        panels[count].set_yticks(range(4), [""] * 4 if column else _SEATS)
        panels[count].set(title=count, xlabel="in 100 hands")
        panels[count].invert_yaxis()
    figure.legend(*panels["calls"].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    figure.savefig(file)


@contextmanager
def exporter(file: Path) -> Iterator[Callable[[list[Row]], None]]:
    """Gives a function that adds rows to a CSV or Parquet file."""
    with ExitStack() as stack:
        stream = stack.enter_context(
            file.open("w", newline="") if file.suffix == ".csv" else file.open("wb")
        )
        writer: Any = None

        def add_csv(rows: list[Row]) -> None:
            nonlocal writer
            if writer is None:
                writer = csv.DictWriter(stream, list(rows[0]))
                writer.writeheader()
            writer.writerows(rows)

        def add_parquet(rows: list[Row]) -> None:
            from pyarrow import Table, parquet

            nonlocal writer
            table = Table.from_pylist(rows)
            writer = writer or stack.enter_context(parquet.ParquetWriter(stream, table.schema))
            writer.write_table(table)

        yield add_csv if file.suffix == ".csv" else add_parquet
