"""Writing a Jupyter notebook that carries its own data, so that it runs wherever CareLab is installed."""

from collections.abc import Mapping


def write_notebook(heading: str, data: str, opening: str, steps: Mapping[str, str]) -> str:
    """Write one with `data` folded away as DATA, the code `opening`, and then each step's code under its Markdown."""
    import nbformat
    from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

    cells = [
        new_markdown_cell(heading),
        new_code_cell(f"DATA = {data!r}", metadata={"jupyter": {"source_hidden": True}}),
        new_code_cell(opening),
        *(cell for title, code in steps.items() for cell in (new_markdown_cell(f"## {title}"), new_code_cell(code))),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return str(nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": kernel})))
