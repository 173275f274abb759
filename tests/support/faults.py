"""Finds a run's system calls on the files of a folder, and has strace fail one, or kill the run there."""

import collections
import contextlib
import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

EVERY_CALL = bool(os.environ.get("SCENERY_EVERY_FAULT"))
ERROR, KILL = "error=EIO", "signal=KILL"
CAUSE = "Input/output error"
TRACE_ALL = ["-y", "-s", "0", "-e", "trace=%file,%desc,sendto"]
# A temporary file has the id of its process in its name.
OWN_ID = "{pid}"


class Call(NamedTuple):
    name: str
    # Each way that its file is spelled. strace counts only the calls on that file, thread by thread.
    paths: tuple[str, ...]
    number: int

    def is_on_temporary(self):
        return any(path.endswith(".tmp") for path in self.paths)

    def options(self, fault):
        only = [word for path in self.paths for word in ("-P", path)]
        return [*only, "-e", f"trace={self.name}", "-e", f"inject={self.name}:{fault}:when={self.number}"]


def calls_in(trace, folder, start):
    """From the first line that matches `start`."""
    trace = re.sub(r"\.scenery-\d+-", f".scenery-{OWN_ID}-", trace)
    spellings, counts, found, started = collections.defaultdict(set), collections.Counter(), {}, False
    for thread, name, rest in re.findall(r"^(\d+) +(\w+)\((.*)", trace, re.MULTILINE):
        started = started or bool(re.search(start, f"{name}({rest}"))
        named = re.match(r'(?:AT_FDCWD<.*?>, )?"(.+?)"|\d+<(/.*?)>', rest)
        spelling = named and (named[1] or named[2])
        file = Path(os.path.normpath(folder / spelling)) if spelling else None
        if name == "sendto" or (file and file.is_relative_to(folder) and name not in ("getcwd", "execve")):
            spellings[file] |= {spelling, str(file)} if file else set()
            counts[thread, name, file] += 1
            if started:
                found[name, file, counts[thread, name, file]] = None
    return [Call(name, tuple(sorted(spellings[file])), number) for name, file, number in found]


def faults_at(calls, every_call=EVERY_CALL, also=()):
    """Each call with each fault; or errors at the last write and at `also`, and a kill at the last rename."""
    if every_call:
        return [(call, fault) for call in calls for fault in (ERROR, KILL)]
    writes = [call for call in calls if "write" in call.name and call.is_on_temporary()]
    renames = [call for call in calls if call.name.startswith("rename")]
    return [*((call, ERROR) for call in (writes[-1], *also)), (renames[-1], KILL)]


def struck(trace):
    return "(INJECTED)" in trace or "killed by SIGKILL" in trace


def wrapper(log, options):
    """With -D the program keeps the shell's id."""
    command = shlex.join(["strace", "-D", "-f", "--quiet=attach,path-resolution", "-o", str(log), *options])
    return ["sh", "-c", "exec " + command.replace(OWN_ID, "'$$'") + ' "$@"', "sh"]


@contextlib.contextmanager
def attached(process, log, options):
    """Traces a running program."""
    options = [word.replace(OWN_ID, str(process.pid)) for word in options]
    command = ["strace", "-f", "--quiet=path-resolution", "-o", log, *options, "-p", str(process.pid)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as strace:
        try:
            if "attached" not in (said := strace.stderr.readline()):
                pytest.skip(said)
            yield
        finally:
            if process.poll() is None:
                strace.terminate()


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def finished(files, fault):
    """A kill may leave temporary files, and an error may not."""
    return {name: data for name, data in files.items() if fault != KILL or ".scenery-" not in name}
