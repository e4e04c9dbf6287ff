import itertools

import pytest


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Writes text or bytes to a new file. It has no extension, because readers go by content."""
    folder, numbers = tmp_path_factory.mktemp("saved"), itertools.count()

    def write(content):
        path = folder / f"file-{next(numbers)}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
