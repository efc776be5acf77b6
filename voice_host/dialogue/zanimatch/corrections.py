"""Putting a game of Zanimatch right, at any time."""

from voice_host.dialogue import asking
from voice_host.dialogue.core import Handler, Turn
from voice_host.dialogue.follow_ups import YesNo, about_a_player
from voice_host.dialogue.labels import animals_meant
from voice_host.dialogue.resting import say_score_of
from voice_host.dialogue.seats import in_play, undo
from voice_host.dialogue.zanimatch import fast
from voice_host.dialogue.zanimatch.counting import ask_for_counts
from voice_host.dialogue.zanimatch.dealing import zanimatch
from voice_host.games.history import Undo
from voice_host.games.table import RefusalError
from voice_host.games.zanimatch import Zanimatch, moves
from voice_host.games.zanimatch import facts as f
from voice_host.messages.heard import Heard
from voice_host.messages.lines import line


def set_count(turn: Turn, player: str, count: int) -> None:
    game = zanimatch(turn.state)
    if game.box and game.over:
        raise RefusalError("no-game")
    if not game.box:
        turn.say(line("host-counts"))
    elif count != game.scores[player] or player in game.uncounted:  # or it is a child repeating the host
        turn.record(moves.count(game, player, count))
    if count or not game.box:  # with none left, the ending says so
        say_score_of(turn, (player,))


def _counts_are_unseen(turn: Turn) -> bool:
    game = zanimatch(turn.state)
    return game.calm and game.box and game.started and not (game.ending or game.over or game.to_count)


def _score(turn: Turn, heard: Heard) -> None:
    if _counts_are_unseen(turn):
        ask_for_counts(turn)
    else:
        asking.score(turn, heard)


def _out(turn: Turn, heard: Heard) -> None:
    if _counts_are_unseen(turn):
        ask_for_counts(turn)
    else:
        about_a_player(lambda turn, player: set_count(turn, player, 0))(turn, heard)


def _last_table_claim(turn: Turn) -> tuple[str, Undo]:
    """Who made the claim that the host has just taken on trust."""
    assert turn.state.game is not None
    if not zanimatch(turn.state).box:
        raise RefusalError("host-checks")
    match turn.state.game.last_move():
        case (f.Matched(player), *_), entry:
            return player, entry
    raise RefusalError("no-claim")


def _not_there(turn: Turn, heard: Heard) -> None:
    player, entry = _last_table_claim(turn)

    def theirs(turn: Turn) -> None:
        turn.record(entry)
        fast.penalise(turn, player)

    def not_theirs(turn: Turn) -> None:
        turn.record(entry)
        turn.record(moves.end_round(zanimatch(turn.state)))
        turn.say(line("no-penalty"))
        say_score_of(turn, (player,))
        turn.go()

    turn.ask(YesNo(line("confirm-claim", player=player), theirs, not_theirs, asked_of=player))


def _it_was(turn: Turn, player: str) -> None:
    mistaken, entry = _last_table_claim(turn)
    turn.record(entry)
    if mistaken != player:
        say_score_of(turn, (mistaken,))
    fast.match(turn, player, None)


def _last_claim(turn: Turn) -> Undo | None:
    assert turn.state.game is not None
    match turn.state.game.last_move():
        case (f.Matched() | f.Drew() | f.Restocked() | f.LaidDown(), *_), entry:
            return entry
    return None


def _take_back_claim(turn: Turn) -> None:
    if not _last_claim(turn):
        raise RefusalError("no-claim")
    undo(turn)


def _i_said(turn: Turn, heard: Heard) -> None:
    """Mostly this repeats a claim that went unheard, so the last one is reopened only if that fits better."""
    game, name = zanimatch(turn.state), animals_meant(heard.slots["animal"])
    if game.box:
        turn.say(line("sorry-misheard"))  # the animal's name changes no count
        return
    if game.calm:
        _take_back_claim(turn)
        return
    assert turn.state.game is not None
    entry = _last_claim(turn)
    earlier = turn.state.game.after(entry).state if entry else None
    if entry and isinstance(earlier, Zanimatch) and _would_win(earlier, name) and not _would_win(game, name):
        turn.record(entry)
        turn.say(line("sorry-misheard"))
        turn.change(phases=(fast.Claim(),))
    elif game.over or not game.started:
        raise RefusalError("no-claim")
    fast.claim(turn, name, None)


def _would_win(game: Zanimatch, name: moves.Name) -> bool:
    return not game.over and bool(moves.holders(game, [animal for animal in name if animal in game.card]))


COMMANDS: dict[str, Handler] = {
    "score": _score,
    "out": in_play(_out),
    "not_there": _not_there,
    "it_was": about_a_player(_it_was),
    "i_said": _i_said,
    "not_me": lambda turn, heard: _take_back_claim(turn),
    "do_over": lambda turn, heard: turn.ask(YesNo(line("confirm-undo"), undo)),
}
