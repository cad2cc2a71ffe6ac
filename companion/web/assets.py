"""The pages' own files. They hold no names or codes."""

from pathlib import Path

from aiohttp import web

FOLDER = Path(__file__).with_name("static")
# Not from the system's own table, which on Windows can call a script plain text.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Assets:
    def __init__(self) -> None:
        self._paths = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*") if path.suffix in TYPES}

    def text(self, name: str) -> str:
        return self._paths[name].read_text(encoding="utf-8")

    def page(self, name: str, status: int = 200, **blanks: str) -> web.Response:
        """`blanks` fill the page's {places}, and are never anything that a visitor wrote."""
        return web.Response(text=self.text(f"{name}.html").format(**blanks), status=status, content_type="text/html")

    async def serve(self, request: web.Request) -> web.Response:
        path = self._paths.get(request.match_info["name"])
        if path is None or path.suffix == ".html":
            raise web.HTTPNotFound
        stat = path.stat()
        headers = {"Cache-Control": "no-cache", "ETag": f'"{stat.st_mtime_ns:x}-{stat.st_size:x}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=path.read_bytes(), content_type=TYPES[path.suffix], charset="utf-8", headers=headers)
