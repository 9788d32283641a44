"""docs/http-api.md is true: its examples run in order, and it lists exactly the routes."""

import json
import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text(encoding="utf-8")
EXAMPLE = re.compile(r"```http\n(\w+) /api/(\S+)\n(.*?)```\s*```json\n(.*?)```", re.S)


def shows(shown, actual):
    """Whether an example is a part of the reply: some keys, first items, rounded figures."""
    if isinstance(shown, dict):
        return all(key in actual and shows(value, actual[key]) for key, value in shown.items())
    if isinstance(shown, list):
        return len(shown) <= len(actual) and all(map(shows, shown, actual))
    if isinstance(shown, float):
        return shown == round(actual, len(str(shown).split(".")[1]))
    return shown in (actual, "ID")


def test_the_examples(api):
    examples, last = EXAMPLE.findall(PAGE), {}
    assert len(examples) == PAGE.count("```http") > 0
    for method, path, body, shown in examples:
        if method == "GET" and path == "proofs/ID":
            api.ended("proofs", last)
        reply = api.request(
            method,
            path.replace("ID", last.get("id", "")),
            content=body.strip().encode(),
            headers={"Content-Type": "application/json"},
        ).json()
        assert shows(json.loads(shown), reply), f"{method} {path}\n{reply}"
        last = reply if "id" in reply else last


def test_the_routes_are_the_documented_ones(api, server):
    paths = api.ok(server.url + "openapi.json")["paths"]
    served = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"^\| `(\w+) (/api/\S+)`", PAGE, re.M)) == served
