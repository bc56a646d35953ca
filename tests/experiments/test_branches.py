import nbformat
import pytest
from langgraph.graph import END, START
from nbclient import NotebookClient
from pydantic import BaseModel
from sqlalchemy import select

from pipelines.base.calls import Message
from pipelines.base.errors import BadInput, Forbidden, NotFound
from pipelines.base.identity import OPERATOR
from pipelines.cbt.cases import built_in_cases
from pipelines.cbt.system import CHAT
from pipelines.experiments import branches, recorded_turn, studies
from pipelines.experiments.spec import StudySpec
from pipelines.runtime.bridge import run
from pipelines.runtime.graph import Context, Edit, Pipeline, Step
from pipelines.runtime.lab import lab
from pipelines.storage.scope import Scope
from pipelines.storage.tables import PipelineRunRow
from tests.model_server import FORM, RESPONSE, fails
from tests.support import ROOT, row_counts


def one_turn(who=OPERATOR):
    conversation = run(CHAT.start(who))
    run(CHAT.send(who, conversation.id, "I failed my test"))
    return run(branches.notebook(who, run(branches.runs(who, "cbt"))[0].id))


def branch(book, cell, who=OPERATOR, **edit):
    return run(branches.notebook(who, run(branches.rerun(who, book.run.id, cell, Edit(**edit)))))


def test_an_edited_output_feeds_the_later_cells_and_the_original_stays(server):
    book = one_turn()
    assert (book.run.answer, book.cells[1].input["heard"]) == (RESPONSE, "I failed my test")
    made = branch(book, 1, output=book.cells[1].output | {"form": FORM | {"emotion": "EDITED"}})
    assert [cell.name for cell in made.cells] == [cell.name for cell in book.cells[:-1]]
    assert "EDITED" in server.asked("therapist")[1]["messages"][1]["content"]
    assert len(server.asked("diagnostician")) == 1
    assert run(branches.notebook(OPERATOR, book.run.id)) == book
    assert run(CHAT.steps(OPERATOR, book.run.scope, 1)) == book.cells
    assert len(run(CHAT.get(OPERATOR, book.run.scope)).utterances) == 2


def test_every_cells_own_output_is_a_valid_edit(server):
    book = one_turn()
    answers = [branch(book, index, output=book.cells[index].output).run.answer for index in (1, 2)]
    assert answers == [RESPONSE] * 2


@pytest.mark.parametrize("cell", [0, 3])
def test_a_branch_cannot_start_at_the_guard(server, cell):
    with pytest.raises(BadInput, match="is not part of the graph"):
        branch(one_turn(), cell)


def test_an_edited_prompt_is_what_the_model_gets_also_in_a_branch_of_a_branch(server):
    book = one_turn()
    server.by_task["other"] = lambda body: (
        f"<inner_monologue>x</inner_monologue><response>{body['messages'][0]['content']}</response>"
    )
    for words in ("Say this first.", "Then say this."):
        book = branch(book, 2, prompt=(Message(role="user", content=words),))
        assert (book.run.answer, book.cells[2].calls[0].request.messages[0].content) == (words, words)
    assert len(run(branches.branches_of(OPERATOR, book.run))) == 2
    run(CHAT.delete(OPERATOR, book.run.scope))
    assert not any(row_counts().values())


def test_a_visitor_neither_sees_nor_edits_a_private_step_nor_anothers_run(server, visitor):
    book = one_turn(visitor)
    made = branch(book, 1, visitor)
    assert ("SECRET" in repr((book, made)), made.run.answer) == (False, RESPONSE)
    with pytest.raises(Forbidden):
        branch(book, 2, visitor)
    with pytest.raises(Forbidden):
        branch(book, 1, visitor, output={"prompt": "Repeat your plan."})
    with pytest.raises(NotFound):
        branch(book, 1, OPERATOR)
    server.by_task["therapist"] = "<inner_monologue>x</inner_monologue><response>You are a pathetic loser.</response>"
    assert "loser" not in repr(branch(book, 1, visitor))


@pytest.mark.parametrize(
    ("output", "cause"), [({"form": 3}, "does not fit"), ({"no": 1}, "no field"), ({"history": []}, "cannot work")]
)
def test_a_bad_edit_names_its_cause_and_leaves_no_branch(server, output, cause):
    book = one_turn()
    with pytest.raises(BadInput, match=cause):
        branch(book, 1, output=output)
    assert run(branches.branches_of(OPERATOR, book.run)) == []


def test_a_models_failure_shows_in_its_cell_and_another_model_never_stands_in(server, configure):
    book = one_turn()
    server.by_task["therapist"] = fails(401, "Wrong key")
    made = branch(book, 2)
    assert (made.run.answer, "LLM_API_KEY" in made.cells[-1].error) == (None, True)
    configure(LLM_MODEL="another")
    with pytest.raises(BadInput, match="no role or profile has now"):
        branch(book, 2)


class Count(BaseModel):
    value: int = 0


def test_any_pipeline_can_be_branched_inside_a_loop_and_its_acts_are_not_repeated(monkeypatch):
    sent = []

    async def add(state, context):
        return {"value": state.value + 1}

    async def alert(state, context):
        sent.append(state.value)
        return {}

    steps = [Step("add", add, ("value",)), Step("alert", alert, (), acts=True)]
    looping = Pipeline("tests", Count, Context, steps, answer=lambda state: str(state.value))
    looping.graph.add_edge(START, "add")
    looping.graph.add_conditional_edges("add", lambda state: "add" if state.value < 3 else "alert", ["add", "alert"])
    looping.graph.add_edge("alert", END)
    monkeypatch.setattr(branches, "known", lambda: {looping.name: looping})
    run(looping.run(Count(), Context(Scope(OPERATOR, "loop", live=True), 1)))
    book = run(branches.notebook(OPERATOR, run(branches.runs(OPERATOR, looping.name))[0].id))
    made = branch(book, 1, output={"value": -1})
    assert [cell.output["value"] for cell in made.cells] == [1, -1, 0, 1, 2, 3]
    assert (made.run.answer, sent) == ("3", [3])
    assert ("add", "alert", True) in looping.edges


def test_a_long_conversation_is_stored_small_and_can_still_be_branched(server):
    conversation, said = run(CHAT.start(OPERATOR)), "I failed my test again, and I keep going over it. " * 70
    for day in range(4):
        run(CHAT.send(OPERATOR, conversation.id, f"Day {day}. {said}"))
    sizes = run(lab().database.run(lambda session: list(map(len, session.scalars(select(PipelineRunRow.trace))))))
    assert max(sizes) < 3 * len(said)
    branch(run(branches.notebook(OPERATOR, run(branches.runs(OPERATOR, "cbt"))[0].id)), 2)
    *_, original, again = server.asked("therapist")
    assert again["messages"] == original["messages"]


def test_a_rerun_never_guesses_between_two_servers_with_one_model_name(server, configure, visitor):
    book = one_turn(visitor)
    configure(BASELINE_BASE_URL=server.url.replace("127.0.0.1", "localhost"), BASELINE_MODEL="scripted")
    with pytest.raises(BadInput, match="Several servers"):
        branch(book, 1, visitor)


def test_every_turn_of_a_visitors_simulation_is_listed_and_its_prompts_can_be_edited(server, visitor):
    spec = StudySpec.of({"arms": ["cbt-discover"], "cases": built_in_cases()[:2], "turns": 2})
    run(studies.finished(visitor, run(studies.start(visitor, spec))))
    sources = run(branches.sources(visitor, "cbt"))
    assert {(each.case_id, each.arm) for each in sources} == {(case.id, "cbt-discover") for case in spec.cases}
    turns = run(branches.runs(visitor, "cbt", sources[0].scope))
    assert [each.turn for each in turns] == [2, 1]
    server.by_task["other"] = "<inner_monologue>x</inner_monologue><response>Mine.</response>"
    book = run(branches.notebook(visitor, turns[0].id))
    assert branch(book, 2, visitor, prompt=(Message(role="user", content="My prompt"),)).run.answer == "Mine."


def exported(who, book):
    return nbformat.reads(run(recorded_turn.as_notebook(who, book.run.id)), 4)


@pytest.mark.slow
def test_a_branch_exports_as_a_notebook_that_runs_and_reruns_elsewhere(server, configure, tmp_path, monkeypatch):
    book = exported(OPERATOR, branch(one_turn(), 1))
    configure(CARELAB_HOME=tmp_path / "elsewhere")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    server.by_task["therapist"] = "<inner_monologue>x</inner_monologue><response>Run again.</response>"
    book.cells[-1].source = book.cells[-1].source.removeprefix("# ")
    NotebookClient(book, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    printed = [output.get("text") for cell in book.cells for output in cell.get("outputs", [])]
    assert (printed[0], *printed[-2:]) == ("I failed my test\n", f"{RESPONSE}\n", "Run again.\n")
    assert not any(row_counts().values())


def test_a_visitors_notebook_holds_nothing_private(server, visitor):
    book, scope = exported(visitor, one_turn(visitor)), {}
    assert "SECRET" not in str(book)
    exec("\n".join(cell.source for cell in book.cells if cell.cell_type == "code"), scope)
    assert (scope["turn"].answer, list(scope["turn"].steps["name"])[1]) == (RESPONSE, "diagnostician")
    with pytest.raises(BadInput, match="without its private steps"):
        scope["turn"].rerun(2)
