"""Styles, scripts and Material overrides."""
