from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from jinja2 import Environment
from traitlets.config import Config
from voila.exporter import VoilaExporter

from pizzabattle.cli.server.publishing import SETTINGS


def test_what_a_template_extends_is_compiled_for_the_first_visitor_and_again_only_when_it_changes(tmp_path):
    def visit():
        template = VoilaExporter(config=Config(SETTINGS), template_paths=[str(tmp_path)]).template
        with (
            patch.object(Environment, "compile", autospec=True, side_effect=Environment.compile) as compile,
            ThreadPoolExecutor() as apart,  # After a browser test, Playwright's loop runs on this thread.
        ):
            return apart.submit(template.render).result(), compile.call_count

    (tmp_path / "index.html.j2").write_text('{% extends "base.j2" | compiled_once %}')
    for pizza in ("Margherita", "Marinara"):
        (tmp_path / "base.j2").write_text(pizza)
        assert [visit(), visit()] == [(pizza, 1), (pizza, 0)]
