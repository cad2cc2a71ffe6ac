"""Measurements. Each module runs as `python -m tools.bench.NAME`."""
