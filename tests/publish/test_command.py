"""What the build command does with bad arguments, and when a step fails."""

import os
import shutil

import pytest

from lamplit.publish import command, node
from lamplit.publish.errors import BuildError
from lamplit.publish.folders import keep_recent


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_build_says_why_and_leaves_the_previous_site_whole(
    site_folder, tmp_path, monkeypatch, capsys
):
    out = shutil.copytree(site_folder, tmp_path / "out")
    before = contents(out)

    def fail(*_arguments):
        raise OSError("No space left on device")

    # The last step, when everything else has been made.
    monkeypatch.setattr("lamplit.publish.site._write_service_worker", fail)
    assert command.main(["--out", str(out), "--site-url", "https://example.org/"]) == 1
    assert capsys.readouterr().err == "error: No space left on device\n"
    assert contents(out) == before


def test_a_failed_script_is_reported_in_its_own_words(tmp_path):
    (tmp_path / "broken.mjs").write_text("throw new Error('the reason')")
    with pytest.raises(BuildError, match=r"(?s)`node broken\.mjs` failed.*the reason"):
        node.run("node", "broken.mjs", cwd=tmp_path)


def test_the_sites_address_is_completed_and_written_into_the_one_file(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert command.main(["--out", str(tmp_path), "--site-url", "https://example.org/play"]) == 0
    assert b'"site":"https://example.org/play/"' in (tmp_path / "lamplit.html").read_bytes()
    assert (tmp_path / "CNAME").read_text() == "mine"


@pytest.mark.parametrize("address", ["example.org", "https://", "https://example.org/#/"])
def test_an_address_that_links_cannot_start_with_is_refused(address, capsys):
    with pytest.raises(SystemExit):
        command.main(["--site-url", address])
    assert "give an address such as" in capsys.readouterr().err


def test_a_cache_keeps_only_the_folders_used_last(tmp_path):
    for age, name in enumerate(["recent", "old", "older", "used-again"]):
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (0, 1000 - age))
    keep_recent(tmp_path / "used-again", 2)
    assert {path.name for path in tmp_path.iterdir()} == {"used-again", "recent"}
