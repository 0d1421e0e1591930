"""How a call to a chat model can fail."""


class ChatFailed(Exception):
    """It gave no answer, for the cause in the message. Asking again now is of no use."""


class TooLong(Exception):
    """A shorter prompt may do. The message says what the model did with this one."""
