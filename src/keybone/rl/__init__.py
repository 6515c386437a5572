"""A PettingZoo environment for every game. It needs the extra `rl`."""

try:
    from keybone.rl.environment import env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    message = "keybone.rl needs PettingZoo: in a clone of Keybone, pip install '.[rl]'"
    raise ModuleNotFoundError(message, name=error.name) from None

from keybone.rl.encoding import action_of, move_of

__all__ = ["action_of", "env", "move_of"]
