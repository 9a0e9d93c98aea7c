"""A built Joute, driven from outside."""

import fcntl
import itertools
import json
import os
import pty
import select
import shlex
import struct
import subprocess
import tempfile
import termios
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Optional

# Only a hang takes this many seconds, even emulated on a busy machine.
PATIENCE = 1800


class Failure(Exception):
    """A package isn't what it should be."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def choose(question: dict[str, Any]) -> str:
    """Plays well enough to use every action and to get far into a quest, and always ends."""
    actions: list[str] = question["actions"]
    state = question["state"]
    if not state.get("previews"):
        return actions[-1]
    if state["hero"]["wounded"] and state["hero"].get("potions"):
        return "heal"
    previews = state["previews"]
    return max(actions, key=lambda it: previews[it]["dealt"] - previews[it]["taken"])


@dataclass(frozen=True)
class Program:
    path: Path
    # What starts a program that is made for another system.
    runner: Sequence[str] = ()
    variables: dict[str, str] = field(default_factory=dict)

    @contextmanager
    def afresh(self) -> Iterator["Program"]:
        """The same program with an empty history, in a folder named like a French player's."""
        with tempfile.TemporaryDirectory(prefix="Joute d'Anaïs ") as home:
            yield replace(self, variables={**self.variables, "JOUTE_HOME": home})

    @contextmanager
    def running(self, arguments: str, stream: int) -> Iterator["subprocess.Popen[bytes]"]:
        require("JOUTE_HOME" in self.variables, "a check would touch the builder's own games")
        with subprocess.Popen(
            [*self.runner, self.path, *shlex.split(arguments)],
            env={**os.environ, "LC_ALL": "C.UTF-8", "TERM": "xterm-256color", **self.variables},
            stdin=stream,
            stdout=stream,
            # Or the full screen would reach for the builder's own terminal.
            start_new_session=stream != subprocess.PIPE,
        ) as process:
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            try:
                yield process
                status = process.wait()
            finally:
                watchdog.cancel()
                process.kill()
        require(status == 0, f"`joute {arguments}` exited with {status}")

    def json(self, arguments: str, moves: Optional[int] = None) -> list[Any]:
        """The lines that a command prints. A game is played to its end, or for so many moves."""
        lines = []
        played = itertools.count()
        with self.running(f"{arguments} --json", subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            for line in map(json.loads, process.stdout):
                lines.append(line)
                if not isinstance(line, dict) or line.get("type") != "choose":
                    continue
                if next(played) == moves:
                    process.stdin.close()
                else:
                    process.stdin.write(f"{choose(line)}\n".encode())
                    process.stdin.flush()
        require(lines, f"`joute {arguments}` printed nothing")
        return lines

    def open_and_quit(self) -> None:
        """Starts it as a double click does, on a terminal with no argument, and presses Q."""
        screen, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        shown = b""
        with self.running("", terminal) as process:
            while process.poll() is None:
                if select.select([screen], [], [], 0.5)[0]:
                    # Wine's console breaks lines anywhere, even inside a word.
                    shown += os.read(screen, 4096).translate(None, delete=b"\r\n")
                # Wine's console keeps the escape sequences as text, so Joute holds it open.
                elif b"Enter to close" in shown:
                    os.write(screen, b"\r")
                elif b"Tactics" in shown:
                    os.write(screen, b"q")
        os.close(screen)
        os.close(terminal)
        require(b"\x1b[" in shown and b"Tactics" in shown, f"no menu in {shown!r}")
