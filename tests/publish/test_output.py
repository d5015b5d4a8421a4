"""A build replaces its own files and nobody else's."""

import json
import tempfile
from pathlib import Path

import pytest

from lamplit.publish.errors import BuildError
from lamplit.publish.output import deliver


@pytest.fixture
def out(tmp_path):
    return tmp_path / "www" / "site"


def build(out, files):
    with tempfile.TemporaryDirectory() as built:
        for name, text in files.items():
            Path(built, name).parent.mkdir(exist_ok=True)
            Path(built, name).write_text(text)
        deliver(Path(built), out)


def contents(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_rebuild_replaces_and_removes_only_what_a_build_wrote(out):
    build(out, {"index.html": "old", "js/gone.js": "old"})
    (out / "CNAME").write_text("mine")
    build(out, {"index.html": "new", "js/app.js": "new"})
    assert contents(out) == {"index.html": "new", "js/app.js": "new", "CNAME": "mine"}


def test_someone_elses_file_stops_the_build_before_anything_is_written(out):
    out.mkdir(parents=True)
    (out / "index.html").write_text("mine")
    with pytest.raises(BuildError, match=r"index\.html is in the way"):
        build(out, {"app.js": "new", "index.html": "new"})
    assert contents(out) == {"index.html": "mine"}


def test_a_damaged_list_of_files_claims_nothing(out):
    build(out, {"index.html": "old"})
    (out / ".lamplit-files.json").write_text("[")
    with pytest.raises(BuildError, match="in the way"):
        build(out, {"index.html": "new"})


def test_a_listed_file_outside_the_folder_is_not_removed(out):
    out.mkdir(parents=True)
    (out.parent / "notes.txt").write_text("mine")
    (out / ".lamplit-files.json").write_text(json.dumps(["../notes.txt"]))
    build(out, {"index.html": "new"})
    assert (out.parent / "notes.txt").read_text() == "mine"
