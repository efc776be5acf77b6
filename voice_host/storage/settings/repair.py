"""Turns TOML as people type it into TOML proper. Each line stays in its place, and comments stay as they are."""

import re

_DOUBLE = '"“”„‟«»'
_SINGLE = "'‘’‚"

# A curly double quote always counts as a quote: TextEdit curls only the ones that were typed, so pairs come mixed.
# A single one between words is an apostrophe, and ends a text only where a value could end.
_PIECE = re.compile(
    rf"""
      (?P<comment> \#.* )
    | [{_DOUBLE}] (?P<path> [a-z]:\\(?!\\) [^{_DOUBLE}]* ) [{_DOUBLE}]
    | (?<!\\) [{_DOUBLE}] (?P<double> (?: \\. | [^\\{_DOUBLE}] )* ) [{_DOUBLE}]
    | (?<!\w) [{_SINGLE}] (?P<single> (?: [^{_SINGLE}] | (?<=\w) [{_SINGLE}] (?=[ ]?\w) )* ) [{_SINGLE}]
      (?= \s* (?: [,\]}}\#=] | $ ) )
    | (?P<truth> \b (?: true | false ) \b )
    | (?<=\d) (?P<decimal> , ) (?= \d\d? \s* (?: \# | $ ) )
    | (?P<space> [^\S \t] | [\ufeff\u200b] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_KEY = re.compile(r"""(?P<before>\s*)(?P<quote>["']?)(?P<name>\w(?:[\w \t-]*\w)?)(?P=quote)(?P<after>\s*=.*)""")
_HEADING = re.compile(r"""(?P<before>\s*\[\s*)(?P<quote>["']?)(?P<name>\w+)(?P=quote)(?P<after>\s*\]\s*(?:#.*)?)""")
_BARE_KEY = re.compile(r"[a-z0-9_-]+")

Place = tuple[str, ...]  # a key, after the heading that it stands under


def repair(text: str) -> tuple[str, list[tuple[Place, int]]]:
    """The proper TOML, and the line number of each key and heading."""
    lines: list[str] = []
    places: list[tuple[Place, int]] = []
    heading: Place = ()
    for number, typed in enumerate(text.split("\n"), 1):
        line = _PIECE.sub(_proper_piece, typed)
        if found := _HEADING.fullmatch(line):
            heading = (name := found["name"].lower(),)
            places.append((heading, number))
        elif found := _KEY.fullmatch(line):
            name = re.sub(r"[\s_-]+", "-" if heading else "_", found["name"].lower())
            places.append(((*heading, name), number))
        if found:
            line = found["before"] + (name if _BARE_KEY.fullmatch(name) else f'"{name}"') + found["after"]
        lines.append(line)
    return "\n".join(lines), places


def quoted(text: str) -> str:
    """A TOML string that `repair` leaves as it is."""
    return '"' + re.sub(rf"[\\{_DOUBLE}]", lambda found: f"\\u{ord(found[0]):04x}", text) + '"'


def _proper_piece(found: re.Match[str]) -> str:
    kind = found.lastgroup or ""
    text = found[kind]
    match kind:
        case "path" | "single":  # backslashes are meant as they stand: C:\temp holds no tab
            return quoted(text) if "'" in text else f"'{text}'"
        case "double":
            return f'"{text}"'
        case "truth":
            return text.lower()
        case "decimal":
            return "."
        case "space":
            return " "
        case _:
            return text
