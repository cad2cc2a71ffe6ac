"""What the piezo plays for each cue: (hertz, seconds) in turn, with 0 Hz for a rest.

Each has its own shape as well as its own pitch, so that they differ even on a tinny disc.
"""

from companion.devices.events import Cue

Note = tuple[int, float]

TUNES: dict[Cue, tuple[Note, ...]] = {
    "taken": ((1568, 0.04), (2093, 0.06)),
    "refused": ((440, 0.14), (0, 0.05), (330, 0.24)),
    "roll": ((1175, 0.02), (0, 0.03), (880, 0.02), (0, 0.05), (1319, 0.02), (0, 0.08), (988, 0.03)),
    "gift": ((1047, 0.09), (1319, 0.09), (1568, 0.09), (2093, 0.22)),
    "star": (
        (1568, 0.11),
        (0, 0.03),
        (1568, 0.11),
        (0, 0.03),
        (1568, 0.11),
        (2093, 0.3),
        (0, 0.05),
        (1976, 0.12),
        (2093, 0.12),
        (2637, 0.45),
    ),
}
