"""Breaks the product on purpose. docs/reliability.md says how, and what was found to hold."""
