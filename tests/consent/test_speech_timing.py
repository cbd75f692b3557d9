from decroche.consent.speech_timing import Playback


def test_with_no_reports_audio_plays_in_real_time_and_waits_for_more():
    playback = Playback()
    playback.add(2, now=10)
    playback.add(2, now=10.5)
    assert [playback.position(now) for now in (11, 13, 20)] == [1, 3, 4]
    playback.add(1, now=30)
    assert playback.position(30.5) == 4.5


def test_a_line_that_reports_is_believed_up_to_what_was_sent():
    playback = Playback()
    playback.add(4, now=0)
    playback.report(1)
    assert playback.position(60) == 1
    playback.report(99)
    playback.add(4, now=60)
    assert playback.position(60) == 4


def test_a_report_from_before_a_clear_does_not_move_playback_back():
    playback = Playback()
    playback.add(4, now=0)
    playback.clear()
    playback.report(1)
    assert playback.position(1) == 4
