"""The pages for phones, the TV and the simulator, and their server."""
