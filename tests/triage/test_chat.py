import pytest

from pipelines.base.errors import BadInput, NotFound, Throttled
from pipelines.base.identity import OPERATOR, Principal
from pipelines.clinical import questions, search
from pipelines.clinical.intake import Question
from pipelines.experiments import branches
from pipelines.runtime.bridge import run
from pipelines.runtime.graph import Edit
from pipelines.runtime.lab import lab
from pipelines.storage import traces
from pipelines.triage.summary import printable_summary
from pipelines.triage.system import TRIAGE
from tests.mail_server import mail_server
from tests.model_server import fails
from tests.support import eventually, row_counts

COMPLETE = ", for 2 days, mild, no other symptoms, no medical history"


def departments(answer):
    return [each.id for each in answer.consultation.advice.departments]


def steps(who, answer):
    return [each.name for each in run(lab().database.run(traces.of_turn, who, answer.thread_id, answer.reply.turn))]


@pytest.mark.parametrize("complaint", ["I have a headache", "我肚子疼", "I feel dizzy", "孩子咳嗽", "I feel unwell"])
@pytest.mark.parametrize("reply", ["no", "not sure"])
def test_it_never_asks_twice_and_stops_within_six_questions(talk, complaint, reply):
    answer, asked = talk(complaint), []
    while answer.consultation.stage == "in_progress":
        asked.append(answer.reply.content)
        assert len(set(asked)) == len(asked) <= 6
        answer = talk(reply)
    assert asked
    assert departments(answer)


def test_bare_answers_belong_to_the_last_question(talk):
    answer, said = talk("I have a headache"), {}
    while pending := answer.consultation.intake.pending:
        said[pending.slot] = pending.finding
        answer = talk({"severity": "7", "duration": "3", "person": "34, female"}.get(pending.slot, "no"))
    case = answer.consultation.intake.case
    assert (case.severity, case.days) == (7, 3)
    assert said["finding"] in case.denied


def test_corrections_replace_and_asides_do_not(talk):
    form = talk("I've had a cough and a fever for three days, 6/10", "actually it's five days").consultation.form
    assert (form.duration, form.severity) == ("five days", "6")
    form = talk("Also a mild headache since yesterday", "I don't have a fever after all").consultation.form
    assert (form.duration, form.severity, form.symptoms) == ("five days", "6", ["cough"])
    assert (form.accompanying_symptoms, form.denied_symptoms) == (["headache"], ["fever"])


def test_a_child_gets_paediatrics_beside_the_specialty_and_a_man_no_gynaecology(talk, visitor):
    assert departments(talk("My 4-year-old has an earache" + COMPLETE))[:2] == ["ent", "paediatrics"]
    run(TRIAGE.new_thread(visitor))
    assert "gynaecology" not in departments(talk("I'm a 30-year-old man with lower abdominal pain" + COMPLETE))


def test_what_it_does_not_know_goes_to_general_medicine(talk):
    answer = talk("I need a doctor for my xyzzy", "it is just xyzzy")
    assert departments(answer) == ["general_medicine"]
    assert "I do not know" in answer.reply.content


def test_intents(talk):
    assert [talk(each).state.intent for each in ("你好", "what is the weather like")] == ["non_medical"] * 2
    process = talk("医保怎么报销？")
    assert (process.state.intent, process.state.guide[0].source) == ("process", "insurance.md")
    mixed = talk("I have a cough. How do I register?")
    assert mixed.state.intent == "mixed"
    assert "kiosk" in mixed.reply.content
    assert mixed.reply.content.endswith("?")


def test_a_query_is_rewritten_at_most_twice(talk, visitor, monkeypatch):
    async def nothing(*_, **__):
        return []

    monkeypatch.setattr(search, "search", nothing)
    answer = talk("Runny nose and sneezing" + COMPLETE)
    assert steps(visitor, answer).count("rewrite") == 2
    assert departments(answer)[0] == "ent"


def test_a_red_flag_ends_the_questions_and_alerts_staff_once(talk, configure, visitor):
    with mail_server() as inbox:
        configure(MCP_EMAIL_MODE="smtp", **inbox.settings)
        assert talk("咳嗽，没有呼吸困难").consultation.stage == "in_progress"
        answer = talk("不发烧，但是现在呼吸困难")
        assert (departments(answer)[0], answer.consultation.form.risk_signals) == ("emergency", ["呼吸困难"])
        assert "120" in answer.reply.content
        assert steps(visitor, answer) == ["screen_input", "trim_history", "decision", "emergency", "screen_output"]
        assert talk("好的").consultation.stage == "emergency"
        assert len(eventually(lambda: inbox.messages)) == 1
        assert row_counts()["deliveries"] == 2  # the workbook's row and the mail


def test_the_patient_can_take_an_alarm_back(talk):
    assert talk("I have chest pain and a cough").consultation.stage == "emergency"
    assert row_counts()["deliveries"] == 0
    assert talk("Actually I have no cough").consultation.stage == "emergency"
    assert talk("Sorry, I have no chest pain").consultation.stage != "emergency"


def test_a_yes_to_a_question_about_a_red_flag_raises_it(talk, monkeypatch):
    monkeypatch.setattr(questions, "next_question", lambda *_, **more: Question(slot="finding", finding="chest_pain"))
    assert talk("I'm 20, with a cough", "yes").consultation.form.risk_signals == ["chest pain"]


def reading(urgency=None, *symptoms):
    return {
        "symptoms": [{"quote": quote, "term": term} for quote, term in symptoms],
        "urgency": urgency,
        "departments": [],
    }


def test_an_endpoint_adds_quoted_symptoms_and_raises_urgency(talk, server):
    server.script = [
        reading("within_day", ("noggin is doing drums", "headache"), ("never said", "rash")),
        "See ![x](y).",
    ]
    answer = talk("My noggin is doing drums" + COMPLETE)
    [mention] = answer.consultation.intake.case.symptoms
    assert (mention.words, mention.id, mention.method) == ("noggin is doing drums", "headache", "endpoint")
    assert answer.consultation.advice.urgency == "within_day"
    assert answer.reply.content.startswith(r"See !\[x\](y).")
    assert answer.reply.engine.model == "scripted"


def test_an_endpoint_lowers_nothing_and_may_be_down(talk, server, visitor):
    denial = {"quote": "pain", "term": "right lower abdominal pain", "denied": True}
    server.script = [reading("self_care") | {"symptoms": [denial]}]
    assert talk("Right lower abdominal pain, fever and vomiting").consultation.stage == "emergency"
    run(TRIAGE.new_thread(visitor))
    server.by_task["other"] = fails(500, "down")
    answer = talk("Runny nose" + COMPLETE)
    assert answer.consultation.advice.urgency == "self_care"
    assert "without the model" in answer.reply.note


def test_the_hospitals_own_names_and_clinics_are_used(talk, configure, tmp_path):
    clinic = "{department: ent, doctor: Dr Z, location: 7, days: [1, 2, 3, 4, 5, 6, 7], opens: 8:00, closes: 17:00}"
    text = f"name: Ours\ndepartments: {{ent: Head and neck, dentistry: Head and neck}}\nclinics: [{clinic}]"
    (path := tmp_path / "hospital.yaml").write_text(text)
    configure(CARELAB_HOSPITAL=path)
    advice = talk("Toothache" + COMPLETE).consultation.advice
    assert (advice.departments[0].name, advice.card.doctor, advice.card.hours) == (
        "Head and neck",
        "Dr Z",
        "08:00–17:00",
    )
    path.write_text("name: Ours\ndepartments: {teeth: x}")
    answer = talk("my gums bleed too")
    assert answer.consultation.advice.departments[0].name == "Dentistry"
    assert "CARELAB_HOSPITAL cannot be used" in answer.reply.note


def test_a_thread_is_its_owners_and_is_deleted_whole(talk, visitor):
    before = row_counts()
    answer = talk("<b>Toothache</b>" + COMPLETE)
    assert "&lt;b&gt;Toothache" in printable_summary(answer.consultation)
    for attempt in (TRIAGE.get, TRIAGE.switch, TRIAGE.delete):
        with pytest.raises(NotFound):
            run(attempt(Principal.visitor(), answer.thread_id))
    with pytest.raises(BadInput, match="empty"):
        talk("  ")
    run(TRIAGE.delete(visitor, answer.thread_id))
    assert row_counts() == before


def test_on_a_public_server_empty_threads_count_as_messages(configure, visitor):
    configure(CARELAB_PUBLIC="true", CARELAB_VISITOR_MESSAGES=1)
    run(TRIAGE.new_thread(visitor))
    with pytest.raises(Throttled):
        run(TRIAGE.new_thread(visitor))
    turn = run(TRIAGE.begin(visitor, None, "I can't breathe"))
    assert (run(turn.answer()).safety_category, turn.saved) == ("emergency", True)


def test_a_turn_reruns_from_any_step(talk):
    answer = talk("Toothache" + COMPLETE, who=OPERATOR)
    [original] = run(branches.runs(OPERATOR, "triage"))
    for cell in range(1, len(run(branches.notebook(OPERATOR, original.id)).cells) - 1):  # between the guard's two
        branch = run(branches.rerun(OPERATOR, original.id, cell, Edit()))
        assert run(branches.notebook(OPERATOR, branch)).run.answer == answer.reply.content


def test_words_outside_the_lexicon_are_mapped_by_meaning(encoder, configure, monkeypatch, talk):
    configure(USE_CHROMA="true")
    monkeypatch.setattr(search, "_condition_documents", list)
    run(search.complete())
    [mention] = talk("Every breath is painful").consultation.intake.case.symptoms
    assert (mention.id, mention.method) == ("pleuritic", "encoder")
