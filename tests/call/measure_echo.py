"""What the echo gate costs, and how well it does: `python -m tests.call.measure_echo`."""

import time
from statistics import median

import numpy as np

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, split, to_pcm
from decroche.audio.speech_detection import SpeechDetector, SpeechStarted
from decroche.call.turn_taking import TurnTaking
from decroche.consent.ledger import Ledger
from tests.call.audio_call import through_a_phone, voice

CALLS = 20
SECONDS = 30
REPLIES_AT = (0, 10, 20)
REPLY_SECONDS = 4.5
BARGE_IN_AT = 22
NOISE = 0.05 * 10 ** (-30 / 20)


def add(room, sound, at):
    room[round(at * CALLER_RATE) :][: len(sound)] += sound


def speech_starts(frames):
    detector = SpeechDetector()
    changes = (detector.feed(frame, (index + 1) / 50) for index, frame in enumerate(frames))
    return [each.at for found in changes for each in found if isinstance(each, SpeechStarted)]


def call(seed, loss):
    """Return the CPU time, the echoes taken for speech, and how late the barge-in is detected."""
    random = np.random.default_rng(seed)
    delay, room = random.uniform(0.04, 0.6), NOISE * random.standard_normal(SECONDS * CALLER_RATE)
    replies = {at: voice(REPLY_SECONDS, 180 + at + seed, ASSISTANT_RATE, 0.1) for at in REPLIES_AT}
    for at, pcm in replies.items() if loss else ():
        add(room, through_a_phone(pcm, ASSISTANT_RATE) * 10 ** (-loss / 20), at + delay)
    add(room, through_a_phone(voice(1, 100 + seed, CALLER_RATE), CALLER_RATE), BARGE_IN_AT)

    turns, heard = TurnTaking(Ledger("call"), lambda: "fr", "FR"), []
    frames = split(to_pcm(room), 0.02, CALLER_RATE)
    began = time.thread_time()
    for index, frame in enumerate(frames):
        for chunk in split(replies.get(index / 50, b""), 0.04, ASSISTANT_RATE):
            turns.played(chunk, index / 50)
        heard += turns.hear(frame, (index + 1) / 50)
    cpu = time.thread_time() - began

    starts = speech_starts(heard)
    barge_in = min((at for at in starts if at > BARGE_IN_AT - 0.1), default=np.inf)
    return cpu / SECONDS, sum(at < barge_in for at in starts), barge_in - BARGE_IN_AT


if __name__ == "__main__":
    print("echo, dB down | CPU ms per call-second | false starts | barge-in ms, median and worst")
    for loss in (None, 35, 25, 15, 10):
        cpu, false_starts, late = zip(*(call(seed, loss) for seed in range(CALLS)), strict=True)
        lateness = f"{median(late) * 1000:.0f}, {max(late) * 1000:.0f}"
        print(f"{loss} | {median(cpu) * 1000:.2f} | {sum(false_starts)} | {lateness}")
