"""Buttons, the knob and keyboards."""
