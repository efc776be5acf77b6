"""What is handed to a voice."""

import pytest

from voice_host.speaking.text import pieces


@pytest.mark.parametrize(
    ("name", "spoken"),
    [("李明", "Liming"), ("Саша", "Sasha"), ("علي", "Ali"), ("प्रिया", "Priya"), ("Zoë", "Zoë"), ("Nguyễn", "Nguyễn")],
)
def test_a_name_in_another_script_is_spelled_so_that_the_voice_can_say_it(name, spoken):
    assert pieces(f"Bonjour, {name}\u00a0!", "fr") == [f"Bonjour, {spoken} !"]
