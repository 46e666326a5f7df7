"""Measures the running bot over the loopback platforms, beside a bot that stores nothing."""

import argparse
import gc

import uvloop

from benchmarks.hosting.measures import MEASURES


async def report(names: list[str]) -> None:
    print(f"{'':46}{'ttt':>9}{'':>10} {'against':15}{'ratio':>6}  target")
    for name in names:
        # The loopback platform keeps every message, and a pause to collect garbage would pass for a slow bot.
        gc.collect()
        gc.disable()
        async for measure, ours, other, against, target in MEASURES[name]():
            print(
                f"{measure:46}{ours:9.2f}{other:10.2f} {against:15}{ours / other:6.2f}  {target}", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hosting", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    uvloop.run(report(parser.parse_args().only))


if __name__ == "__main__":
    main()
