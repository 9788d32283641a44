"""Games that we referee, and the record of those that ended."""
