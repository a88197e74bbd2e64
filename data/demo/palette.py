"""The colours that the hero and the props share, so that they look like one world."""

Colour = tuple[int, int, int]

INK = (52, 28, 44)
WHITE = (255, 255, 255)
# Multiplied into whatever faces away from the light. A tint of violet keeps shadows from greying.
SHADE = (222, 200, 216)

FUR = (250, 136, 50)
FUR_LIGHT = (255, 176, 92)
CREAM = (255, 244, 222)
SOCK = (116, 66, 66)
BLUSH = (255, 158, 150)
MOUTH = (128, 36, 58)
SCARF = (38, 190, 182)
WOOD = (240, 200, 134)
BARK = (172, 112, 68)

GOLD = (255, 208, 62)
GOLD_DARK = (226, 146, 32)
GOLD_LIGHT = (255, 244, 172)
SKY = (142, 214, 250)
MIST = (226, 238, 255)
GRASS = (140, 208, 104)
GRASS_LIGHT = (182, 228, 128)
LEAF = (84, 180, 100)
LEAF_DARK = (58, 144, 96)
PETAL = (255, 150, 184)
SLIME = (168, 128, 246)
SLIME_LIGHT = (208, 184, 255)
