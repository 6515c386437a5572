"""When a bot's two questions have an answer. Every level refuses them alike at other times."""

from keybone.game import KeyboneError, Move, View


def choices(view: View) -> tuple[Move, ...]:
    if not view.legal:
        raise KeyboneError("not-your-turn", "this view has no move to choose: it is not its turn")
    return view.legal


def require_free_pose(view: View) -> None:
    if view.rules.game != "partner" or view.forced_pose or view.moves or not view.hand:
        raise KeyboneError("no-free-pose", "only a free pose in Partner can be asked for")
