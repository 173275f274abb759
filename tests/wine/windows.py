"""The unpacked zip, run under Wine."""

import json
import subprocess

from support.program import Program

PATIENCE = 300


def windows_name(path):
    return "Z:" + str(path).replace("/", "\\")


class WindowsProgram(Program):
    """`folder` is its working folder, and holds the user's own too."""

    def __init__(self, folder, unpacked, env):
        super().__init__(folder)
        self.unpacked = unpacked
        self.env = {**self.env, **env}
        self.local = folder / "Local Данные"

    def command(self, *args):
        """Wine sets these variables itself, so a script of Windows's own overrides them."""
        script = self.folder / "scenery.cmd"
        script.write_text('@set "LOCALAPPDATA=%OURS%"\r\n@set "APPDATA=%OURS%"\r\n@"%PROGRAM%" %*\r\n')
        self.env |= {"OURS": windows_name(self.local), "PROGRAM": windows_name(self.unpacked / "scenery.exe")}
        return ["wine", "cmd", "/c", script.name, *map(str, args)]

    def start(self, *args, **streams):
        return subprocess.Popen(self.command(*args), cwd=self.folder, env=self.env, **streams)

    def run(self, *args, status=0):
        result = subprocess.run(
            self.command(*args),
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert status is None or result.returncode == status, result.stderr
        return result

    def wine(self, *args, **options):
        return subprocess.run(
            ["wine", *map(str, args)], cwd=self.folder, env=self.env, timeout=PATIENCE, check=True, **options
        )

    def kill(self):
        """As a crash would."""
        self.wine("taskkill", "/f", "/im", "scenery.exe", capture_output=True)

    def compile(self, source, *options):
        """A C program for Windows, beside the DLL."""
        program = self.unpacked / f"{source.stem}.exe"
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", source, "-o", program, *options], check=True)
        return program

    def ids(self, name):
        return [item["id"] for item in json.loads((self.folder / name).read_text())["layers"][0]["surfaces"]]
