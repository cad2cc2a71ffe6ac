"""Checks each part of a box, and says how to mend it. It changes no setting and nothing that is saved."""
