"""The engine as a player on any server, through the public protocol alone."""

from .link import BotError
from .visit import run_bot

__all__ = ["BotError", "run_bot"]
