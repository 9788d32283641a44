"""The `ask` fixture."""

import json

import pytest

from wordsieve.routes import answer


@pytest.fixture
def ask():
    """Ask the service as the page does, with no server: a POST if there is a body."""

    def call(path, body=None, /, *, status=None, method=None, **query):
        content = b"" if body is None else json.dumps(body).encode()
        reply = answer(method or ("GET" if body is None else "POST"), path, query, content)
        assert reply.status == status if status else reply.status < 300, reply.body
        return json.loads(reply.body or "null")

    return call
