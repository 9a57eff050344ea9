from tests.solo.builder import Solo


def test_the_log_holds_a_recharge_taken_while_the_position_is_read(engine):
    run = Solo(engine).recharge()
    assert run.baron()["markers"] == [1, 7]
    assert run.rules("recharges") == ["the stopblock is at the front"]
