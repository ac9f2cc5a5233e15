"""Which pixel sizes are believed, and which are good enough for a model."""

from cartography.errors import SlideError, UsageError

# Office resolutions are the usual wrong values in files: 1,200 dpi is 21 µm/px, and 72 dpi is 353.
BELIEVED_MPP = (0.05, 20.0)
GIVEN_MPP = (0.01, 200.0)
MAX_ENLARGEMENT = 2.05


def check_given_mpp(mpp: float | None, name: str = "--mpp") -> None:
    low, high = GIVEN_MPP
    if mpp is not None and not low <= mpp <= high:
        raise UsageError(f"{name} {mpp:g} is outside {low:g} to {high:g}. It is the size of one pixel in µm.")


def believed_mpp(stated: tuple[float, float] | None) -> tuple[float, float]:
    """The file's own pixel size, if it is plausible. Nothing is ever guessed from a magnification."""
    mend = "Give the true size in µm/px with --mpp (often 0.5 for a 20x scan and 0.25 for 40x)."
    if stated is None:
        raise SlideError(f"The file states no pixel size. {mend}")
    low, high = BELIEVED_MPP
    if absurd := [value for value in stated if not low <= value <= high]:
        raise SlideError(f"The file states {absurd[0]:.4g} µm/px, which is not a microscope's scale. {mend}")
    return stated


def check_fine_enough(mpp: float, model_mpp: float) -> None:
    if mpp > model_mpp * MAX_ENLARGEMENT:
        raise SlideError(
            f"The image has {mpp:.4g} µm/px, too coarse for a model that reads {model_mpp:.4g} µm/px. "
            "Use a finer scan, or correct the pixel size with --mpp."
        )
