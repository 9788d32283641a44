"""Compiled loops. Importing any module here imports Numba, so callers do it late."""
