"""The panel, the light, the piezo and the voice."""
