"""The errors that users see. Each message names the file or key, the cause and the mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class CartographyError(Exception):
    """A problem that the user can mend, shown without a traceback."""


class UsageError(CartographyError):
    """The call, the manifest, the model or the training data is wrong."""


class SlideError(CartographyError):
    """One slide cannot be analysed. The others in a cohort still can."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the known name nearest to a misspelt one, or else all of them."""
    names = sorted(known)
    if nearest := get_close_matches(name.lower(), names, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."


def describe(error: BaseException) -> str:
    """Our own errors speak for themselves; others need their type to make sense."""
    return str(error) if isinstance(error, CartographyError) else f"{type(error).__name__}: {error}"
