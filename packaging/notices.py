"""notices.py TARGET...: prints the licences of the crates that are linked in for these targets."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

HEADING = """\
Joute is linked with Rust's standard library (MIT OR Apache-2.0, copyright The Rust Project
Developers), on Linux with musl (MIT, copyright Rich Felker et al.), on Windows with the runtime of
MinGW-w64 (ZPL-2.1, copyright the mingw-w64 project), and with the crates below."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked_crates(targets: list[str]) -> list[dict[str, Any]]:
    flags = [f"--target={target}" for target in targets]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *flags)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [it for it in crates if it["source"] and (it["name"], f"v{it['version']}") in linked]


def licence_texts(crate: dict[str, Any]) -> list[str]:
    files = [
        file
        for file in sorted(Path(crate["manifest_path"]).parent.iterdir())
        if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    ]
    if " OR " in crate["license"] and " AND " not in crate["license"]:
        # Given the choice, Joute takes its own licence.
        files = [file for file in files if "MIT" in file.name.upper()] or files
    texts = [file.read_text(encoding="utf-8").strip() for file in files]
    return texts or [f"Licensed under {crate['license']}."]


def notices(targets: list[str]) -> str:
    crates_by_text: dict[str, list[str]] = defaultdict(list)
    for crate in linked_crates(targets):
        for text in licence_texts(crate):
            crates_by_text[text].append(f"{crate['name']} {crate['version']}")
    sections = ["\n".join([*crates, "", text]) for text, crates in crates_by_text.items()]
    return f"\n\n{'=' * 79}\n".join([HEADING, *sections]) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(notices(sys.argv[1:]).encode())
