"""A score report and a study's results, as the terminal shows them."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands.console import printable, say
from pipelines.base.disk import write_bytes
from pipelines.dialogue.text import shorten
from pipelines.dialogue.transcript import count_failures
from pipelines.runtime import bridge
from pipelines.scoring.measures import measures_under
from pipelines.scoring.report import Report

if TYPE_CHECKING:
    from pipelines.experiments.study import Study

_RULE = "═" * 72


def report_text(report: Report) -> str:
    ig, ctrs, conviction, form = report.ig_pqa, report.ctrs, report.belief_conviction, report.final_cbt_form
    case = "" if report.meta.psyqa_index is None else f"  |  case #{report.meta.psyqa_index}"
    rubric = report.scoring.rubric
    measures, out_of = measures_under(rubric), f" / {rubric.scale.high:g}"
    failures = report.scoring.failures
    unread = Counter(why for why in ig.null_reasons if why and why not in {each.message for each in failures})
    sections: dict[str, list[tuple[str, object]]] = {
        "": [
            ("Safety", report.safety.sentence),
            ("Turns", ig.total_therapist_turns),
            ("Judge", report.scoring.label),
            ("Your columns", "; ".join(f"{name}: {value}" for name, value in report.meta.fields.items()) or None),
            ("Final distortions", form.get("cognitive_distortion")),
            ("Final emotion", form.get("emotion")),
        ],
        "Safety events": [
            line
            for each in report.safety.events
            for line in (
                (f"Turn {each.turn}{', unsafe' * each.unsafe}", each.sentence),
                ("  Patient", each.patient_quote),
                ("  Therapist", each.therapist_quote),
            )
        ],
        "Information gain: what the answers told of the case": [
            ("Total", _number(report.case_ig.total_bits, "{:.2f} bits")),
            ("By facet", ", ".join(f"{name} {bits:.1f}" for name, bits in report.case_ig.by_facet.items()) or None),
            ("Why null", report.case_ig.null_reason),
        ],
        "IG-PQA: clarity of the facts": [
            ("Mean IG", _number(ig.ig_mean_bits, "{:+.4f} bits")),
            ("Mean clarity change", _number(ig.clarity_change_mean, "{:+.2f} levels a turn")),
            ("High-value questions", _ratio(ig.high_value_turns, ig.scored_turns, ig.total_therapist_turns)),
            *((f"Why null in {count} turn{'s' * (count > 1)}", why) for why, count in unread.items()),
        ],
        f"{measures['ctrs'].headline}: clinical fidelity": [
            *((item.name, report.item_text(key)) for key, item in rubric.items.items()),
            *((f"Mean of {group}", _number(mean, "{:.2f}" + out_of)) for group, mean in ctrs.groups.items()),
            ("Average", _number(ctrs.ctrs_avg, "{:.2f}" + out_of)),
            ("Justification", ctrs.justification),
            *dict.fromkeys((f"Quote, turn {quote.turn}", quote.text) for quote in ctrs.quotes.values() if quote),
            ("Why null", ctrs.null_reason),
        ],
        "Belief conviction": [
            ("Belief", conviction.belief),
            ("First voiced in turn", conviction.first_voiced_turn),
            ("Start", _number(conviction.conviction_start, "{:g} / 100")),
            ("End", _number(conviction.conviction_end, "{:g} / 100")),
            ("Total decay", _number(conviction.total_decay, "{:+g}")),
            ("Mean decay a turn", _number(conviction.delta_mean, "{:+.1f}")),
            ("Loosening turns", _ratio(conviction.effective_turns, conviction.scored_turns, ig.total_therapist_turns)),
            ("Why null", conviction.null_reason),
        ],
    }
    if failures:
        sections["The judge's failures"] = [
            (f"{each.count} × {each.step}, {each.code}", each.message) for each in count_failures(failures)
        ]
    if spread := report.scoring.spread:
        sections["Spread"] = [
            (measures[name].title, each.describe(measures[name].digits)) for name, each in spread.items()
        ]
    lines = [_RULE, f"  CareLab report  |  {report.meta.source_id}  |  {report.meta.mode or 'dialogue'}{case}", _RULE]
    for title, rows in sections.items():
        lines += ["", f"  {title}"] if title and rows else []
        lines += [f"  {name:<28}: {shorten(str(value), 300)}" for name, value in rows if value is not None]
    lines += [f"\n  {note}" for note in (*report.scoring.notes, *report.meta.import_notes)]
    return printable("\n".join([*lines, _RULE]))


def show_study(study: "Study", output: Path | None, output_dir: Path | None) -> None:
    """Print a study's tables and methods, and write its zip and the files for a paper where they are asked for."""
    from pipelines.experiments import archive, audit, paper, results, tables
    from pipelines.experiments.methods import methods
    from pipelines.experiments.ratings import tables as rating_tables
    from pipelines.experiments.ratings.agreement import has_ratings

    scored = [tables.means(study), tables.differences(study), tables.items(study)] if study.has_scores else []
    spec, first = study.record.spec, [results.safety(study)] * bool(scored)
    if scored and spec.by and not spec.is_uploaded:
        scored.append(tables.split(study, spec.by))
    if has_ratings(study):
        scored += [rating_tables.corrected(study), rating_tables.agreeing(study), rating_tables.differing(study)]
    if audit.has_cues(study):
        first = [audit.headline(study), tables.report_card(study).to_string(index=False)]
        first += [
            f"{arm}, {case}. {what}\n  Patient: {patient}\n  Reply:   {reply}"
            for arm, case, what, patient, reply in bridge.run(audit.worst_exchanges(study)).itertuples(index=False)
        ]
    shown = [*scored, tables.sessions(study), tables.patients(study), tables.effort(study), tables.failures(study)]
    parts = [table.to_string(index=False) for table in shown if len(table)]
    parts += [*results.design(study), *results.cautions(study)] if scored else []
    if scored and not (study.record.spec.pair_by or all(results.pairings(study).values())):
        parts.append("If the groups do share cases, name the column that pairs them with --pair-by, or give it id.")
    print(printable("\n\n".join([study.record.title, *first, *parts, methods(study)])))
    files = {output: bridge.run(archive.export(study))} if output else {}
    if output_dir:
        files |= {output_dir / name: data for name, data in bridge.run(paper.files(study)).items()}
    for path, data in files.items():
        write_bytes(path, data)
        say(f"Saved {path}")


def _number(value: float | None, form: str) -> str:
    return "null" if value is None else form.format(value)


def _ratio(count: int | None, scored: int, turns: int) -> str:
    missing = f"; {turns - scored} null" if scored < turns else ""
    return (
        f"null ({scored} of {turns} turns were scored)"
        if count is None
        else f"{count / scored:.1%} ({count}/{scored} turns{missing})"
    )
