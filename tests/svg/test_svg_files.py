"""Encodings, warnings and refusals."""

import gzip

import pytest

from support.steps import by_id, saved
from support.svg import NAMESPACES, svg

BOX = '<rect width="9" height="9" {}/>'
NAMED_BOX = BOX.format('id="café"')
NAMED = svg(NAMED_BOX)


def warning_of(scenery, body):
    result = scenery.run("check", scenery.write("art.svg", svg(body)).name)
    assert len(result.stderr.splitlines()) <= 1
    return result.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bom.svg", NAMED.encode("utf-8-sig")),
        ("wide.svg", NAMED.encode("utf-16")),
        ("big.svg", NAMED.encode("utf-16-be")),
        ("old.SVG", ('<?xml version="1.0" encoding="windows-1252"?>' + NAMED).encode("cp1252")),
        ("packed.svgz", gzip.compress(NAMED.encode())),
        ("bare.svg", NAMED.replace(NAMESPACES, "")),
        ("prefix.svg", NAMED.replace("<", "<s:").replace("<s:/", "</s:").replace("xmlns=", "xmlns:s=")),
        (
            "entity.svg",
            f"<!DOCTYPE svg [<!ENTITY box '{NAMED_BOX}'>]>" + svg("&box;"),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_every_spelling_of_a_file_reads_alike(scenery, name, content):
    assert by_id(saved(scenery, scenery.write(name, content), []))["café"]["size"] == [9, 9]


def test_all_that_is_not_drawn_is_named_in_one_warning(scenery):
    body = f"""<filter id="f"><feOffset/></filter><mask id="m">{BOX.format('fill="#fff"')}</mask>
        {BOX.format('filter="url(#f)"') * 3}
        {BOX.format('mask="url(#m)" style="mix-blend-mode:multiply"')}
        <text y="20" font-family="'Comic Neue', serif">Hi</text>
        <image href="https://example.invalid/a.png" width="5" height="5"/><image href="gone.png"/>
        <use href="other.svg#tree"/>"""
    warning = warning_of(scenery, body)
    for named in [
        "art.svg",
        "filters (line 2)",
        "masks",
        "blend modes",
        '"Comic Neue"',
        "a.png",
        "gone.png",
        "other.svg",
    ]:
        assert named in warning


def test_what_would_not_show_gives_no_warning(scenery):
    body = f"""<title>Art</title><filter id="f"/><mask id="m"/>
        <x:thing xmlns:x="urn:x"><rect filter="url(#f)"/></x:thing>
        <g display="none">{BOX.format('filter="url(#f)"')}</g><g opacity="0"><image href="gone.png"/></g>
        <g transform="translate(200)">{BOX.format('filter="url(#f)"')}</g>
        <g filter="url(#f)"/><text font-family="Arial"> </text><defs>{BOX.format('mask="url(#m)"')}</defs>"""
    assert warning_of(scenery, body) == ""


def test_an_external_entity_is_not_read(scenery):
    scenery.write("other.xml", BOX.format('id="leaked"'))
    file = scenery.write(
        "art.svg", '<!DOCTYPE svg [<!ENTITY x SYSTEM "other.xml">]>' + svg("&x;" + BOX.format('id="own"'))
    )
    items = by_id(saved(scenery, file, []))
    assert "own" in items and "leaked" not in items


def entity_bomb():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    return f'<!DOCTYPE svg [<!ENTITY e0 "">{entities}]>\n' + svg("<text>&e12;</text>")


def use_bomb():
    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(12))
    return svg(f'<defs><g id="g0"/>{groups}</defs>\n<use href="#g12"/>')


REFUSALS = {
    "entities expand to more than the limit": entity_bomb(),
    'the entity "a" holds itself': '<!DOCTYPE svg [<!ENTITY a "&b;"><!ENTITY b "&a;">]>\n' + svg("&a;"),
    "grows past the limit": use_bomb(),
    'the g "a" refers to itself': svg('<g id="a">\n<use href="#a"/></g>'),
    'the linearGradient "a" refers to itself': svg(
        '\n<linearGradient id="a" href="#a"/>' + BOX.format('fill="url(#a)"')
    ),
    'the clipPath "a" refers to itself': svg(
        '\n<clipPath id="a" clip-path="url(#a)"/>' + BOX.format('clip-path="url(#a)"')
    ),
    "nested deeper than the limit": svg("\n" + "<g>" * 50_000 + "</g>" * 50_000),
    "450000000 dashes": svg('\n<path d="M0 0H900" stroke="red" stroke-dasharray="1e-6"/>'),
    "steps to match": svg("<style>x" + " g" * 30 + "{fill:red}</style>\n" + "<g>" * 90 + "</g>" * 90),
    "may be truncated": svg("\n" + BOX.format(""))[:-12],
    'expected the element "svg", found "html"': "\n<html/>",
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_file_the_line_and_the_cause(scenery, cause):
    error = scenery.run("check", scenery.write("bad.svg", REFUSALS[cause]).name, status=1).stderr
    assert "bad.svg: line 2: " in error and cause in error


def test_plain_groups_may_nest_deeper_than_a_scenes(scenery):
    body = '<g transform="translate(1)">' * 100 + BOX.format("") + "</g>" * 100
    saved(scenery, scenery.write("deep.svg", svg(body)), [])
    assert tuple(scenery.render("saved.scene", "--region", "0,0,120,90")[4, 104]) == (0, 0, 0, 255)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<style>rect:not(.a){fill:blue}</style>" + BOX.format(""), "selectors"),
        (BOX.format('fill="oklch(0.6 0.2 30)"'), "colours"),
        (BOX.format('style="animation: spin 1s"'), "animation"),
        (
            '<radialGradient id="g" fr=".1" spreadMethod="repeat"><stop/><stop offset="1"/></radialGradient>'
            + BOX.format('fill="url(#g)"'),
            "inner circle",
        ),
    ],
)
def test_css_and_gradients_that_are_not_read_are_named(scenery, body, named):
    assert named in warning_of(scenery, body)


def test_an_error_page_is_not_called_a_damaged_svg(scenery):
    page = scenery.write("page.svg", "<html><body>Not found<br></body></html>")
    assert 'found "html"' in scenery.run("check", page, status=1).stderr


RED_PAGE = '<rect id="r" width="120" height="90" {}/>'
MASKED = RED_PAGE.format('fill="red" mask="url(#m)"')
RED, WHITE = (255, 0, 0), (255, 255, 255)


@pytest.mark.parametrize(
    ("body", "middle", "corner"),
    [
        ('<style>circle{r:30px;cx:60px;cy:45px}</style><circle fill="red"/>', RED, WHITE),
        (RED_PAGE.format('fill="light-dark(#f00, #00f)"'), RED, RED),
        (RED_PAGE.format('fill="light-dark(rgb(255, 0, 0), blue)"'), RED, RED),
        (RED_PAGE.format('fill="red" systemLanguage="de, en-GB"'), RED, RED),
        (RED_PAGE.format('fill="red" systemLanguage="fr-french"'), WHITE, WHITE),
        (
            '<clipPath id="c"><use href="#r"/></clipPath>'
            + RED_PAGE.format('fill="red" clip-path="url(#c)"'),
            RED,
            RED,
        ),
        ('<mask id="m"><path d="M30 45H90" stroke="#fff" stroke-width="20"/></mask>' + MASKED, RED, WHITE),
        (
            '<mask id="m"><g><path d="M0 0H120V90H0" fill="#fff"/>'
            '<circle cx="60" cy="45" r="9"/></g></mask>' + MASKED,
            WHITE,
            RED,
        ),
        ('<mask id="m"><circle cx="60" cy="45" r="9" fill="#333"/></mask>' + MASKED, (255, 204, 204), WHITE),
    ],
)
def test_it_is_drawn_as_a_browser_draws_it(scenery, body, middle, corner):
    picture = scenery.render(scenery.write("art.svg", svg(body)), "--region", "0,0,120,90")
    assert (tuple(picture[45, 60, :3]), tuple(picture[2, 2, :3])) == (middle, corner)
