"""What `scripts/bench` measures. Each figure is a ratio within one run, or a size."""

Figure = tuple[str, str, str]
"""Its name, its value and its target."""
