"""The Spirit Island FAQ as a static site that works offline."""
