"""What one test leaves in a shared profile must not reach the next."""

from datetime import datetime

CHART = "#/mochikoro/4x4-01"


def test_a_profile_that_is_lent_again_has_forgotten_everything(new_player, warm_profiles):
    first = new_player()
    bare = first.go(CHART).labels()
    first.click("0,1")
    assert first.labels() != bare
    first.page.context.route("**/main.js", lambda route: route.abort())
    warm_profiles.take_back_all()

    second = new_player().go("#/")
    assert second.page.context is first.page.context
    assert second.stored() == {}
    assert second.go(CHART).labels() == bare
    assert second.button("Undo").is_disabled()


def test_a_profile_whose_clock_was_set_is_not_lent_again(new_player, warm_profiles):
    first = new_player(locale="en-GB")
    first.page.clock.set_fixed_time(datetime(2001, 1, 1))
    warm_profiles.take_back_all()
    assert new_player(locale="en-GB").page.evaluate("new Date().getFullYear()") != 2001
