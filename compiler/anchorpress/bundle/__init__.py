"""The bundle as its recipients see it."""
