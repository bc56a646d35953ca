"""Why a model call failed. `code` is what transcripts and reports store beside the message."""

from pipelines.base.errors import CareLabError


class ModelError(CareLabError):
    code = "model_error"


class Transient(ModelError):
    """A failure that is worth another try."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unreachable(Transient):
    code = "unreachable"


class ServerError(Transient):
    code = "server_error"


class RateLimited(Transient):
    """A limit or an overload that lasted longer than the work could wait."""

    code = "rate_limit"


class TimedOut(ModelError):
    """A call that took too long. It is not retried: the user has waited as long as they said they would."""

    code = "timeout"


class Unauthorised(ModelError):
    code = "auth"


class QuotaExhausted(ModelError):
    code = "quota"


class AllowanceSpent(ModelError):
    """A visitor has had their share of the operator's key."""

    code = "allowance"


class ContextTooLong(ModelError):
    code = "context_length"


class Unsupported(ModelError):
    code = "unsupported"


class BotFailed(ModelError):
    """It is never retried, since the bot may have taken the turn into its memory."""

    code = "bot_error"


class LoadFailed(ModelError):
    code = "load_failed"


class BadReply(ModelError):
    """The server works, but this reply cannot be used."""


class Filtered(BadReply):
    code = "filtered"


class Empty(BadReply):
    code = "empty"


class Truncated(BadReply):
    code = "truncated"


class Malformed(BadReply):
    code = "malformed"
