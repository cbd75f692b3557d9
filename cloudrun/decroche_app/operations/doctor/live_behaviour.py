"""What the product assumes of the Live model's behaviour, held against the trace of trial calls.

One call serves for most checks. Parallel results and the recap each take a session of their own.
"""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from google.genai import types
from rapidfuzz import fuzz, utils

from decroche.agent.call_context import CallContext
from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, SAMPLE_BYTES
from decroche.consent.ledger import Ledger
from decroche.live.backlog import ToolUse, recap
from decroche.live.engine import Engine
from decroche.live.events import (
    AssistantAudio,
    AssistantTranscript,
    CallerTranscript,
    LiveEvent,
    ToolCall,
    ToolResult,
    Usage,
)
from decroche_app.operations.doctor.findings import Check, Finding, Timeouts
from decroche_app.operations.doctor.live_setup import LiveSetup
from decroche_app.operations.doctor.trial_call import CALLER_STYLE, Trace, TrialCall, Turn

_Event = TypeVar("_Event", bound=LiveEvent)

_LEAST_LIKENESS = 70

_SESSION = Check(
    "session",
    "Close code 1007 points to a message that this model does not take, 1008 to access, and 1011 "
    "to the service or its quota. Try again, then try another DECROCHE_LIVE_MODEL.",
)
_GREETING = Check(
    "greeting",
    "The model must speak first when sent the pick-up note. Reword that rule in "
    "decroche/agent/instruction.py.",
)
_AUDIO_OUT = Check(
    "audio from the model",
    "Played as it is, the voice would be garbled. Convert it in decroche/live/translation.py.",
)
_AUDIO_IN = Check(
    "audio to the model",
    "Without the caller's transcript, only key 1 can confirm a booking. Check the input "
    "transcription in decroche/live/session.py, and the caller's rate in decroche/audio/pcm.py.",
)
_VERBATIM = Check(
    "speech is verbatim",
    "Callers would hear words that we did not write. Use a DECROCHE_TTS_MODEL of 3.8 or later.",
)
_TOOL_CALL = Check(
    "tool call",
    "The model must look for slots when asked. Reword decroche/agent/instruction.py or the "
    "tool's description, or try another DECROCHE_LIVE_MODEL.",
)
_CALLER_TRANSCRIPT = Check(
    "order: caller's transcript",
    "The consent guard would refuse a yes that it has not yet seen. Try a longer wait in "
    "decroche/agent/call_context.py; if the transcript only ever follows the result, none will do.",
)
_BLOCKING = Check(
    "order: silence during a tool",
    "The model may announce what has not happened. Use a DECROCHE_LIVE_MODEL that honours "
    "blocking tools.",
)
_TURN_COMPLETE = Check(
    "order: answer, then turn_complete",
    "The call would not know when the assistant has finished. Adapt decroche/live/translation.py "
    "to the order shown.",
)
_ASSISTANT_TRANSCRIPT = Check(
    "assistant's transcript",
    "Without it no read-back can be proved. Check the output transcription in "
    "decroche/live/session.py.",
)
_USAGE = Check(
    "usage",
    "Calls work, but reports would get their cost wrong. Adapt decroche/live/translation.py.",
)
PARALLEL_RESULTS = Check(
    "parallel results",
    "A call would stall when the model asks for two tools at once. Change how results are grouped "
    "in decroche/live/backlog.py.",
)
RECAP = Check(
    "recap",
    "A call would lose its thread at a break, and after ten minutes. Reword the hint in "
    "decroche/live/backlog.py, or try another DECROCHE_LIVE_MODEL.",
)

TWO_SEARCHES = "Search for both."
_PARALLEL_INSTRUCTION = (
    'Call find_slots twice at once, in parallel: with visit_type "back", and with visit_type '
    '"knee". Then say the first slot of each.'
)
_QUESTION = "Please repeat that, word for word."

ASSUMPTIONS = (
    _SESSION,
    _GREETING,
    _AUDIO_OUT,
    _AUDIO_IN,
    _VERBATIM,
    _TOOL_CALL,
    _CALLER_TRANSCRIPT,
    _BLOCKING,
    _TURN_COMPLETE,
    _ASSISTANT_TRANSCRIPT,
    _USAGE,
)


def judge(trace: Trace) -> list[Finding]:
    last = trace.turns[-1]
    findings = [
        _greeting(trace.turns[0]),
        _audio_out(trace),
        _audio_in(last),
        _verbatim(last),
        _tool_call(last),
        _caller_transcript(last),
        _blocking(last),
        _turn_complete(last, trace),
        _assistant_transcript(last),
        _usage(trace),
    ]
    if trace.error:
        return [_SESSION.failed(trace.error), *map(_excuse, findings)]
    return [_SESSION.passed("It stayed open for the whole call."), *findings]


async def check_parallel_results(
    engine: Engine, setup: LiveSetup, context: CallContext, timeouts: Timeouts
) -> Finding:
    if engine.name == "offline":
        return PARALLEL_RESULTS.not_run("The offline engine calls one tool at a time.")
    asking = setup | {"system_instruction": _PARALLEL_INSTRUCTION}
    trace = await TrialCall(engine, asking, context, timeouts).type_in(TWO_SEARCHES)
    calls = (each.tool_call.function_calls or () for each in trace.messages if each.tool_call)
    if max(map(len, calls), default=0) < 2:
        return PARALLEL_RESULTS.not_run(trace.error or "The model made no calls in parallel.")
    if trace.error or not trace.turns[-1].is_answered:
        return PARALLEL_RESULTS.failed(trace.error or "The results got no answer.")
    return PARALLEL_RESULTS.passed("Two results, sent in one message, were answered.")


async def check_recap(
    engine: Engine, setup: LiveSetup, context: CallContext, first: Trace, timeouts: Timeouts
) -> Finding:
    """Any word that the recap itself drew would void a read-back that awaits its answer."""
    offer = _answer_in(first.turns[-1])
    if first.error or not (first.turns[-1].has_tool_call and offer):
        return RECAP.not_run("The call left no offer of slots to remember.")
    note = _recap_of(first.turns[-1], offer)
    second = await TrialCall(engine, setup, context, timeouts).type_in(_QUESTION, after=note)
    if second.error:
        return RECAP.failed(second.error)
    told, asked = second.turns
    if _of(AssistantAudio, told.events):
        return RECAP.failed(f"Told to wait for the caller, it said “{_answer_in(told)}”")
    repeated = _answer_in(asked)
    detail = f"On a new connection, it waited. Asked to repeat its offer, it said “{repeated}”"
    return RECAP.judged(_are_alike(offer, repeated), detail)


def _recap_of(turn: Turn, offer: str) -> str:
    ledger = Ledger("doctor")
    ledger.caller_entered(turn.line, "text", 0)
    ledger.assistant_audio(1, 0)
    ledger.assistant_words(offer)
    ledger.assistant_finished()
    results = {each.id: each.result for each in _of(ToolResult, turn.events)}
    calls = _of(ToolCall, turn.events)
    uses = [ToolUse(each.id, each.name, each.args, results.get(each.id)) for each in calls]
    return recap(ledger, uses, [], cut_off="").text


def _answer_in(turn: Turn) -> str:
    return _words(_of(AssistantTranscript, _after_tools(turn)))


def _are_alike(expected: str, found: str) -> bool:
    likeness = fuzz.token_sort_ratio(expected, found, processor=utils.default_process)
    return likeness >= _LEAST_LIKENESS


def _excuse(finding: Finding) -> Finding:
    """What is missing from a session that broke says nothing about the assumption."""
    if finding.status != "failed":
        return finding
    return Finding(finding.name, "not_run", f"The session ended early. {finding.detail}")


def _greeting(turn: Turn) -> Finding:
    if not _of(AssistantAudio, turn.events):
        return _GREETING.failed("The pick-up note got no spoken answer.")
    return _GREETING.passed(f"The model spoke first: “{_answer_in(turn)}”")


def _audio_out(trace: Trace) -> Finding:
    contents = [each.server_content for each in trace.messages if each.server_content]
    parts = [part for each in contents if each.model_turn for part in each.model_turn.parts or ()]
    blobs = [part.inline_data for part in parts if part.inline_data]
    if not blobs:
        return _AUDIO_OUT.not_run("The model sent no audio.")
    formats = ", ".join(sorted({blob.mime_type or "no type" for blob in blobs}))
    rates = set(re.findall(r"rate=(\d+)", formats))
    if not all(map(_is_pcm, blobs)) or rates - {str(ASSISTANT_RATE)}:
        return _AUDIO_OUT.failed(f"{formats}: not whole 16-bit samples at {ASSISTANT_RATE} Hz.")
    if not rates:
        return _AUDIO_OUT.not_run(f"{formats} states no rate. Listen to a call to be sure of it.")
    return _AUDIO_OUT.passed(f"{formats}, in whole 16-bit samples.")


def _is_pcm(blob: types.Blob) -> bool:
    is_whole = len(blob.data or b"") % SAMPLE_BYTES == 0
    return is_whole and (blob.mime_type or "").lower().startswith(("audio/pcm", "audio/l16"))


def _audio_in(turn: Turn) -> Finding:
    if not turn.is_spoken:
        return _AUDIO_IN.not_run("No speech was sent.")
    heard = _words(_of(CallerTranscript, turn.events))
    result = f"was heard as “{heard}”" if heard else "got no transcript."
    detail = f"“{turn.line}”, at {CALLER_RATE} Hz, {result}"
    return _AUDIO_IN.judged(_are_alike(turn.line, heard), detail)


def _verbatim(turn: Turn) -> Finding:
    """The Live model's transcript tells what the speech model really said."""
    heard = _words(_of(CallerTranscript, turn.events))
    if not (turn.is_spoken and heard):
        return _VERBATIM.not_run("It needs a transcript of synthesised speech.")
    direction = set(re.findall(r"\w{5,}", CALLER_STYLE))
    if direction & set(re.findall(r"\w+", heard.lower())):
        return _VERBATIM.failed(f"The direction “{CALLER_STYLE}” was spoken: “{heard}”")
    return _VERBATIM.passed(f"The direction “{CALLER_STYLE}” was not spoken.")


def _tool_call(turn: Turn) -> Finding:
    calls, results = _of(ToolCall, turn.events), _of(ToolResult, turn.events)
    if not calls:
        return _TOOL_CALL.failed(f"No tool was called. The last answer was “{_answer_in(turn)}”")
    has_slots = any(each.name == "find_slots" and each.result.slots for each in results)
    asked = ", ".join(f"{each.name} {each.args}" for each in calls)
    statuses = ", ".join(each.result.status for each in results) or "no result"
    return _TOOL_CALL.judged(has_slots, f"{asked}: {statuses}.")


def _caller_transcript(turn: Turn) -> Finding:
    """The guard waits inside a tool, so a transcript that follows the result is too late."""
    heard = _words(_of(CallerTranscript, turn.events))
    if not (heard and _of(ToolResult, turn.events)):
        return _CALLER_TRANSCRIPT.not_run(
            "It needs both a caller's transcript and a tool's result."
        )
    in_time = list(itertools.takewhile(lambda each: not isinstance(each, ToolResult), turn.events))
    if _are_alike(heard, _words(_of(CallerTranscript, in_time))):
        return _CALLER_TRANSCRIPT.passed("It came in time for a tool to read it.")
    return _CALLER_TRANSCRIPT.failed("It came only after the result of a slow tool.")


def _blocking(turn: Turn) -> Finding:
    if not _of(ToolResult, turn.events):
        return _BLOCKING.not_run("No tool ran to its end.")
    running = 0
    for event in turn.events:
        running += isinstance(event, ToolCall) - isinstance(event, ToolResult)
        if running and isinstance(event, AssistantAudio):
            return _BLOCKING.failed("The model spoke between its tool call and the result.")
    return _BLOCKING.passed("The model waited for the result of a slow tool.")


def _turn_complete(turn: Turn, trace: Trace) -> Finding:
    if not turn.has_tool_call:
        return _TURN_COMPLETE.not_run("No tool was called.")
    kinds = (kind for message in trace.messages for kind in _kinds(message))
    order = ", ".join(kind for kind, _ in itertools.groupby(kinds))
    # Audio and its transcript take turns dozens of times.
    order = re.sub(r"(?:(?:model_turn|output_transcription)(, |$))+", r"speech\1", order)
    return _TURN_COMPLETE.judged(turn.is_answered, f"Received: {order}.")


def _kinds(message: types.LiveServerMessage) -> list[str]:
    fields = message.model_dump(exclude_none=True)
    return [*fields.pop("server_content", {}), *fields]


def _assistant_transcript(turn: Turn) -> Finding:
    if not _of(AssistantAudio, _after_tools(turn)):
        return _ASSISTANT_TRANSCRIPT.not_run("The model did not answer aloud.")
    if answer := _answer_in(turn):
        return _ASSISTANT_TRANSCRIPT.passed(f"“{answer}”")
    return _ASSISTANT_TRANSCRIPT.failed("The answer came with no transcript.")


def _usage(trace: Trace) -> Finding:
    if not any(turn.is_answered for turn in trace.turns):
        return _USAGE.not_run("No turn was completed.")
    usages = [each for turn in trace.turns for each in _of(Usage, turn.events)]
    taken = sum((Counter(each.input_tokens) for each in usages), Counter[str]())
    given = sum((Counter(each.output_tokens) for each in usages), Counter[str]())
    detail = f"Tokens in: {dict(taken) or 'none'}. Tokens out: {dict(given) or 'none'}."
    return _USAGE.judged("text" in taken and "audio" in given, detail)


def _of(kind: type[_Event], events: Sequence[LiveEvent]) -> list[_Event]:
    return [event for event in events if isinstance(event, kind)]


def _after_tools(turn: Turn) -> list[LiveEvent]:
    results = [index for index, event in enumerate(turn.events) if isinstance(event, ToolResult)]
    return turn.events[results[-1] :] if results else turn.events


def _words(pieces: Sequence[AssistantTranscript | CallerTranscript]) -> str:
    """A final transcript repeats the pieces before it, so those count only if none is final."""
    finals = " ".join(piece.text for piece in pieces if piece.final)
    return " ".join((finals or "".join(piece.text for piece in pieces)).split())
