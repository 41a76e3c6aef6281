import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Type-only imports and those inside functions count too. A circle raises `CycleError`."""
    graph = grimp.build_graph("pizzabattle", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("pizzabattle.engine.game") < order.index("pizzabattle.app.app")


def test_the_first_screen_and_the_table_need_neither_numpy_nor_widgets():
    code = """
import sys
from pizzabattle.ai.tasks import Slices
from pizzabattle.app.app import App
from pizzabattle.app.dashboard.dashboard import Dashboard
page = Dashboard(Slices())
app = App(page.study, page.shell, page)
app.refresh()
print('data-page="play"' in app.receive({"key": "go play"}).page, {"numpy", "ipywidgets"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True set()\n"
