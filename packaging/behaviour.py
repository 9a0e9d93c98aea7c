"""What every packaged program must do, whatever its system."""

import json
import os
import re
import resource
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from program import Program, require

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures"
TOLERANCE = 1e-6
SOLVERS = ["odds tactics --difficulty hard --class mage", "odds quest --seed 1"]


def catalogue() -> list[str]:
    """A command for each seed and each reference figure of the fixtures."""
    commands = []
    for name in ["seeds.txt", "quests.txt", "jousts.txt"]:
        entries = re.findall(r"(\{.*?\}) seed (\d+)", (FIXTURES / name).read_text())
        require(entries, f"{name} lists no seed")
        for written, seed in entries:
            setup = json.loads(written)
            words = ["play", setup.pop("game"), f"--seed={seed}"]
            words += ["--draft"] if setup.pop("draft", False) else []
            if "plays" in setup:
                setup["side"] = setup.pop("plays")
            commands.append(" ".join(words + [f"--{key}={it}" for key, it in setup.items()]))
    for file in sorted(FIXTURES.glob("*odds.json")):
        commands += [f"odds {arguments}" for arguments in json.loads(file.read_text())]
    return [*commands, "simulate tactics --seed 1"]


def require_same(expected: Any, found: Any, where: str) -> None:
    """Equal but for the last digits of a chance, and the id that each game draws for itself."""
    complaint = f"{where}: {found!r}, but natively {expected!r}"
    require(type(found) is type(expected), complaint)
    if isinstance(expected, dict):
        require(list(found) == list(expected), complaint)
        for key in expected.keys() - {"id"}:
            require_same(expected[key], found[key], f"{where}.{key}")
    elif isinstance(expected, list):
        for index, (left, right) in enumerate(zip(expected, found)):
            require_same(left, right, f"{where}[{index}]")
        require(len(found) == len(expected), f"{where}: {len(found)} items, not {len(expected)}")
    elif isinstance(expected, float):
        require(abs(found - expected) <= TOLERANCE, complaint)
    else:
        require(found == expected, complaint)


def answers(program: Program, commands: list[str]) -> dict[str, list[Any]]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(commands, pool.map(program.json, commands)))


def check_saving(program: Program) -> None:
    game = "play tactics --seed 42"
    with program.afresh() as joute:
        ending = joute.json(game)[-1]
    with program.afresh() as joute:
        started = joute.json(game, moves=3)[0]["id"]
        listed = [(it["id"], it["turns"], it["finished"]) for it in joute.json("history")[0]]
        require(listed == [(started, 3, False)], f"after three moves, the history is {listed}")
        require_same(ending, joute.json("resume")[-1], "the end of a resumed game")
        listed = [(it["id"], it["turns"], it["finished"]) for it in joute.json("history")[0]]
        require(listed == [(started, ending["turns"], True)], f"in the end, it is {listed}")


def processor_seconds(program: Program, command: str) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with program.afresh() as joute:
        before = spent()
        joute.json(command)
        return spent() - before


class Reference:
    """The native program, which the others must match."""

    def __init__(self, native: Program) -> None:
        self.native = native
        self.answers = answers(native, catalogue())

    def check(self, program: Program, emulated: bool = False) -> None:
        expected = self.sample_and_replays() if emulated else self.answers
        with program.afresh() as joute:
            for command, lines in answers(joute, list(expected)).items():
                require_same(expected[command], lines, f"`joute {command}`")
        print(f"  answers {len(expected)} commands as the native program does")
        check_saving(program)
        print("  saves, lists and resumes a game")
        # qemu 7 lacks TCGETS2, with which the full screen sets up the terminal.
        if not emulated:
            with program.afresh() as joute:
                joute.open_and_quit()
            print("  opens its menu and quits")

    def sample_and_replays(self) -> dict[str, list[Any]]:
        """Emulated, solving a fight takes seconds, and a quest minutes. A replay solves nothing."""
        sample = [self.first(it) for it in ["play joust", "play tactics", "simulate tactics"]]
        if not os.environ.get("SKIP_EMULATED_QUEST"):
            sample.insert(0, self.first("play quest"))
        sample += [it for it in self.answers if it.split()[1] in ("monsters", "dragon")]
        files = {game["id"]: game["path"] for game in self.native.json("history")[0]}
        played = [lines[0]["id"] for it, lines in self.answers.items() if it.startswith("play")]
        replays = [f"replay {shlex.quote(files[game])}" for game in played]
        return {**{it: self.answers[it] for it in sample}, **answers(self.native, replays)}

    def first(self, start: str) -> str:
        return next(command for command in self.answers if command.startswith(start))

    def report_speed(self, program: Program) -> None:
        """The best processor time of ten alternate runs. It is no check: machines vary too much."""
        both = [self.native, program]
        for command in SOLVERS:
            runs = [[processor_seconds(it, command) for it in both] for _ in range(10)]
            natively, packaged = map(min, zip(*runs))
            ratio = packaged / natively
            print(f"  `{command}` takes {ratio:.2f} times the native {natively:.3f} s")
