"""The owner's side of human rating: inviting raters, importing ratings, and what they come to."""

from collections import Counter
from urllib.parse import urljoin

import streamlit as st

from components import scores
from components.session import errors_shown, who
from components.words import literal
from pipelines.experiments import archive, studies
from pipelines.experiments.ratings import agreement, files, raters, tables
from pipelines.experiments.study import Study
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab


def show(study: Study) -> None:
    if study.id == archive.EXAMPLE:
        st.caption("People can rate a sample of any study blind, and their ratings then correct the judge's means.")
        if st.button("Make my own copy to rate", icon=":material/content_copy:"):
            from components.navigation import page

            st.switch_page(page("experiments"), query_params={"id": run(studies.keep(who(), study))})
        return
    with errors_shown():
        study = run(studies.get(who(), study.id))  # raters may have saved since the page was drawn
        if agreement.has_ratings(study):
            _results(study)
        _links(study)
        with st.expander("Ratings that you already have", type="compact"):
            _import(study)


def _results(study: Study) -> None:
    scores.show_table(tables.corrected(study))
    st.caption(literal(" ".join(tables.sentences(study)) + " A corrected mean needs 5 rated dialogues in its arm."))
    if len(agreeing := tables.agreeing(study)):
        st.markdown("**Agreement**")
        scores.show_table(agreeing)
    st.markdown("**Where they differ most**")
    scores.show_table(tables.differing(study))


def _links(study: Study) -> None:
    invited, rated = run(raters.listing(who(), study.id)), agreement.ratings(study)
    done = Counter(rated[rated["item"] == files.OVERALL]["rater"])
    for rater in invited:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            state = f"{done[rater.name]} of {rater.size} rated" + ", revoked" * rater.revoked
            st.markdown(f"**{literal(rater.name)}**  \n:small[:gray[{state}]]", width=160)
            if not rater.revoked:
                st.code(urljoin(st.context.url or "", rater.path), None, wrap_lines=True)
                st.button(
                    "Revoke", key=f"revoke-{rater.key}", on_click=lambda key=rater.key: run(raters.revoke(who(), key))
                )
    if invited and not lab().settings.public:
        st.caption("This CareLab answers only on this computer. For raters elsewhere, host it as docs/hosting.md says.")
    with st.form(f"invite-{study.id}", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            names = st.text_input("Raters' names, with commas between", placeholder="Ann, Bo")
            size = 20 if invited else st.number_input("Dialogues from each arm", 1, raters.MOST_AN_ARM, 20)
            also = "" if invited else st.text_input("Also replace these words", placeholder="With commas between")
            wanted = st.form_submit_button("Make their links", type="primary")
        hidden = " Names in uploads are replaced, which is no guarantee: open a link and read before you send it."
        st.caption(
            "Each rater gets the same random sample in an order of their own, with no arm or score shown." + hidden
        )
    if wanted:
        with st.spinner("Drawing the sample…"):
            run(raters.invite(who(), study, files.comma_separated(names), size, files.comma_separated(also)))
        st.rerun()


def _import(study: Study) -> None:
    file = st.file_uploader(
        "A table with `id`, `rater`, and `rating` or a column for each item", key=f"rated-{study.id}"
    )
    columns = list(dict.fromkeys(name for row in study.rows if row.digest for name in row.digest.fields))
    column = st.selectbox("Or a column of the transcripts", columns, None) if columns else None
    if st.button("Add these ratings", disabled=not (file or column)):
        found = (
            files.from_file(study, Upload(file.name, file.getvalue()))
            if file
            else files.from_column(study, str(column))
        )
        run(raters.store(who(), study, found))
        st.rerun()
    if names := sorted({name for row in study.rows if row.digest for name in row.digest.ratings}):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.selectbox("A rater's ratings", names, None)
            if st.button("Delete them for good", disabled=not name):
                run(raters.store(who(), study, {}, without=name))
                st.rerun()
