"""Runs a task inside an outline."""

from pydantic import Field

from cartography import ExistingPath, Mask, Slide, SlideError, Tissue, UsageError


class Outline(Mask):
    """Leaves out the tissue that no annotation encloses. Put it after the mask that finds the tissue."""

    name = "outline"

    annotations: ExistingPath | None = None
    """A file, or a folder of files named after the slides. By default the slide list's `annotations` column."""
    classes: list[str] = Field(default=[])
    """Use only the outlines of these classes. By default, all but QuPath's `Ignore*`, which is cut out."""
    required: bool = True
    """If false, a slide is analysed whole when neither this mask nor the slide list names any annotations."""

    def apply(self, tissue: Tissue, slide: Slide) -> Tissue:
        from cartography import annotations_on, class_key, find_annotations

        path = self.annotations or slide.annotations
        if not (path or self.required):
            return tissue
        try:
            if not (path := find_annotations(path, slide.path) if path and path.is_dir() else path):
                raise UsageError("It has no annotation file. Name one after the slide, or in an 'annotations' column.")
            found = annotations_on(path, slide.frame, slide.origin)
        except UsageError as error:
            raise SlideError(str(error)) from error
        wanted, drawn = (
            {class_key(name) for name in self.classes},
            {item.label or "unclassified" for item in found.areas},
        )
        kept = {name: "inside" for name in drawn if class_key(name) in wanted or not (wanted or name == "Ignore*")}
        others = {name: "" if name == "Ignore*" else "other" for name in drawn}
        inside = found.renamed(others | kept).raster(tissue.frame, ["inside"]) == 1
        if not kept:
            raise SlideError(
                f"{path} has no outline to run inside. Its classes are: {', '.join(sorted(drawn)) or 'none'}."
            )
        if tissue.mask.any() and not (inside & tissue.mask).any():
            raise SlideError(f"The outlines in {path} enclose no tissue. It may belong to another slide.")
        return tissue.leave_out("outside_outline", ~inside)
