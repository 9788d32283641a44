"""Games that we referee."""
