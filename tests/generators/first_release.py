"""Writes tests/fixtures/v1/release/expected/: what the first release makes of the stored inputs.

    mkdir old && git archive 185cc9f | tar -x -C old
    cmake -S old -B old/build -G Ninja && cmake --build old/build
    PYTHONPATH=tests SCENERY_BUILD=old/build SCENERY_CORPUS=FOLDER python3 tests/generators/first_release.py

Without SCENERY_CORPUS, corpus.json is left as it is.
"""

import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from support.first_release import CASES, EXPECTED, RELEASE, run_case, run_corpus_file
from support.program import BUILD, CORPUS, Program
from support.x_server import x_server


def store_picture(source: Path, name: str) -> None:
    with Image.open(source) as image:
        image.save(EXPECTED / f"{name}.png", optimize=True)


def store_table(name: str, rows: Mapping[str, object]) -> None:
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(row)}" for key, row in rows.items())
    (EXPECTED / name).write_text(f"{{\n{lines}\n}}\n")


def program_in(scratch: Path) -> Program:
    return Program(Path(tempfile.mkdtemp(dir=scratch)))


def store_cases(scratch: Path) -> None:
    counters: dict[str, object] = {}
    for name in CASES:
        outcome = run_case(program_in(scratch), name)
        counters |= {f"{name} {index}": row for index, row in enumerate(outcome.counters)}
        for stem, path in outcome.pictures.items():
            store_picture(path, f"{name}.{stem}")
    store_table("counters.json", counters)


def store_corpus(scratch: Path, corpus: Path) -> None:
    maps = {corpus / "tiled" / case["map"] for case in json.loads((corpus / "tiled/cases.json").read_text())}
    rows = {}
    for file in sorted([*maps, *corpus.glob("ldtk/*/*.ldtk"), *corpus.glob("terrain/*/dem.tif")]):
        counters, signature = run_corpus_file(program_in(scratch), file)
        rows[file.relative_to(corpus).as_posix()] = {"signature": signature, "counters": counters}
    store_table("corpus.json", rows)


def store_game(scratch: Path) -> None:
    build = scratch / "game"
    subprocess.run(["cmake", "--install", str(BUILD), "--prefix", str(scratch / "installed")], check=True)
    source = str(RELEASE / "embed")
    subprocess.run(
        ["cmake", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={scratch / 'installed'}"], check=True
    )
    subprocess.run(["cmake", "--build", build], check=True)
    with x_server() as display:
        said = subprocess.check_output(
            [build / "game", RELEASE / "embed" / "test.scene", scratch / "game.ppm"],
            env={**program_in(scratch).env, "DISPLAY": display},
        )
    (EXPECTED / "game.txt").write_bytes(said)
    store_picture(scratch / "game.ppm", "game")


def main() -> None:
    EXPECTED.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        store_cases(Path(folder))
        store_game(Path(folder))
        if CORPUS:
            store_corpus(Path(folder), CORPUS)


if __name__ == "__main__":
    main()
