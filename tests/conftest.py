"""Fixtures that every test module may use."""

from pathlib import Path

import pytest
from hypothesis import settings

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The official text, which the repository may not hold."""
    if not (SHARED / "faq/faq.json").exists():
        pytest.skip("the official FAQ is not in ../shared")
    return SHARED
