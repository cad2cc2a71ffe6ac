"""The whole box on simulated hardware and a virtual clock, for scripts and tests."""

from companion.rig.rig import Rig

__all__ = ["Rig"]
