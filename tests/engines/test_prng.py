"""Our random numbers, on which every seeded puzzle depends."""

from lamplit.core.prng import Random

WHOLE_RANGE = 2**64


def test_it_matches_the_known_outputs_of_splitmix64():
    from_zero = Random()
    assert [from_zero.below(WHOLE_RANGE) for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_a_seed_is_mixed_into_the_first_output_to_make_the_state():
    from_1234567 = Random(0xE220A8397B1DCDAF ^ 1234567)
    assert [from_1234567.below(WHOLE_RANGE) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_between_reaches_both_ends_and_no_further():
    random = Random(1)
    assert {random.between(3, 6) for _ in range(200)} == {3, 4, 5, 6}


def test_shuffling_reaches_every_order():
    random = Random(2)
    orders = {"".join(random.shuffled("abc")) for _ in range(200)}
    assert orders == {"abc", "acb", "bac", "bca", "cab", "cba"}
