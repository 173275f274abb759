"""A map that another map uses as an image."""

from support.tiles import csv_layer, tmx


def test_blend_modes_that_it_loses_are_a_warning(scenery):
    outer = scenery.write("outer.tmx", tmx('<imagelayer name="far"><image source="inner.tmx"/></imagelayer>'))
    scenery.write("inner.tmx", tmx(csv_layer([[1, 2]]) + csv_layer([[2, 1]], 'mode="add" visible="0"')))
    assert scenery.run("check", outer).stderr == ""
    scenery.write("inner.tmx", tmx(csv_layer([[1, 2]], 'mode="multiply"')))
    assert "inner.tmx: as an image, its layers' blend modes" in scenery.run("check", outer).stderr
