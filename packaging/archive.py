"""archive.py FOLDER ARCHIVE: packs a folder as a .tar.gz or a .zip, the same way on any system."""

import shutil
import sys
import tarfile
from pathlib import Path


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        # No top folder: Windows makes one when it extracts.
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder)
    else:
        with tarfile.open(archive, "w:gz", format=tarfile.GNU_FORMAT) as tar:
            tar.add(folder, folder.name, filter=without_owner)


if __name__ == "__main__":
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
