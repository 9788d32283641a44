"""Play, solve and review Wordle. The names in `__all__` are public; the modules are not."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsieve.api import *  # noqa: F403

    __version__: str
else:
    # Loaded on first use, so that `wordsieve --help` does not wait for the engine.
    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version("wordsieve")
        # `from wordsieve import rules` asks here first, and must go on to find that module.
        if not (name.isidentifier() and find_spec(f"wordsieve.{name}")):
            api = import_module("wordsieve.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'wordsieve' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))
