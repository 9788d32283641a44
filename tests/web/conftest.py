import threading

import httpx
import pytest

from tests.waiting import wait_for
from wordsieve.web import server as web


@pytest.fixture(scope="module")
def server():
    """The real server, on a free loopback port and a thread of this process."""
    running = web.make_server("127.0.0.1")
    with web.listen("127.0.0.1", 0) as listener:
        running.url, running.app = web.address(listener), running.config.app
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        yield running
        running.should_exit = True
        thread.join()


class Api(httpx.Client):
    def ok(self, path, body=None, /, **query):
        """The reply to a call that must succeed: a POST if there is a body, else a GET."""
        reply = self.request("GET" if body is None else "POST", path, json=body, params=query)
        assert reply.is_success, reply.text
        return reply.json()

    def refused(self, path, body, status=422):
        """The message of a POST that must be refused."""
        reply = self.post(path, json=body)
        assert reply.status_code == status, reply.text
        return reply.json()["error"]

    def ended(self, path, job):
        """A job once it has ended."""
        return wait_for(lambda: self.ok(f"{path}/{job['id']}"), lambda j: j["state"] != "running")


@pytest.fixture(scope="module")
def api(server):
    # The first search may have to compile.
    with Api(base_url=server.url + "api/", timeout=300, trust_env=False) as client:
        yield client
