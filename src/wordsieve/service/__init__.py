"""Everything that a user can ask, once, for every front end.

A module's `__all__` names what it passes on from the layers below, which front ends may not import.
"""
