"""Joins the drivers, the box and the referee. One thread owns them all."""
