import os

import pytest

from tests.drawing import draw_board, encoded
from tests.site.drivers import firefox, webkit
from tests.web.page.steps import daily_answer

pytestmark = pytest.mark.skipif(
    not os.environ.get("WORDSIEVE_TEST_ALL"),
    reason="set WORDSIEVE_TEST_ALL=1 to run these browsers",
)
ENTER = "\ue007"
AWAIT = """const [selector, text] = arguments;
return new Promise(function look(resolve) {
    const trouble = document.querySelector(".site-notice, .site-stopped, .notice.error");
    const found = [...document.querySelectorAll(selector)].some(e => e.textContent.includes(text));
    if (found || trouble) resolve(trouble?.textContent ?? "found");
    else setTimeout(look, 100, resolve);
});"""
PICK = """const [input, data] = [document.querySelector("dialog [type=file]"), new DataTransfer()];
data.items.add(new File([new Uint8Array(arguments[0])], "board.png"));
input.files = data.files;
input.dispatchEvent(new Event("change"));"""


@pytest.mark.slow
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_a_screenshot_and_an_offline_reload(start, host, tmp_path):
    with start(tmp_path) as send:

        def run(script, *arguments):
            return send("ExecuteScript", script=script, args=arguments)

        def see(selector, text=""):
            assert run(AWAIT, selector, text) == "found"

        def enter(word):
            keys = [{"type": t, "value": k} for k in word + ENTER for t in ("keyDown", "keyUp")]
            send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

        send("Navigate", url=host.url + "#/play")
        see(".keyboard")
        enter("soare")
        see("main", "Guess 2 of")
        enter(daily_answer())
        see(".result", "Solved in 2")

        run("location.hash = '#/solve?list=original'")
        see(".headline", "2,315 words")
        run("document.querySelector('.solve [aria-label^=Import]').click()")
        run(PICK, list(encoded(draw_board("crane:bybbg", "dark"))))
        see(".advice[aria-busy=false] .headline", "40 words left")

        see("html[data-offline]")
        host.stop()
        # Firefox's own Refresh command is a hard reload, which passes by any service worker.
        for url in ("about:blank", run("return location.href")):
            send("Navigate", url=url)
        see(".advice[aria-busy=false] .headline", "40 words left")
        run("location.hash = '#/play'")
        see(".result", "Solved in 2")
