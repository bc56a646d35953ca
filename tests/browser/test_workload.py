import re

import pytest
from playwright.sync_api import expect

from pipelines.workload.sensing.face_models import face_models
from tests.support import serving
from tests.workload import drawn

pytestmark = pytest.mark.slow

REMEMBER_STREAMS = """
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.streams = [];
navigator.mediaDevices.getUserMedia = async (wanted) => streams[streams.push(await ask(wanted)) - 1];
"""
NO_CAMERA = "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'))"
DARK_CAMERA = """
delete window.MediaStreamTrackProcessor;  // as in browsers other than Chromium
navigator.mediaDevices.getUserMedia = async () => {
  const canvas = document.createElement("canvas");
  setInterval(() => canvas.getContext("2d").fillRect(0, 0, 300, 150), 40);
  return canvas.captureStream();
};
"""
HURRY_THE_LETTERS = """() => {
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, [2500, 900, 600].includes(Math.round(ms)) ? 1 : ms, ...rest);
}"""
LIVE_TRACKS = "streams.flatMap((stream) => stream.getTracks()).filter((track) => track.readyState === 'live').length"


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """Chromium plays it in a loop and reads each frame anew, so writing over it changes what the camera sees."""
    path = tmp_path_factory.mktemp("camera") / "face.y4m"
    path.write_bytes(drawn.y4m(drawn.calm()))
    return path


@pytest.fixture(scope="module")
def browser(launch, clip):
    face_models()
    with launch("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={clip}") as with_a_camera:
        yield with_a_camera


def consent_and_start(page):
    page.goto("/workload")
    start = page.get_by_role("button", name="Start with the camera")
    expect(start).to_be_disabled()
    page.get_by_text("I agree to this").click()
    start.click()


def test_from_consent_to_live_traces_an_offer_a_rejection_and_a_changed_rule(new_page, configure, clip):
    configure(AI_PROVIDER="mock", CARELAB_GUARD_ENCODER="false", WORKLOAD_INTERVAL=6)
    # A busy test machine must not be taken for a slow camera, or for a person who ignores the offer.
    configure(WORKLOAD_MIN_FPS=2, WORKLOAD_OFFER_SECONDS=120)
    with serving() as url:
        page = new_page(url)
        page.context.grant_permissions(["camera"])
        page.add_init_script(REMEMBER_STREAMS)
        consent_and_start(page)
        expect(page.locator(".picture canvas")).to_have_attribute("data-marks", re.compile("^[1-9]"))
        page.get_by_label("Work area").fill("Cleaning the survey\nKeyError: <b>'participant'</b>")

        expect(page.get_by_text("An unvalidated index")).to_be_visible()
        with clip.open("r+b") as file:
            file.write(drawn.y4m(drawn.tense()))
        for plot in page.locator(".js-plotly-plot").all():
            expect(plot.locator(".scatterlayer .js-line").first).to_be_attached()
        expect(page.locator(".js-plotly-plot")).to_have_count(2)

        offer = page.locator(".st-key-offer")
        expect(offer).to_contain_text("KeyError: <b>'participant'</b>")
        expect(offer).to_contain_text("above the threshold of 40")
        page.mouse.wheel(0, 3000)
        expect(offer).to_be_in_viewport(ratio=1)
        offer.get_by_role("button", name="Reject").click()
        expect(page.get_by_text("The threshold went from 40 to 42")).to_be_visible()
        page.get_by_role("tab", name="Rules").click()
        expect(page.get_by_role("cell", name="An offer was rejected while")).to_be_visible()

        page.evaluate(HURRY_THE_LETTERS)
        page.get_by_role("button", name="Calibrate").click()
        expect(page.locator(".sensor .status")).to_contain_text("You answered 67% of the easy trials rightly")

        assert (page.evaluate("streams.length"), page.evaluate(LIVE_TRACKS)) == (1, 1)
        page.locator(".st-key-stop button").click()
        assert page.evaluate(LIVE_TRACKS) == 0

        # Leaving the page turns the camera off too, and coming back does not turn it on.
        page.get_by_text("I agree to this").click()
        page.get_by_role("button", name="Start with the camera").click()
        expect(page.get_by_text("The camera is on.")).to_be_visible()
        page.get_by_role("link", name="Chat").first.click()
        page.wait_for_function(f"{LIVE_TRACKS} === 0")
        page.go_back()
        expect(page.get_by_role("button", name="Resume sensing")).to_be_visible()
        assert page.evaluate(LIVE_TRACKS) == 0
        page.close()

        for script, message in [("", "did not allow the camera"), (NO_CAMERA, "No camera"), (DARK_CAMERA, "too dark")]:
            page = new_page(url)
            page.add_init_script(script)
            consent_and_start(page)
            expect(page.get_by_role("alert").filter(has_text=message)).to_contain_text("keys and clicks alone")
            page.get_by_label("Work area").press_sequentially("still here")
            expect(page.get_by_text("your baseline is still being learned")).to_be_visible()
            page.close()
