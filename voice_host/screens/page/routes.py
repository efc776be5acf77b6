"""The page's routes. They are internal: only the files in static/ rely on them."""

import json
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from voice_host.games.names import LONGEST_NAME, tidy
from voice_host.messages.events import Answered, Post
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import Translate
from voice_host.screens import labels
from voice_host.screens.art import action_svg, animal_svg
from voice_host.screens.page.guard import Guard
from voice_host.screens.page.state import MOST_NAMES, choice_key
from voice_host.screens.page.table import Table
from voice_host.views import Scene

MOST_VIEWERS = 32

_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_DRAWINGS: dict[str, Callable[[str], str]] = {"animals": animal_svg, "actions": action_svg}
_KEEP_AN_HOUR = {"Cache-Control": "private, max-age=3600"}


def application(table: Table, translate: Translate, post: Post, token: str | None) -> ASGIApp:
    async def events(_: Request) -> Response:
        if table.viewers >= MOST_VIEWERS:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS)
        return StreamingResponse(table.events(), media_type="text/event-stream")

    async def tap(request: Request) -> Response:
        question, key = await _fields(request, "question", "key")
        frame = table.frame
        choice = next((it for it in (*frame.view.choices, *frame.view.commands) if choice_key(it) == key), None)
        if not choice or (question != table.question(frame) and choice.intent != "pause"):
            raise HTTPException(HTTPStatus.CONFLICT)
        post(Answered(choice.heard, frame.number))
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def names(request: Request) -> Response:
        question, given = await _fields(request, "question", "names")
        frame = table.frame
        if frame.view.scene is not Scene.NAMES or question != table.question(frame):
            raise HTTPException(HTTPStatus.CONFLICT)
        post(Answered(Heard(Certainty.SURE, "players", {"names": _names(given)}), frame.number))
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def secret(_: Request) -> Response:
        if not (animal := table.peek()):
            raise HTTPException(HTTPStatus.CONFLICT)
        # The drawing comes along, since fetching it by name would leave the secret in the browser's cache.
        return JSONResponse({"name": translate(labels.animal(animal)), "drawing": animal_svg(animal)})

    root = f"/{token}" if token else ""
    routes = [
        Route(f"{root}/", _index),
        Route(f"{root}/events", events),
        Route(f"{root}/tap", tap, methods=["POST"]),
        Route(f"{root}/names", names, methods=["POST"]),
        Route(f"{root}/secret", secret, methods=["POST"]),
        Route(f"{root}/static/{{name}}", _file),
        Route(f"{root}/{{kind}}/{{name}}.svg", _drawing),
    ]
    return Guard(Starlette(routes=routes), token)


async def _fields(request: Request, *names: str) -> list[Any]:
    try:
        body = json.loads(await request.body())
        return [body[name] for name in names]
    except (ValueError, LookupError, TypeError, RecursionError, ClientDisconnect):
        raise HTTPException(HTTPStatus.BAD_REQUEST) from None


def _names(given: object) -> list[str]:
    if isinstance(given, list) and all(isinstance(name, str) for name in given):
        names = [name for name in map(tidy, given) if name]
        if 0 < len(names) <= MOST_NAMES and all(len(name) <= LONGEST_NAME for name in names):
            return names
    raise HTTPException(HTTPStatus.BAD_REQUEST)


@cache
def _static() -> dict[str, str]:
    folder = files("voice_host.screens.page") / "static"
    return {it.name: it.read_text(encoding="utf-8") for it in folder.iterdir() if not it.name.startswith(".")}


async def _index(_: Request) -> Response:
    # The sprites go inside the page, where its style sheets can colour and move their parts.
    static = _static()
    return HTMLResponse(static["index.html"].replace("<!-- sprites -->", static["icons.svg"] + static["scenes.svg"]))


async def _file(request: Request) -> Response:
    name = request.path_params["name"]
    try:
        return Response(_static()[name], media_type=_MEDIA_TYPES[name.rpartition(".")[2]])
    except KeyError:
        raise HTTPException(HTTPStatus.NOT_FOUND) from None


async def _drawing(request: Request) -> Response:
    try:
        drawing = _DRAWINGS[request.path_params["kind"]](request.path_params["name"])
    except KeyError:
        raise HTTPException(HTTPStatus.NOT_FOUND) from None
    return Response(drawing, headers=_KEEP_AN_HOUR, media_type=_MEDIA_TYPES["svg"])
