"""Updates a snapshot from Querki. Importing this is cheap: the client and the readers load when a fetch starts."""

from si_faq.sources.querki.changes import Outcome
from si_faq.sources.querki.options import FetchOptions, FetchStoppedError


def fetch_snapshot(options: FetchOptions) -> Outcome:
    """Raises FetchStoppedError if Querki cannot be read now; the snapshot is then as it was."""
    from si_faq.sources.querki.run import run

    return run(options)


__all__ = ["FetchOptions", "FetchStoppedError", "Outcome", "fetch_snapshot"]
