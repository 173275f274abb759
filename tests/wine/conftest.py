import os
import subprocess
import zipfile

import pytest

from wine.windows import WindowsProgram


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / "Мои programs"
    with zipfile.ZipFile(os.environ["SCENERY_ZIP"]) as packed:
        packed.extractall(folder)
    [inside] = folder.iterdir()
    return inside


@pytest.fixture(scope="session")
def wine_env(tmp_path_factory, display):
    """A Windows of the tests' own, which stays up between them."""
    env = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
    }
    env |= {"DISPLAY": display, "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    quietly = {"env": {**os.environ, **env}, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
    subprocess.run(["wine", "wineboot", "--init"], check=True, **quietly)
    yield env
    subprocess.run(["wineserver", "--kill"], check=False, **quietly)


@pytest.fixture
def windows(tmp_path, unpacked, wine_env):
    folder = tmp_path / "Уровни и 地図 é"
    folder.mkdir()
    return WindowsProgram(folder, unpacked, wine_env)
