"""Patient records. Staff read them all; anyone else reads only those that staff have linked to their account."""

from datetime import date

from pydantic import BaseModel, Field, field_validator

from pipelines.clinical.entities import Sex
from pipelines.dialogue.text import fold
from pipelines.runtime.errors import NotFound
from pipelines.runtime.identity import Principal
from pipelines.runtime.lab import lab
from pipelines.storage import patient_links
from pipelines.triage.hospital import DepartmentId, load
from pipelines.triage.settings import triage_settings


class Visit(BaseModel, frozen=True, extra="forbid"):
    date: date
    department: DepartmentId
    note: str = ""


class Patient(BaseModel, frozen=True, extra="forbid"):
    id: str = Field(min_length=1, max_length=128, coerce_numbers_to_str=True)
    name: str
    sex: Sex | None = None
    birth_year: int | None = None
    conditions: list[str] = []
    allergies: list[str] = []
    visits: list[Visit] = []
    fictional: bool = False


class _File(BaseModel, extra="forbid"):
    fictional: bool = False
    patients: list[Patient]

    @field_validator("patients")
    @classmethod
    def _distinct(cls, patients: list[Patient]) -> list[Patient]:
        if len({each.id for each in patients}) < len(patients):
            raise ValueError("two patients have one id")
        return patients


async def readable(who: Principal) -> list[Patient]:
    file = load(triage_settings().patients, _File, "CARELAB_PATIENTS")
    own = None if who.is_admin else await lab().database.run(patient_links.of, who)
    return [
        each.model_copy(update={"fictional": file.fictional or each.fictional})
        for each in file.patients
        # The name is checked too, so that a link does not pass to whoever has that id in the next file.
        if own is None or own.get(each.id) == each.name[:128]
    ]


async def get(who: Principal, patient_id: str) -> Patient:
    if patient := next((each for each in await readable(who) if each.id == patient_id), None):
        return patient
    raise NotFound("There is no such patient record.")


async def named(who: Principal, name: str) -> list[Patient]:
    return [each for each in await readable(who) if fold(each.name) == fold(name.strip())]


async def search(who: Principal, keyword: str) -> list[Patient]:
    """In ids, names, conditions and allergies."""
    return [
        each
        for each in await readable(who)
        if any(fold(keyword.strip()) in fold(text) for text in (each.id, each.name, *each.conditions, *each.allergies))
    ]


async def link(who: Principal, patient_id: str, username: str | None) -> None:
    """None takes the link away."""
    who.require_admin("link a patient record to an account")
    await lab().database.run(patient_links.put, patient_id, (await get(who, patient_id)).name, username)
