"""Simulated silicon, to lie beneath the real drivers."""
