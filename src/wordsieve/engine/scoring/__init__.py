"""Measures of a guess that look one step ahead."""
