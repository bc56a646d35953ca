"""One turn or branch apart from its store: as a Jupyter notebook, and as the object that this notebook works with."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from pydantic import BaseModel

from pipelines.base.calls import Message
from pipelines.base.errors import BadInput, validating
from pipelines.base.identity import OPERATOR, Principal
from pipelines.base.trace import StepRecord
from pipelines.dialogue.transcript import FORMAT_VERSION
from pipelines.experiments import branches
from pipelines.files.notebooks import write_notebook
from pipelines.runtime.bridge import run
from pipelines.runtime.graph import Edit
from pipelines.runtime.lab import lab
from pipelines.storage import traces
from pipelines.storage.ownership import delete_for_good
from pipelines.storage.scope import Scope
from pipelines.storage.tables import new_id


class _Record(BaseModel, ser_json_inf_nan="constants"):
    format_version: int = FORMAT_VERSION
    pipeline: str
    turn: int
    message: str | None
    answer: str | None
    trace: traces.Trace


class RecordedTurn:
    """A turn that the Pipelines page exported. Its steps are numbered from 1, as they are there."""

    def __init__(self, data: str) -> None:
        with validating("This is not a turn that CareLab exported."):
            self._record = _Record.model_validate_json(data)
        if self._record.format_version > FORMAT_VERSION:
            raise BadInput("This turn is from a newer CareLab. Upgrade to read it.")

    @property
    def message(self) -> str | None:
        return self._record.message

    @property
    def answer(self) -> str | None:
        return self._record.answer

    @property
    def steps(self) -> pd.DataFrame:
        """A row for each step, with its time, its tokens and any error."""
        rows = [
            (each.name, each.seconds, each.spent.input_tokens, each.spent.output_tokens, each.error)
            for each in self._record.trace.steps
        ]
        columns = ["name", "seconds", "input_tokens", "output_tokens", "error"]
        return pd.DataFrame(rows, range(1, len(rows) + 1), columns)

    def prompt(self, step: int) -> list[dict[str, str]]:
        """Give the first messages that the step sent to a model, each with its `role` and `content`."""
        calls = self._step(step).calls
        return [{"role": each.role, "content": each.content} for call in calls[:1] for each in call.request.messages]

    def output(self, step: int) -> dict[str, Any]:
        return self._step(step).model_copy(deep=True).output

    def rerun(
        self, step: int, *, prompt: Sequence[Mapping[str, str]] | None = None, output: Mapping[str, Any] | None = None
    ) -> "RecordedTurn":
        """Run the turn again from this step, with its prompt or its output replaced. It needs the same models."""
        self._step(step)
        if not self._record.trace.checkpoints:
            raise BadInput("This turn was exported without its private steps, so it can be read but not run again.")
        with validating("The prompt cannot be used:"):
            edit = Edit(
                tuple(map(Message.model_validate, prompt or ())) or None, None if output is None else dict(output)
            )
        return RecordedTurn(run(_rerun(self._record, step - 1, edit)).model_dump_json())

    def _step(self, number: int) -> StepRecord:
        if not 1 <= number <= len(steps := self._record.trace.steps):
            raise BadInput(f"There is no step {number}. The steps are numbered from 1 to {len(steps)}.")
        return steps[number - 1]


async def as_notebook(who: Principal, run_id: str) -> str:
    record, book = await _read(who, run_id), await branches.notebook(who, run_id)
    steps = {"What the person said": "print(turn.message)", "The steps": "turn.steps"}
    for number, cell in enumerate(book.cells, 1):
        title = f"{number}. {cell.name}"
        if cell.calls:
            printing = f'for each in prompt_{number}:\n    print(f"[{{each[\'role\']}}]", each["content"], sep="\\n")'
            steps[f"{title}: its prompt"] = f"prompt_{number} = turn.prompt({number})\n{printing}"
        if who.is_operator or not cell.private:
            steps[f"{title}: its result"] = f"turn.output({number})"
    steps["The answer"] = "print(turn.answer)"
    open_ = [(number, cell) for number, cell in enumerate(book.cells, 1) if branches.can_rerun(book.run, cell)]
    if open_ and record.trace.checkpoints:
        number, cell = max(open_, key=lambda each: (bool(each[1].calls), each[0]))
        change = f"prompt=prompt_{number}" if cell.calls else f"output=turn.output({number})"
        hint = (
            "Change what is passed, and remove the `#`. This asks the turn's own models, which CareLab must have here."
        )
        steps[f"Try a change\n{hint}"] = f"# print(turn.rerun({number}, {change}).answer)"
    heading = "# A CareLab turn\nThe first cell holds the whole record. Run all to read it step by step."
    return write_notebook(
        heading, record.model_dump_json(), "import pipelines\n\nturn = pipelines.RecordedTurn(DATA)", steps
    )


async def _read(who: Principal, run_id: str) -> _Record:
    book, checkpoints = await branches.notebook(who, run_id), {}
    if who.is_operator or not any(cell.private for cell in book.cells):  # a state holds what private steps wrote
        for id_ in filter(None, (cell.checkpoint for cell in book.cells)):
            if found := await lab().database.run(traces.checkpoint, who, run_id, id_):
                checkpoints[id_] = found
    trace = traces.Trace(steps=book.cells, checkpoints=checkpoints)
    return _Record(message=book.message, trace=trace, **book.run.model_dump(include={"pipeline", "turn", "answer"}))


async def _rerun(record: _Record, cell: int, edit: Edit) -> _Record:
    """Keep the turn in the store for just as long as its branch needs it."""
    database, scope = lab().database, Scope(OPERATOR, new_id())
    stored = traces.Run(pipeline=record.pipeline, scope=scope.id, turn=record.turn, thread=new_id())
    await database.run(traces.finish, scope, stored, record.trace, False)
    try:
        return await _read(OPERATOR, await branches.rerun(OPERATOR, stored.id, cell, edit))
    finally:
        await database.run(delete_for_good, [scope.id])
