"""The code behind each command that does more than check or build."""
