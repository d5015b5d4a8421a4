import pytest

from lamplit.api import scheduler


@pytest.fixture
def shortest_slices(monkeypatch):
    """Have each request take one step of a job, however fast the computer."""
    monkeypatch.setattr(scheduler, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(scheduler, "_FIRST_SLICE_SECONDS", 0)
