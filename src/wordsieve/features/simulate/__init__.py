"""Measuring a strategy by playing it."""
