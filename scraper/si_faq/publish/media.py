"""The type of each kind of file on the site. `mimetypes` asks the machine, and Windows is often wrong."""

from pathlib import PurePosixPath

MEDIA_TYPES = {
    ".css": "text/css;charset=utf-8",
    ".gif": "image/gif",
    ".html": "text/html;charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript;charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
}


def media_type(path: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
