"""Prints every figure beside its target, as the Markdown table in docs/figures.md."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import building, offline, search
from benchmarks.browsing import chromium

_SHARED = Path(__file__).parents[2] / "shared"


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--faq", type=Path, default=_SHARED / "faq/faq.json", help="the FAQ, as a list of records")
    parser.add_argument("--queries", type=Path, default=_SHARED / "search/queries.jsonl", help="labelled queries")
    given = parser.parse_args()
    for option, path in vars(given).items():
        if not path.is_file():
            parser.error(f"{path} is not there. Name the file with --{option}; docs/figures.md gives its format.")

    with tempfile.TemporaryDirectory() as scratch:
        site, stock = Path(scratch, "site"), Path(scratch, "stock")
        figures = building.measure(given.faq, site, stock)
        with chromium() as browser:
            figures += search.measure(browser, site, stock / "site", given.queries)
            figures += offline.measure(browser, site)
    print("| Figure | Measured | Target |\n|---|---|---|")
    for figure in figures:
        print(f"| {' | '.join(figure)} |")


if __name__ == "__main__":
    main()
