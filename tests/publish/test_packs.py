"""What the build does with the packs that it is given, and with additions to charts/."""

import shutil

import pytest

from lamplit.core.reasoning import Grade
from lamplit.library import Library
from lamplit.project import CHARTS
from lamplit.publish import command
from lamplit.publish.errors import BuildError
from lamplit.publish.packs import add_packs, read_pack_file
from lamplit.publish.shipped import shipped_library
from support.examples import LINKS
from support.packs import SAMPLE, SAMPLE_FILE, WITH_SAMPLE, pack_text

HASHI = LINKS["hashi"]
GRADED = pack_text(HASHI) + 'grade = "hard"'


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write_file


@pytest.fixture
def refusal(tmp_path, capsys):
    """Build with these packs, and return what is said of the failure."""

    def build(*packs):
        out = tmp_path / "out"
        assert command.main(["--out", str(out), *(f"--pack={pack}" for pack in packs)]) == 1
        assert not out.exists()
        return capsys.readouterr().err

    return build


def test_each_puzzle_gets_its_proofs_grade_whatever_the_file_claims(write):
    assert [entry.grade for entry in SAMPLE.entries] == [Grade.EASY, Grade.MEDIUM, Grade.EXPERT]
    told = []
    library = add_packs(Library({}), [write("mine.toml", GRADED)], told.append)
    assert library.pack_named("mine").entries[0].grade is Grade.EASY
    assert str(told[-1]).startswith("Puzzle 1: It is shown as easy")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hashi/3/3/3g3i3g3", "more than one solution"),
        ("hashi/3/1/1g2", "no solution"),
        ("nurikabe/5/5/zg", "another type"),
    ],
)
def test_a_bad_puzzle_stops_the_build_with_its_file_and_entry(write, refusal, link, cause):
    path = write("mine.toml", pack_text(HASHI, link) + 'title = "Odd one"')
    said = refusal(path)
    assert f"error: {path}: Puzzle 2, “Odd one”: " in said
    assert cause in said


def test_every_puzzle_that_fails_its_proof_is_named(write, refusal):
    said = refusal(write("mine.toml", pack_text("hashi/3/1/1g2", HASHI, "hashi/3/3/3g3i3g3")))
    errors = [line for line in said.splitlines() if line.startswith("error: ")]
    assert [line.split(": ")[2] for line in errors] == ["Puzzle 1", "Puzzle 3"]


def test_a_repeated_id_names_both_its_owners(write, refusal):
    twin = write("twin.toml", pack_text(HASHI, name="Autumn"))
    assert f"{twin}: The id “Autumn” is already that of {SAMPLE_FILE}" in refusal(SAMPLE_FILE, twin)
    with pytest.raises(BuildError, match="already that of a pack that ships"):
        add_packs(WITH_SAMPLE, [twin])


def test_a_missing_file_or_a_folder_without_packs_stops_the_build(tmp_path, refusal):
    assert "lost.toml: The file cannot be read" in refusal(tmp_path / "lost.toml")
    assert "has no file that ends in .toml" in refusal(tmp_path)


def test_a_folder_gives_its_packs_in_order_and_a_link_may_name_a_file_in_it(write):
    write("packs/b.toml", pack_text("boards/one.txt", name="second"))
    write("packs/boards/one.txt", "pzprv3\nhashikake\n1\n3\n1 . 1 \n")
    folder = write("packs/a.toml", pack_text(HASHI, name="first")).parent
    library = add_packs(Library({}), [folder])
    assert [pack.id for pack in library.packs] == ["first", "second"]
    assert library.pack_named("second").entries[0].puzzle == "hashi/3/1/1g1"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../one.txt", "outside the pack’s own folder"),
        ("two.txt", "than one"),
        ("lost.pzprv3", "has no file “lost.pzprv3”"),
    ],
)
def test_a_named_file_must_be_one_puzzle_in_the_packs_folder(write, refusal, name, cause):
    write("one.txt", HASHI)
    write("packs/two.txt", f"{HASHI}\n{LINKS['mochikoro']}\n")
    assert cause in refusal(write("packs/mine.toml", pack_text(name)))


def test_a_bare_link_that_ends_like_a_file_name_is_still_a_link(write):
    (entry,) = read_pack_file(write("mine.toml", pack_text("mochikoro/47/1/.txt"))).entries
    assert entry.puzzle.startswith("mochikoro/47/1/.")


def test_a_title_that_is_too_long_is_refused(capsys):
    with pytest.raises(SystemExit):
        command.main(["--title", "x" * 81])
    assert "80 characters at most" in capsys.readouterr().err


def test_a_games_own_pack_ships_with_the_grades_that_it_gives(write, tmp_path):
    write("packs/hashi.toml", GRADED)
    write("packs/.DS_Store", "")
    library = shipped_library(tmp_path)
    assert [(pack.id, pack.is_featured) for pack in library.packs] == [("mine", False)]
    assert library.pack_named("mine").entries[0].grade is Grade.HARD


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("hakoiri/7x7.jsonl", "{}\n"),
        ("hashi/5x5.jsonl", "{}\n"),
        ("packs/mine.toml", GRADED),
        ("packs/hashi.toml", pack_text(HASHI)),
    ],
    ids=["a shelf", "a shelf in a game without", "a pack", "a pack without grades"],
)
def test_an_addition_to_charts_stops_the_build_and_points_to_packs(write, tmp_path, name, text):
    path = write(name, text)
    with pytest.raises(BuildError, match="--pack FILE") as refused:
        shipped_library(tmp_path)
    assert str(path) in str(refused.value)


def test_so_does_a_chart_added_to_a_shelf(tmp_path):
    shelf = shutil.copytree(CHARTS / "mochikoro", tmp_path / "mochikoro") / "4x4.jsonl"
    shipped_library(tmp_path)
    lines = shelf.read_text("utf-8").splitlines(keepends=True)
    shelf.write_text("".join([*lines, lines[0]]), encoding="utf-8")
    with pytest.raises(BuildError, match=r"4x4\.jsonl has puzzles that Lamplit does not ship"):
        shipped_library(tmp_path)
