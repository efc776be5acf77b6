"""The drawings: one SVG an animal and an action, in plain shapes on a 100 by 100 canvas."""

import io
import re
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

_INK = "#3d2b26"


def animal_svg(animal: str) -> str:
    """The drawing of an animal, by id. Nothing in it names the animal."""
    return _drawing("animals", animal)


def animal_outline_svg(animal: str) -> str:
    """The drawing with no colours, in grey lines: still to be found, or to be coloured in."""
    return re.sub(r"#[0-9a-fA-F]{3,6}\b", lambda it: "#8a7b70" if it[0] == _INK else "#ffffff", animal_svg(animal))


def action_svg(action: str) -> str:
    """The icon of move, mutate, appear or disappear."""
    return _drawing("actions", action)


def animal_pixels(animal: str, size: int) -> NDArray[np.uint8]:
    """The drawing as RGBA, of shape (size, size, 4), transparent around the animal."""
    import resvg_py
    from PIL import Image

    png = resvg_py.svg_to_bytes(svg_string=animal_svg(animal), width=size, height=size, skip_system_fonts=True)
    return np.array(Image.open(io.BytesIO(png)).convert("RGBA"), dtype=np.uint8)


@cache
def _drawing(folder: str, name: str) -> str:
    # Searching the listing, not joining a path, keeps a name from a URL inside the folder.
    for file in (files(__name__) / folder).iterdir():
        if file.name == f"{name}.svg":
            return file.read_text(encoding="utf-8")
    raise KeyError(f"no drawing of {name!r} among the {folder}")
