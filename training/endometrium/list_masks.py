"""Lists the iCAIRD overviews that have a label map: python training/endometrium/list_masks.py DATA masks.csv"""

import csv
import sys
from pathlib import Path

if __name__ == "__main__":
    folder = Path(sys.argv[1], "endometrium", "icaird").resolve()
    with Path(sys.argv[2]).open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["slide", "patient", "mpp", "mask"])
        for mask in sorted(folder.glob("annotations/*_mask.png")):
            name = mask.stem.removesuffix("_mask")
            writer.writerow([folder / "overviews" / f"{name}.jpg", name.rpartition("-")[0], 16, mask])
