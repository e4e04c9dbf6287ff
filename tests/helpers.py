"""Runs the real command, and watches real tabs."""

import subprocess
import sys
from urllib.parse import urlsplit


def si_faq(*arguments, cwd=None, fails=False):
    command = [sys.executable, "-m", "si_faq", *map(str, arguments)]
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr, result.stderr
    assert bool(result.returncode) == fails, result.stderr
    return result


class Tab:
    def __init__(self, context):
        self.faults = []
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("request", self._note_outside_request)
        self.page = context.new_page()

    def _note_outside_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            self.faults.append(f"asked for {request.url}")
