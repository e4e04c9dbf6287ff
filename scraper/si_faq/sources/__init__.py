"""From the sources that the user names to one merged FAQ. Importing this is cheap: readers load when needed."""

from collections.abc import Sequence
from pathlib import Path

from si_faq.errors import Notify
from si_faq.model import Faq


def choose_sources(given: Sequence[str], notify: Notify) -> list[str]:
    if given:
        return list(given)
    if Path("snapshot").exists():
        notify("Using ./snapshot: the official text, as last fetched.")
        return ["snapshot"]
    notify("Using the bundled digest (unofficial, model-written). Run `si-faq fetch` to get the official text.")
    return ["digest"]


def source_files(sources: Sequence[str]) -> list[Path]:
    return [Path(source) for source in sources if source != "digest"]


def load_faq(sources: Sequence[str], notify: Notify) -> Faq:
    import json
    from datetime import datetime

    from si_faq.digest import load_digest
    from si_faq.markup import escape
    from si_faq.model import Erratum, Item, Ruling

    def date(text: str) -> datetime | None:
        return datetime.strptime(text, "%b %d, %Y, %I:%M:%S %p") if text else None

    items: dict[str, Item] = {e.id: e.as_item() for e in load_digest().entries if "digest" in sources}
    for path in source_files(sources):
        for r in json.loads(path.read_bytes()):
            if r.get("answer"):
                answer = "\n\n".join(escape(line.strip()) for line in r["answer"].splitlines())
                items[r["id"]] = Ruling(
                    r["id"], r["question"].strip(), answer, r["category"], tuple(dict.fromkeys(r["tags"])),
                    tuple(r["products"]), created=date(r["created"]), modified=date(r["modified"]),
                )  # fmt: skip
    ordered = sorted(items.values(), key=lambda item: item.id.casefold())
    return Faq(tuple(i for i in ordered if isinstance(i, Ruling)), tuple(i for i in ordered if isinstance(i, Erratum)))
