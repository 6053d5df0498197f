class BotError(Exception):
    """The bot can't go on. The message is one line that says why."""
