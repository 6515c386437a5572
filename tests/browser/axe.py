"""Accessibility checks by axe-core, which `npm install` fetches."""

from pathlib import Path

from tests.skipping import missing

_SOURCE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def assert_accessible(page):
    """Fails if axe-core finds anything serious or critical on the page as it stands."""
    if not _SOURCE.exists():
        missing("axe-core is missing. Install Node.js 20 or later, with npm, and run `make lint`.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SOURCE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    grave = [
        f"{fault['id']}: {node['html']}\n{node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not grave, "\n".join(grave)
