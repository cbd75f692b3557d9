"""What takes a session of its own to check: each language, parallel results, and a recap."""

from copy import deepcopy
from typing import get_args

from decroche.agent.call_context import CallContext
from decroche.consent.ledger import Ledger
from decroche.language.lang import Lang
from decroche.live.backlog import ToolUse, recap
from decroche.live.engine import LANGUAGE_CODES, Engine
from decroche.live.events import AssistantAudio, ToolCall, ToolResult
from decroche_app.operations.doctor.assumptions import answer_in, are_alike
from decroche_app.operations.doctor.findings import Check, Finding, Patience
from decroche_app.operations.doctor.trial_call import Trace, TrialCall, Turn
from decroche_app.operations.doctor.wire import LiveSetup, connect

LANGUAGES = Check(
    "languages",
    "Clinics of that language would get no session. Change its code in decroche/live/engine.py.",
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


async def check_languages(engine: Engine, setup: LiveSetup, patience: Patience) -> Finding:
    """The trial call is in English only."""
    codes = [LANGUAGE_CODES[lang] for lang in get_args(Lang)]

    async def open_in_each() -> str:
        for code in codes:
            async with connect(engine, _in_language(setup, code), []):
                pass
        return f"A session opened in each of {', '.join(codes)}."

    return await LANGUAGES.run(open_in_each(), patience.answer)


async def check_parallel_results(
    engine: Engine, setup: LiveSetup, desk: CallContext, patience: Patience
) -> Finding:
    if engine.name == "offline":
        return PARALLEL_RESULTS.not_run("The offline engine calls one tool at a time.")
    asking = setup | {"system_instruction": _PARALLEL_INSTRUCTION}
    trace = await TrialCall(engine, asking, desk, patience).type_in(TWO_SEARCHES)
    calls = (each.tool_call.function_calls or () for each in trace.messages if each.tool_call)
    if max(map(len, calls), default=0) < 2:
        return PARALLEL_RESULTS.not_run(trace.error or "The model made no calls in parallel.")
    if trace.error or not trace.turns[-1].is_answered:
        return PARALLEL_RESULTS.failed(trace.error or "The results got no answer.")
    return PARALLEL_RESULTS.passed("Two results, sent in one message, were answered.")


async def check_recap(
    engine: Engine, setup: LiveSetup, desk: CallContext, first: Trace, patience: Patience
) -> Finding:
    """Any word that the recap itself drew would void a read-back that awaits its answer."""
    offer = answer_in(first.turns[-1])
    if first.error or not (first.turns[-1].has_tool_call and offer):
        return RECAP.not_run("The call left no offer of slots to remember.")
    note = _recap_of(first.turns[-1], offer)
    second = await TrialCall(engine, setup, desk, patience).type_in(_QUESTION, after=note)
    if second.error:
        return RECAP.failed(second.error)
    told, asked = second.turns
    if any(isinstance(each, AssistantAudio) for each in told.events):
        return RECAP.failed(f"Told to wait for the caller, it said “{answer_in(told)}”")
    repeated = answer_in(asked)
    detail = f"On a new connection, it waited. Asked to repeat its offer, it said “{repeated}”"
    return RECAP.judged(are_alike(offer, repeated), detail)


def _in_language(setup: LiveSetup, code: str) -> LiveSetup:
    changed = deepcopy(setup)
    changed.setdefault("speech_config", {})["language_code"] = code
    if "language_codes" in changed.get("input_audio_transcription", {}):
        changed["input_audio_transcription"]["language_codes"] = [code]
    return changed


def _recap_of(turn: Turn, offer: str) -> str:
    ledger = Ledger("doctor")
    ledger.caller_entered(turn.line, "text", 0)
    ledger.assistant_audio(1, 0)
    ledger.assistant_words(offer)
    ledger.assistant_finished()
    results = {each.id: each.result for each in turn.events if isinstance(each, ToolResult)}
    calls = [each for each in turn.events if isinstance(each, ToolCall)]
    uses = [ToolUse(each.id, each.name, each.args, results.get(each.id)) for each in calls]
    return recap(ledger, uses, [], cut_off="").text
