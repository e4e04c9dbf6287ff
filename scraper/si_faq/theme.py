"""Where `mkdocs.yml` and `overrides/` are: inside the wheel, or at the top of a checkout."""

from pathlib import Path


def theme_folder() -> Path:
    package = Path(__file__).parent
    packed = package / "packed_theme"
    return packed if packed.is_dir() else package.parents[1]
