"""A build does no work twice."""

from collections import Counter

from support.builds import compilations
from support.program import BUILD, ROOT


def test_each_source_is_compiled_once_for_each_window_library():
    compiled = [(each.target, source) for each in compilations(BUILD) for source in each.sources]
    again = [source for target, source in compiled if target == "scenery_current"]
    counts = Counter(source for target, source in compiled if target != "scenery_current")
    assert counts[ROOT / "renderer/api/renderer.cpp"] == 1
    assert [source for source, count in counts.items() if count > 1] == []
    windowed = (ROOT / "app/ui", ROOT / "app/platform/window")
    assert [source for source in again if not any(map(source.is_relative_to, windowed))] == []
