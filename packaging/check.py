"""check.py NATIVE PACKAGE...: unpacks or installs each package, and tries what it holds."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Union

from behaviour import Reference, check_saving
from program import Failure, Program, require

EXTRAS = [
    "README.md",
    "CHANGELOG.md",
    "LICENSE",
    "THIRD-PARTY.txt",
    "docs/rules.md",
    "man/man6/joute.6",
    "man/fr/man6/joute.6",
    "completions/joute.bash",
    "completions/_joute",
    "completions/joute.fish",
]
# Besides the `api-ms-win-core-` family.
DLLS_OF_WINDOWS = {
    f"{name}.dll"
    for name in "advapi32 bcryptprimitives combase gdi32 kernel32 msvcrt ntdll ole32 oleaut32 "
    "shell32 user32 userenv ws2_32".split()
}
GAMES = ["monsters", "dragon", "tactics", "quest", "joust"]
# What each shell offers after the words in $1, finding the script by itself where it can.
COMPLETERS = {
    "bash": """. /usr/share/bash-completion/completions/joute
        COMP_WORDS=($1 ''); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _joute joute '' "${COMP_WORDS[COMP_CWORD - 1]}"; echo "${COMPREPLY[@]}" """,
    "zsh": """zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell 'autoload compinit; compinit -uD; finish() { print FIN$?; exit }'
        zpty -w shell 'zle -N finish; bindkey "^T" finish; bindkey "^I" list-choices'
        zpty -wn shell "$1 "$'\\t\\x14'; zpty -r shell offered '*FIN[0-9]*'; print $offered""",
    "fish": 'complete --do-complete "$argv[2] "',
}


def run(*command: Union[str, Path], **options: Any) -> str:
    output: str = subprocess.check_output(command, encoding="utf-8", **options)
    return output


def as_root(*command: Union[str, Path]) -> None:
    run(*([] if os.geteuid() == 0 else ["sudo"]), *command)


def unpack(package: Path, folder: Path) -> Path:
    """Gives the program, moved to a folder where it is alone."""
    shutil.unpack_archive(package, folder / "unpacked")
    [program] = [it for it in folder.rglob("joute*") if it.name in ("joute", "joute.exe")]
    for extra in EXTRAS:
        file = program.parent / extra
        require(file.is_file() and file.stat().st_size, f"{extra} is missing or empty")
    (folder / "alone").mkdir()
    return program.rename(folder / "alone" / program.name)


def check_static(program: Path) -> None:
    headers = run("readelf", "--program-headers", "--dynamic", program)
    require("INTERP" not in headers and "NEEDED" not in headers, "it needs shared libraries")
    print("  is static")


def check_dlls(program: Path) -> None:
    headers = run("x86_64-w64-mingw32-objdump", "-p", program, env={**os.environ, "LC_ALL": "C"})
    needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
    foreign = [it for it in needed - DLLS_OF_WINDOWS if not it.startswith("api-ms-win-core-")]
    require(needed and not foreign, f"it needs {foreign}, which Windows may lack")
    require("(Windows CUI)" in headers, "a double click would open no console")
    print("  is a console program, and needs only the DLLs of Windows")


@contextmanager
def under_wine(program: Path, prefix: Path) -> Iterator[Program]:
    variables = {
        "WINEPREFIX": str(prefix),
        # Only errors, less those about having no display.
        "WINEDEBUG": "-all,err+all,err-winediag,err-systray",
        # Wine would offer to download the first two, and add to the builder's desktop menu.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "DISPLAY": "",
        "LC_ALL": "C.UTF-8",
    }
    environment = {**os.environ, **variables}
    prefix.mkdir()
    # Started apart, or Wine's services would inherit the first game's pipe and hold it open.
    subprocess.check_call(["wineserver", "--persistent"], env=environment)
    try:
        quiet = subprocess.DEVNULL
        subprocess.check_call(["wineboot"], env=environment, stdout=quiet, stderr=quiet)
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            source = Path(__file__).with_name("bcryptprimitives.c")
            run("x86_64-w64-mingw32-gcc", "-shared", source, "-ladvapi32", "-o", library)
        # Debian's Wine has no preloader, so a heap placed at random can take an address that it
        # needs. Containers may forbid turning that randomness off.
        steady = ["setarch", "--addr-no-randomize"]
        is_allowed = subprocess.call([*steady, "true"], stderr=quiet) == 0
        yield Program(program, [*steady, "wine"] if is_allowed else ["wine"], variables)
    finally:
        subprocess.call(["wineserver", "--kill"], env=environment)
        subprocess.call(["wineserver", "--wait"], env=environment)


def check_manual_and_completions(home: Path) -> None:
    path = "/usr/bin:/bin:/usr/games"
    environment = {"PATH": path, "HOME": str(home), "LANG": "C.UTF-8", "TERM": "vt100"}
    for language, heading in [("en", "EXAMPLES"), ("fr", "EXEMPLES")]:
        # The file is read directly, since man may have cached an earlier build of the same date.
        file = run("man", "--where", f"--locale={language}", "joute", env=environment).strip()
        page = run("man", "--warnings", "--local-file", file, env=environment)
        require(all(it in page for it in [heading, *GAMES]), f"`man joute` shows: {page}")
        require(re.search(r"\d{4}-\d\d-\d\d", page.splitlines()[-1]), "`man joute` has no date")
    for shell, script in COMPLETERS.items():
        for words, values in [("joute play", GAMES), ("joute odds dragon --class", ["thief"])]:
            offered = run(shell, "-c", script, shell, words, env=environment, timeout=120)
            require(all(it in offered for it in values), f"after `{words}`, {shell}: {offered}")
    print("  has a dated manual in English and French, and completes in bash, zsh and fish")


def check_policy(package: Path) -> None:
    """Shows lintian's warnings, and fails on its errors, but for the publisher's to mend."""
    remarks = run("lintian", "--allow-root", "--fail-on=none", package).splitlines()
    for remark in remarks:
        print(f"    {remark}")
    errors = [it for it in remarks if it.startswith("E:") and "@localhost" not in it]
    require(not errors, f"lintian finds {errors}")
    print("  has no error for lintian, the maintainer's address apart")


def check_deb(package: Path, folder: Path) -> None:
    check_policy(package)
    # Slim images tell dpkg to leave manuals out.
    as_root("dpkg", "--path-include=/usr/share/*", "--install", package)
    try:
        paths = map(Path, run("dpkg", "--listfiles", "joute").splitlines())
        files = [path for path in paths if path.is_file() or path.name == "joute"]
        require(not run("dpkg", "--verify", "joute"), "its files don't match their checksums")
        check_saving(Program(Path("/usr/games/joute")))
        print("  installs, and saves, lists and resumes a game")
        check_manual_and_completions(folder)
    finally:
        as_root("dpkg", "--remove", "joute")
    left = [str(file) for file in files if file.exists()]
    require(not left, f"removing it leaves {left}")
    print("  leaves nothing once removed")


def check(package: Path, reference: Reference, folder: Path) -> None:
    if package.suffix == ".deb":
        return check_deb(package, folder)
    program = unpack(package, folder)
    if "linux" in package.name:
        check_static(program)
    if "windows" in package.name:
        check_dlls(program)
        with under_wine(program, folder / "wine") as joute:
            reference.check(joute)
    elif "linux-aarch64" in package.name:
        # The processor of a Raspberry Pi 3, so that nothing newer is assumed.
        reference.check(Program(program, ["qemu-aarch64", "-cpu", "cortex-a53"]), emulated=True)
    else:
        reference.check(Program(program))
        reference.report_speed(Program(program))


def main(native: Path, *packages: Path) -> None:
    with Program(native).afresh() as joute:
        reference = Reference(joute)
        for package in packages:
            print(package.name)
            start = time.monotonic()
            with tempfile.TemporaryDirectory() as folder:
                check(package, reference, Path(folder))
            print(f"  passed in {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    try:
        main(*(Path(argument).resolve() for argument in sys.argv[1:]))
    except (Failure, subprocess.SubprocessError) as failure:
        sys.exit(f"FAILED: {failure}")
