"""The one place that reads the date and time, so that a test can set them."""

import datetime


def now() -> datetime.datetime:
    """This moment, in the machine's time zone."""
    return datetime.datetime.now().astimezone()


def today() -> datetime.date:
    """The day on the player's calendar."""
    return now().date()
