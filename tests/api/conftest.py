import pytest

from lamplit.api import tasks


@pytest.fixture
def shortest_slices(monkeypatch):
    """Have each request take one step of a job, however fast the computer."""
    monkeypatch.setattr(tasks, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(tasks, "_FIRST_SLICE_SECONDS", 0)
