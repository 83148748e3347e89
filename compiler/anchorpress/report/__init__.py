"""Findings, written out for people and for programs. Each format has its module."""
