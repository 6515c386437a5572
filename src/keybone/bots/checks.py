"""When a bot's two questions have an answer. Every level refuses them alike at other times."""

from keybone.game import KeyboneError, Move, View, titles


def choices(view: View) -> tuple[Move, ...]:
    if not view.legal:
        raise KeyboneError("not-your-turn", "this view has no move to choose: it is not its turn")
    return view.legal


def require_free_pose(view: View) -> None:
    if view.rules.variant.pose != "handover" or view.forced_pose or view.moves or not view.hand:
        games = titles(lambda row: row.pose == "handover")
        raise KeyboneError("no-free-pose", f"only a free pose in {games} can be asked for")
