from tests.benchmarks.gateways import speech


def test_the_scripted_caller_never_says_the_same_thing_often():
    """The service hangs up on words that come round four times, which ended the long call early."""
    endings = [tuple(speech.question(turn).split()[-5:]) for turn in range(200)]

    assert max(map(endings.count, endings)) < 4
