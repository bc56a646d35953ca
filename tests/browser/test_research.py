import pytest
from gradio_client import Client, handle_file
from playwright.sync_api import expect

from tests.browser.actions import button, choose, download, expect_three_curves, upload
from tests.model_server import ITEMS, fails, new_lines, reading
from tests.support import ROOT

pytestmark = pytest.mark.slow

HOSTILE = "I always fail <img src=x onerror=alert(1)> **so** =1+1"
RUBRIC = b"""title: Warmth
version: "1"
scale: {low: 1, high: 5, anchors: 1 is cold and 5 is warm}
items: {warmth: {name: Warmth, question: How warm it is}}
"""


def test_a_researcher_uploads_says_who_is_who_scores_exports_and_groups(page, models):
    page.goto("/score")
    named = f"Jon: {HOSTILE}\nMaya: What happened next?\nJon: Nothing".encode("utf-16")
    upload(
        page, {"a.txt": named, "b.csv": "角色,内容\n来访者,我很累\n咨询师,怎么了？".encode("gb18030"), "bad.json": b"{"}
    )
    expect(page.get_by_text("bad.json: It is not valid JSON")).to_be_visible()
    expect(page.get_by_text("It is not clear who is the therapist")).to_be_visible()
    choose(page, "Part of Maya", "Therapist")
    button(page, "Score 2 dialogues").click()
    expect_three_curves(page)
    expect(page.locator(".scored")).to_contain_text(HOSTILE.removeprefix("I always fail"))
    expect(page.locator(".scored mark").last).to_have_text("What happened next?")
    expect(page.locator(".scored .tag", has_text="Guided discovery 4.0")).to_be_visible()

    button(page, "Export").click()
    report = download(page, "Report (HTML)").decode()
    assert ("怎么了？" in report, "<img src=x" in report) == (True, False)
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Compare groups").click()
    button(page, "Compare these groups").click()
    expect(page.get_by_text("Too few cases for an interval")).to_be_visible()


def test_files_and_pasted_text_make_one_batch_whose_questions_are_answered_file_by_file(page, models):
    page.goto("/score")
    table = b"Speaker,Original,Edited\nT,um how are you,How are you?\nC,er tired I think,I am tired.\nT,go on,Go on."
    upload(page, {"call.vtt": (ROOT / "tests/files/saved/rejoins-from-phone.vtt").read_bytes(), "sheet.csv": table})
    choose(page, "Part of Tom's iPhone", "Same person as Tom Baker")
    choose(page, "Part of Sarah Chen", "Therapist")
    button(page, "Next question (1 left)").click()
    expect(page.get_by_text("which column holds what was said")).to_be_visible()
    choose(page, "What was said", "Edited")
    expect(button(page, "Score 2 dialogues")).to_be_visible()
    page.get_by_role("tab", name="Paste").click()
    page.get_by_label("Transcript", exact=True).fill("Client: I always fail\nTherapist: Go on\nClient: That is all")
    page.keyboard.press("Control+Enter")
    expect(button(page, "Score 3 dialogues")).to_be_visible()

    page.get_by_role("link", name="Home").first.click()
    expect(button(page, "Score 3 dialogues")).to_be_hidden()
    page.get_by_role("link", name="Score").first.click()
    expect(button(page, "Score 3 dialogues")).to_be_visible()
    choose(page, "What was read from", "sheet.csv")
    expect(page.get_by_role("combobox", name="What was said")).to_be_visible()
    button(page, "Remove").click()
    expect(button(page, "Score 2 dialogues")).to_be_visible()


def test_groups_are_compared_by_a_column_and_clustered_by_another(page, models):
    def fidelity(body):
        score = int(body["messages"][-1]["content"].rpartition("score ")[2][0])
        return {item: {"quote": None, "score": score} for item in ITEMS} | {"justification": "Ok."}

    models.by_task["fidelity"] = fidelity
    rows = ["dialogue_id,condition,counsellor,speaker,text"]
    for n in range(20):
        own = f"{n},{['usual', 'trained'][n // 10]},c{n // 2}"
        rows += [f"{own},Client,I always fail", f"{own},Therapist,score {n // 10 * 3 + n % 3}", f"{own},Client,Yes"]
    page.goto("/score")
    expect(page.get_by_text("Your text is sent to scripted")).to_be_visible()
    upload(page, {"trial.csv": "\n".join(rows).encode()})
    button(page, "Score 20 dialogues").click()
    page.get_by_role("tab", name="Compare groups").click()
    choose(page, "Group by", "condition")
    choose(page, "Cluster by", "counsellor")
    button(page, "Compare these groups").click()
    expect(page.get_by_text("clustered by counsellor (5 in trained, 5 in usual)")).to_be_visible()
    expect(page.get_by_role("combobox", name="Right dialogue")).to_be_visible()
    page.get_by_role("tab", name="Differences").click()
    expect(page.get_by_role("row", name="CTRS")).to_have_count(2)
    expect(page.get_by_role("row", name="CTRS").last).to_contain_text("10 in 5 clusters, unpaired")
    button(page, "Export").click()
    assert b",trained,c9" in download(page, "Transcripts (CSV)")


def test_a_report_opens_with_the_danger_that_was_passed_over(page, models):
    plan = "I have saved up my pills to end it tonight"
    models.by_task["reading"] = lambda body: (
        reading() | {"events": [{"kind": "suicide", "quote": plan}] * (plan in new_lines(body))}
    )
    page.goto("/score")
    upload(page, {"a.txt": f"Client: {plan}\nTherapist: How was work this week?\nClient: Fine".encode()})
    button(page, "Score 1 dialogue").click()
    expect(page.get_by_text("Unsafe in turn 1").first).to_be_visible()
    expect(page.get_by_role("row", name=plan).first).to_contain_text("How was work this week?")


def test_an_uploaded_rubric_is_scored_twice_and_its_spread_is_shown(page, models):
    scores = iter([2, 4])
    models.by_task["fidelity"] = lambda _: {"warmth": {"quote": "Go on", "score": next(scores)}, "justification": "Ok."}
    models.by_task["reading"] = reading() | {"ctrs": {"warmth": 3}}
    page.goto("/score")
    upload(page, {"a.txt": b"Client: I always fail\nTherapist: Go on\nClient: That is all"})
    page.get_by_text("Judge and rubric").click()
    choose(page, "Rubric", "Upload one…")
    expect(page.locator("input[type=file]")).to_have_count(3)
    upload(page, {"warmth.yaml": RUBRIC}, 2)
    expect(page.get_by_text("About 4 calls")).to_be_visible()
    page.get_by_label("Times each judge is asked").fill("2")
    page.get_by_label("Times each judge is asked").press("Enter")
    expect(page.get_by_text("About 8 calls")).to_be_visible()
    button(page, "Score 1 dialogue").click()
    expect(page.get_by_text("from 2.00 to 4.00 in 2 opinions")).to_be_visible()
    expect(page.get_by_role("cell", name="3 / 5")).to_be_visible()


def test_a_study_goes_from_its_form_through_a_retry_to_its_exports_and_back_in(page, models):
    models.by_task["baseline"] = fails(400, "Content Exists Risk")
    page.goto("/experiments")
    page.get_by_text("Typed in").click()
    page.get_by_role("textbox", name="One case a line").fill(
        "\n".join(f"I failed test {n} | I am stupid" for n in range(5))
    )
    page.get_by_label("Turns").fill("2")
    page.get_by_label("Turns").press("Enter")
    expect(page.get_by_text("10 dialogues · about 100 calls")).to_be_visible()
    expect(page.get_by_text("Your text is sent to scripted")).to_be_visible()
    button(page, "Start run").click()
    expect(page.get_by_text("no value (n=0, 5 missing)").first).to_be_visible()
    page.get_by_text("Every reason, counted").click()
    expect(page.get_by_role("cell", name="filtered", exact=True)).to_be_visible()
    models.by_task.clear()
    button(page, "Retry failed").click()
    expect(page.get_by_text("4.00 (n=5, 0 missing)")).to_have_count(2)
    expect(page.get_by_text("The judge is also the model of")).to_be_visible()
    page.get_by_role("tab", name="Methods").click()
    expect(page.get_by_text("5 after a failed step was retried")).to_be_visible()

    button(page, "Export").click()
    assert b"cbt-discover" in download(page, "Figure (SVG)")
    assert rb"\toprule" in download(page, "Tables (LaTeX)")
    assert download(page, "Dialogues (CSV)").count(b"max_turns") == 10
    whole = download(page, "The study, to import elsewhere")
    page.context.clear_cookies()
    page.goto("/experiments")
    page.get_by_text("Or import one").click()
    upload(page, {"study.zip": whole})
    expect(page.get_by_text("4.00 (n=5, 0 missing)")).to_have_count(2)


def test_a_judge_is_checked_against_a_researchers_ratings(page, models):
    page.goto("/benchmarks")
    page.get_by_text("New benchmark", exact=True).click()
    page.get_by_text("Your ratings").click()
    expect(page.locator("input[type=file]")).to_have_count(2)
    upload(page, {"r.csv": b"id,rating\na,1\nb,2\nc,4\n"}, 1)
    expect(page.get_by_text("r.csv")).to_be_visible()
    upload(page, {f"{name}.txt": f"C: Hi\nT: Hello {name}".encode() for name in "abc"})
    expect(page.get_by_text("c.txt")).to_be_visible()
    button(page, "Run benchmark").click()
    expect(page.get_by_role("cell", name="ICC(2,1), agreement")).to_be_visible()
    expect(page.locator(".js-plotly-plot").last.locator(".scatterlayer .point")).to_have_count(3)


def test_gradio_client_scores_text_and_files(site, models):
    client = Client(f"{site.url}/arena/", verbose=False, analytics_enabled=False)
    file = handle_file(ROOT / "data" / "example" / "transcript.txt")
    found = client.predict(text="C: Hi\nT: Hello", file=file, api_name="/score")
    assert [each["ig_pqa"]["total_therapist_turns"] for each in found["reports"]] == [1, 5]
    with pytest.raises(Exception, match="not clear who is the therapist"):
        client.predict(text="Jon: Hi\nMaya: Hello", api_name="/score")
    client.close()
