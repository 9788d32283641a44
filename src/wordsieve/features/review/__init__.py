"""Grading a game."""
