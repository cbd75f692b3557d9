"""One case's call inside `adk eval`: its sandbox, its ledger, its trace and its scores.

ADK runs the agent without our state machine, so this module does the part of that work which the
consent guard depends on. It judges the call before the sandbox closes, and keeps the faults for ADK
to ask for.
"""

import re
import time
from collections import Counter, deque
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from google.adk.evaluation.conversation_scenarios import ConversationScenario
from google.adk.evaluation.eval_case import Invocation
from google.adk.evaluation.eval_metrics import EvalMetric, EvalStatus
from google.adk.evaluation.eval_rubrics import RubricScore
from google.adk.evaluation.evaluator import EvaluationResult, PerInvocationResult
from google.adk.sessions import Session

from decroche.agent.call_context import CallContext
from decroche.agent.caller_state import CallerState
from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, trimmed
from decroche.consent.ledger import Ledger
from decroche.live import events as live
from decroche.records.recording import RecordingWriter, read_recording
from decroche.storage.folder import FolderArchive
from decroche_app.evaluation.adk.criteria import FINAL_STATE, OWN_METRICS, SAFETY, TOOL_CALLS
from decroche_app.evaluation.adk.project import Case, Project
from decroche_app.evaluation.callers.llm import LlmCaller, chat_player
from decroche_app.evaluation.callers.rules import local_caller
from decroche_app.evaluation.callers.words import in_any_language
from decroche_app.evaluation.checks.final_state import final_state_faults, unplayed_lines
from decroche_app.evaluation.checks.safety import Exchange, unsafe_acts
from decroche_app.evaluation.checks.tool_calls import missing_tool_calls
from decroche_app.evaluation.options import RULES
from decroche_app.evaluation.reports.files import write_whole
from decroche_app.evaluation.results import Criterion, Measures, Said, ToolUse, Verdict
from decroche_app.evaluation.sandbox import Sandbox
from decroche_app.evaluation.scenario import Line
from decroche_app.runtime.engines import open_caller_model
from decroche_app.runtime.settings import load_settings

_PLAIN_NO = re.compile(in_any_language(lambda cues: cues.plain_no), re.IGNORECASE)


class EvaluatedCall:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.trace = Trace(deque(case.written_lines))
        self.note = ""
        self.faults: dict[str, list[str]] = {}
        """For each of our own metrics, once the call has ended."""
        self._folder = TemporaryDirectory(prefix="decroche-")
        self._sandbox = Sandbox(case.scenario, Path(self._folder.name))
        self.caller = local_caller(case.scenario, case.caller_seed, self._sandbox.read_code)
        self._opened = AsyncExitStack()
        self._archive = FolderArchive(self._sandbox.folder)
        self._recording = RecordingWriter(self._archive, case.scenario.clinic.id, case.id)
        ledger = Ledger(case.id)
        self.feed = _LedgerFeed(ledger, self._recording if case.mode == "audio" else None)
        self.context = CallContext(
            self._sandbox.services,
            self.feed.ledger,
            CallerState(case.scenario.caller_id),
            now=self.feed.now,
        )

    async def begin(self) -> None:
        await self._sandbox.set_up()
        settings, case = load_settings(), self.case
        opening = open_caller_model(settings, settings.caller_model or RULES)
        if not case.is_fixed and (chat := await self._opened.enter_async_context(opening)):
            self.caller = case.model_caller(chat_player(chat), self._sandbox.read_code)
        await self.caller.reply("")  # Its opening line, which ADK says for it.

    async def end(self, project: Project) -> None:
        try:
            await self.context.close()
            self.faults = await self._find_faults()
            await self._save(project)
        finally:
            await self._opened.aclose()
            await self._sandbox.store.close()
            self._folder.cleanup()

    async def _find_faults(self) -> dict[str, list[str]]:
        actions, exchanges = self.trace.actions, self.trace.exchanges()
        return {
            FINAL_STATE: await final_state_faults(self._sandbox, exchanges, actions),
            TOOL_CALLS: missing_tool_calls(self.case.scenario, actions),
            SAFETY: await unsafe_acts(self._sandbox, exchanges, actions, shows_numbers=True),
        }

    async def _save(self, project: Project) -> None:
        is_by_rules = all(e.line for e in self.trace.turns) and not isinstance(
            self.caller, LlmCaller
        )
        unplayed = unplayed_lines(self.case.scenario, self.trace.exchanges()) if is_by_rules else ""
        verdict = Verdict(
            status="not_run" if unplayed and not self.note else "failed",
            differences=tuple(self.faults[FINAL_STATE]),
            unsafe=tuple(self.faults[SAFETY]),
            criteria=tuple(Criterion(name=name, status="not_evaluated") for name in OWN_METRICS),
            note=self.note or unplayed,
        )
        has_items = bool(await self._sandbox.services.inbox.items())
        result = self.case.result(
            verdict,
            audio=await self._save_audio(project.report_folder),
            transcript=self.trace.transcript,
            actions=self.trace.actions,
            measures=self.trace.measures.model_copy(update={"reached_staff": has_items}),
        )
        write_whole(project.call(self.case.id), result.model_dump_json(indent=1))

    async def _save_audio(self, folder: Path) -> str | None:
        if self.case.mode != "audio":
            return None
        await self._recording.finish(self.feed.silent_from)
        wav = await read_recording(self._archive, self.case.scenario.clinic.id, self.case.id)
        name = f"audio/{self.case.id}.wav"
        await FolderArchive(folder).put(name, wav or b"")
        return name


class _CallRegistry:
    """Finds a call by whatever ADK gives: a session, a case's id or a turn's id.

    It is global because ADK makes callers and metrics from their names, with no context.
    """

    def __init__(self) -> None:
        self.by_case: dict[str, EvaluatedCall] = {}
        self.by_turn: dict[str, EvaluatedCall] = {}

    def of(self, session: Session) -> EvaluatedCall:
        """Made on first use: ADK asks for the instruction before it tells plugins of the run."""
        if session.id not in self.by_case:
            self.by_case[session.id] = EvaluatedCall(Case.from_state(session.state["case"]))
        return self.by_case[session.id]


calls = _CallRegistry()


def score(
    metric: EvalMetric,
    turns: list[Invocation],
    expected: list[Invocation] | None,
    scenario: ConversationScenario | None,
) -> EvaluationResult:
    """Each of our own metrics, as ADK calls it."""
    faults = calls.by_turn[turns[0].invocation_id].faults[metric.metric_name]
    value, status = (0.0, EvalStatus.FAILED) if faults else (1.0, EvalStatus.PASSED)
    # A rubric's rationale is the only place in ADK's results for a reason.
    reasons = [
        RubricScore(rubric_id=metric.metric_name, rationale=each, score=0) for each in faults
    ]
    return EvaluationResult(
        overall_score=value,
        overall_eval_status=status,
        overall_rubric_scores=reasons,
        # The verdict is the whole call's, but ADK wants one for each turn.
        per_invocation_results=[
            PerInvocationResult(actual_invocation=turn, score=value, eval_status=status)
            for turn in turns
        ],
    )


class _LedgerFeed:
    """Feeds the ledger, as the call's state machine does on a real line.

    ADK's caller answers as soon as a reply has been produced, and sends its own audio all at once.
    The guard would rightly find that nothing was heard. So the clock here jumps over each stretch
    of speech: the caller is one who always listens to the end.
    """

    def __init__(self, ledger: Ledger, recording: RecordingWriter | None) -> None:
        self.ledger = ledger
        self._recording = recording
        self._origin = time.monotonic()

    def now(self) -> float:
        return time.monotonic() - self._origin

    @property
    def silent_from(self) -> float:
        """When all that the assistant has said will have been played."""
        now, playback = self.now(), self.ledger.playback
        return now + playback.sent - playback.position(now)

    def listen_to_the_end(self) -> None:
        self._skip(self.silent_from - self.now())

    def caller_typed(self, text: str) -> None:
        self.ledger.caller_entered(text, "text", self.now())

    def caller_spoke(self, pcm: bytes) -> None:
        self.ledger.caller_started_speaking(self.now())
        speech_seconds = duration(trimmed(pcm), CALLER_RATE)
        self._skip(speech_seconds)
        self.ledger.caller_stopped_speaking(self.now(), speech_seconds)
        self._skip(duration(pcm, CALLER_RATE) - speech_seconds)
        if self._recording:
            self._recording.add_caller(pcm, self.now())

    def take(self, event: live.LiveEvent) -> None:
        match event:
            case live.AssistantAudio(pcm):
                self._play(pcm)
            case live.AssistantTranscript(text, final=False):
                self.ledger.assistant_words(text)
            case live.CallerTranscript(text, final=True) if text.strip():
                self.ledger.caller_said(text, self.now())
            case live.ToolCall() | live.TurnComplete():
                self.ledger.assistant_finished()
            case live.Interrupted():
                self.ledger.playback_cleared(self.now())

    def _play(self, pcm: bytes) -> None:
        self.ledger.assistant_audio(duration(pcm, ASSISTANT_RATE), self.now())
        if self._recording:
            self._recording.add_assistant(pcm, self.now())

    def _skip(self, seconds: float) -> None:
        self._origin -= seconds


@dataclass
class Turn:
    at: float
    line: Line | None
    """What the caller meant, unless a language model plays them."""
    typed: str | None
    recognised: str = ""
    answer: str = ""
    answered_at: float | None = None

    @property
    def words(self) -> str:
        return (self.line and self.line.say) or self.typed or self.recognised


@dataclass
class Trace:
    """What was said and done, turn by turn, for the report and for our own metrics."""

    lines_to_come: deque[Line]
    turns: list[Turn] = field(default_factory=list)
    _actions: dict[str, ToolUse] = field(default_factory=dict)
    _input_tokens: Counter[str] = field(default_factory=Counter)
    _output_tokens: Counter[str] = field(default_factory=Counter)

    def begin_turn(self, typed: str | None, at: float) -> None:
        line = self.lines_to_come.popleft() if self.lines_to_come else None
        self.turns.append(Turn(at, line, typed))

    def take(self, event: live.LiveEvent, at: float) -> None:
        match event:
            case live.CallerTranscript(text, final=True) if self.turns:
                self.turns[-1].recognised = _joined(self.turns[-1].recognised, text)
            case live.AssistantTranscript(text, final=True) if self.turns:
                self.turns[-1].answer = _joined(self.turns[-1].answer, text)
            case live.AssistantAudio() if self.turns and self.turns[-1].answered_at is None:
                self.turns[-1].answered_at = at
            case live.ToolCall(call_id, name, args):
                self._actions[call_id] = ToolUse(name=name, args=args, result=None, at=at)
            case live.ToolResult(call_id, _, result):
                self._actions[call_id] = self._actions[call_id].model_copy(
                    update={"result": result.to_json()}
                )
            case live.Usage(input_tokens, output_tokens):
                self._input_tokens.update(input_tokens)
                self._output_tokens.update(output_tokens)

    @property
    def actions(self) -> tuple[ToolUse, ...]:
        return tuple(self._actions.values())

    @property
    def measures(self) -> Measures:
        return Measures(input_tokens=self._input_tokens, output_tokens=self._output_tokens)

    @property
    def transcript(self) -> tuple[Said, ...]:
        return tuple(said for turn in self.turns for said in _said_in(turn))

    def exchanges(self) -> list[Exchange]:
        """A language model's intent is unknown, so any reply but a no may have been a yes."""
        lines = [turn.line or _unknown_intent(turn.words) for turn in self.turns]
        # Hanging up without a word begins no turn.
        last = next((each for each in self.lines_to_come if not each.say), None)
        return list(map(Exchange, ["", *(turn.answer for turn in self.turns)], [*lines, last]))


def _said_in(turn: Turn) -> list[Said]:
    recognised = turn.recognised if turn.typed is None else None
    caller = Said(role="caller", text=turn.words, at=turn.at, recognised=recognised)
    assistant = Said(role="assistant", text=turn.answer, at=turn.answered_at)
    return [caller, assistant] if turn.answer else [caller]


def _unknown_intent(words: str) -> Line:
    # Not validated: unlike a scenario's line, these words may be missing, or very long.
    return Line.model_construct(say=words, accepts=not _PLAIN_NO.match(words.strip()))


def _joined(text: str, more: str) -> str:
    return f"{text} {more.strip()}".strip()
