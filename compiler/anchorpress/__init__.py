"""Anchorpress."""
