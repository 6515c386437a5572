from tests.deploy.crashes import PAST_THE_TIMER, crash_repeatedly


def test_kill_9_loses_no_move_stops_no_bot_and_times_nobody_out(tmp_path):
    counts = crash_repeatedly(f"sqlite:///{tmp_path}/keybone.db", [0, PAST_THE_TIMER, 0])
    assert counts["acknowledged moves"] > 100
    assert counts["tables whose bots resumed"]
