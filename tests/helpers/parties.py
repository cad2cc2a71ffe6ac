"""Parties, as a party file holds them."""

# From the trunk, a 1 lands on purple, 2 on green, 3 on red, 4 on blue.
RING = ["purple", "green", "red", "blue", "pink", "yellow", "green", "pink"]
BOARD = {"ring": RING, "path": ["penguin", "present", "hot-chocolate", "pinecone", "mitten", "snowman", "purple"]}
PURPLE, GREEN, RED, BLUE = 1, 2, 3, 4


def gifts_party(*names, **more):
    names = names or ("Ann", "Bo", "Cy", "Di")
    players = [{"name": name} for name in names]
    return {"game": "gifts-galore", "first": names[0], "players": players, "board": BOARD, "pause": 0, **more}


def trap_party(*names, **more):
    names = names or ("Ann", "Bo", "Cy")
    return {"game": "gifttrap", "first": names[0], "players": [{"name": name} for name in names], **more}
