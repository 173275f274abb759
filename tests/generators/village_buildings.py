"""What the people of content/stages/village.scene have built."""

from village_art import INK, LEAVES, SHADOW, STONE, TILE, WOOD, Sprite

RED_ROOF = ("#6b2d33", "#a8433a", "#c95e43", "#e58a5c")
BLUE_ROOF = ("#2a3553", "#3f5580", "#5373a0", "#7c9cc2")


def roof(columns: int, colors: tuple[str, ...]) -> Sprite:
    """A hipped roof with a chimney, whose eaves shade the wall below."""
    sprite = Sprite(columns, 3)
    width = columns * TILE
    for row in range(7):
        inset, y = 22 - row * 2, 8 + row * 5
        sprite.box(inset - 1, y - 1, width - 2 * inset + 2, 7, INK)
    for row in range(7):
        inset, y = 22 - row * 2, 8 + row * 5
        sprite.box(inset, y, width - 2 * inset, 5, colors[0])
        for x in range(row % 2 * 4, width, 8):
            left, right = max(x, inset), min(x + 7, width - inset)
            if left < right:
                sprite.box(left, y, right - left, 4, colors[1 if (x // 8 % 2 * 3 + row * 2) % 5 == 0 else 2])
                sprite.box(left, y, min(3, right - left), 1, colors[3])
    sprite.box(21, 5, width - 42, 4, colors[3], INK)
    sprite.box(9, 42, width - 18, 3, WOOD[2], INK)
    sprite.box(TILE, 45, width - 2 * TILE, 3, "#1c1a2a70")
    sprite.box(width - 41, 3, 8, 15, STONE[2], INK)
    sprite.box(width - 36, 4, 2, 13, STONE[1])
    sprite.box(width - 42, 0, 10, 4, STONE[3], INK)
    return sprite


def window() -> Sprite:
    sprite = Sprite(1, 2)
    sprite.box(2, 4, 12, 14, "#f3e6c8", INK)
    for x, y in ((4, 6), (9, 6), (4, 12), (9, 12)):
        sprite.box(x, y, 3, 5 if y == 6 else 4, "#3c6a9c")
        sprite.box(x, y, 2, 2, "#a9dcf0")
    sprite.box(1, 19, 14, 4, WOOD[2], INK)
    sprite.box(2, 17, 12, 2, LEAVES[2])
    sprite.draw.point([(3, 17), (6, 16), (9, 17), (12, 16)], "#ff7f9b")
    return sprite


def door() -> Sprite:
    sprite = Sprite(1, 2)
    sprite.draw.rounded_rectangle((0, 6, 15, 40), 7, STONE[3], INK)
    sprite.draw.rounded_rectangle((2, 8, 13, 40), 5, WOOD[1], INK)
    for x in (5, 8, 11):
        sprite.box(x, 11, 1, 19, WOOD[0])
    sprite.box(10, 20, 2, 2, "#f6c945")
    sprite.box(0, 29, 16, 3, STONE[2], STONE[0])
    return sprite


def footing() -> Sprite:
    """The stones that a wall stands on."""
    sprite = Sprite()
    sprite.box(0, 11, 16, 5, STONE[0])
    for x in (0, 8):
        sprite.box(x, 12, 7, 3, STONE[2])
        sprite.box(x, 12, 6, 1, STONE[3])
    return sprite


def fence() -> Sprite:
    sprite = Sprite()
    sprite.box(0, 13, 16, 2, SHADOW)
    for y in (6, 10):
        sprite.box(0, y, 16, 2, WOOD[2])
        sprite.box(0, y + 2, 16, 1, WOOD[0])
    for x in (2, 10):
        sprite.box(x, 3, 4, 12, WOOD[3], WOOD[0])
    return sprite


def planks(columns: int, rows: int, railed: bool) -> Sprite:
    sprite = Sprite(columns, rows)
    width, height = sprite.image.size
    sprite.box(0, height - 6, width, 6, SHADOW)
    sprite.box(0, 5, width, height - 10, WOOD[0])
    for x in range(0, width, 4):
        sprite.box(x, 6, 3, height - 14, WOOD[2 + (x % 16 == 4)])
    for y in (0, height - 14):
        if railed:
            sprite.box(0, y + 1, width, 3, WOOD[3], WOOD[0])
        for x in (0, *range(14, width - 4, TILE), width - 4):
            sprite.box(x, y, 4, 8 if y == 0 else 13, WOOD[1], INK)
            sprite.box(x + 1, y + 1, 2, 1, WOOD[3])
    return sprite


def crop(ripe: str) -> Sprite:
    sprite = Sprite()
    sprite.box(0, 11, 16, 2, "#5c4030")
    for x in (1, 9):
        sprite.oval(x, 6, 7, 6, ripe, "#4a3a28")
        sprite.draw.point([(x + 2, 7), (x + 1, 8)], "#fff3c0")
        sprite.draw.line([(x + 1, 3), (x + 3, 6), (x + 5, 4)], LEAVES[3])
    return sprite


def well() -> Sprite:
    sprite = Sprite(2, 2)
    sprite.oval(4, 23, 27, 9, SHADOW)
    sprite.oval(5, 18, 22, 13, STONE[1], INK)
    sprite.oval(5, 15, 22, 11, STONE[3], STONE[0])
    sprite.oval(9, 18, 14, 5, "#2c5f94", STONE[0])
    for x in (6, 23):
        sprite.box(x, 8, 3, 14, WOOD[2], INK)
    sprite.box(15, 9, 1, 7, WOOD[3])
    sprite.box(13, 14, 5, 4, WOOD[1], INK)
    sprite.draw.polygon([(7, 1), (24, 1), (29, 9), (2, 9)], RED_ROOF[2], INK)
    sprite.box(6, 5, 20, 1, RED_ROOF[1])
    sprite.box(8, 2, 16, 1, RED_ROOF[3])
    return sprite


def stall() -> Sprite:
    sprite = Sprite(2, 2)
    sprite.box(2, 27, 30, 5, SHADOW)
    for x in (2, 27):
        sprite.box(x, 8, 3, 22, WOOD[2], INK)
    sprite.box(2, 21, 28, 9, WOOD[1], INK)
    sprite.box(3, 22, 26, 2, WOOD[3])
    for index, color in enumerate(("#e8564f", "#e8564f", "#f6c945", "#9cd667", "#f0923c")):
        sprite.oval(5 + index * 4, 17, 5, 5, color, WOOD[0])
    sprite.box(0, 1, 32, 11, INK)
    for index in range(6):
        sprite.draw.rounded_rectangle(
            (1 + index * 5, 2, 5 + index * 5, 12), 1, ("#d9534a", "#f8efdc")[index % 2]
        )
    return sprite


def barrel() -> Sprite:
    sprite = Sprite()
    sprite.oval(3, 11, 13, 5, SHADOW)
    sprite.draw.rounded_rectangle((3, 2, 12, 14), 2, WOOD[2], INK)
    sprite.box(10, 5, 2, 9, WOOD[1])
    sprite.oval(3, 1, 10, 5, WOOD[3], INK)
    for y in (7, 11):
        sprite.box(4, y, 8, 1, STONE[0])
    return sprite


def lamp() -> Sprite:
    sprite = Sprite(1, 2)
    sprite.oval(4, 27, 10, 4, SHADOW)
    sprite.box(7, 12, 2, 17, INK)
    sprite.box(5, 27, 6, 3, STONE[0], INK)
    sprite.box(5, 6, 6, 7, "#ffe08a", INK)
    sprite.draw.polygon([(7, 3), (8, 3), (11, 6), (4, 6)], INK)
    return sprite


def boat() -> Sprite:
    sprite = Sprite(2, 2)
    sprite.oval(1, 25, 31, 7, "#b5e2ee")
    sprite.draw.polygon([(1, 22), (30, 21), (25, 29), (5, 29)], WOOD[1], INK)
    sprite.draw.line([(3, 23), (28, 22)], WOOD[3])
    sprite.draw.polygon([(14, 1), (27, 18), (14, 18)], "#f8efdc", STONE[1])
    sprite.draw.polygon([(12, 5), (12, 18), (4, 18)], "#d9534a", RED_ROOF[0])
    sprite.box(13, 0, 1, 22, INK)
    return sprite
