"""Breaks the product on purpose. docs/programming/reliability.md says how, and what was found to hold."""
