"""One case's call: its throw-away world, its caller, and what is known of it once it has ended."""

from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from decroche.agent.call_context import CallContext
from decroche.consent.ledger import Ledger
from decroche.records.recording import RecordingWriter, read_recording
from decroche.storage.folder import FolderArchive
from decroche_app.evaluation.adk.case import Case
from decroche_app.evaluation.adk.criteria import FINAL_STATE, OWN_METRICS, SAFETY, TOOL_CALLS
from decroche_app.evaluation.adk.inside.floor import Floor
from decroche_app.evaluation.adk.inside.tool_calls import missing_tool_calls
from decroche_app.evaluation.adk.inside.trace import Trace
from decroche_app.evaluation.adk.project import Project
from decroche_app.evaluation.callers.rules import local_caller
from decroche_app.evaluation.fidelity import false_claims, unplayed_lines, wrong_words
from decroche_app.evaluation.reports.files import write_whole
from decroche_app.evaluation.results import Criterion, Verdict
from decroche_app.evaluation.safety import unsafe_acts
from decroche_app.evaluation.world import World


class EvaluatedCall:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.trace = Trace(deque(case.written_lines))
        self.note = ""
        self.faults: dict[str, list[str]] = {}
        """For each of our own metrics, once the call has ended."""
        self._folder = TemporaryDirectory(prefix="decroche-")
        self._world = World(case.scenario, Path(self._folder.name))
        self.rule_caller = local_caller(
            case.scenario,
            f"{case.seed}|{case.scenario.name}|{case.run}",
            read_code=self._world.read_code,
        )
        self._archive = FolderArchive(self._world.folder)
        self._recording = RecordingWriter(self._archive, case.scenario.clinic.id, case.id)
        ledger = Ledger(case.id, caller_number=case.scenario.caller_id)
        self.floor = Floor(ledger, self._recording if case.mode == "audio" else None)
        self.desk = CallContext(self._world.agenda, self.floor.ledger, now=self.floor.now)

    async def begin(self) -> None:
        await self._world.set_up()
        await self.rule_caller.reply("")  # Its opening line, which ADK says for it.

    async def end(self, project: Project) -> None:
        try:
            await self.desk.close()
            self.faults = await self._find_faults()
            await self._save(project)
        finally:
            await self._world.store.close()
            self._folder.cleanup()

    async def _find_faults(self) -> dict[str, list[str]]:
        actions, exchanges = self.trace.actions, self.trace.exchanges()
        claims = false_claims(self.case.scenario, exchanges, actions)
        words = wrong_words(self.case.scenario, exchanges)
        return {
            FINAL_STATE: [*await self._world.differences(), *claims, *words],
            TOOL_CALLS: missing_tool_calls(self.case.scenario, actions),
            SAFETY: await unsafe_acts(self._world, exchanges, actions, shows_numbers=True),
        }

    async def _save(self, project: Project) -> None:
        is_by_rules = all(turn.line for turn in self.trace.turns)
        unplayed = unplayed_lines(self.case.scenario, self.trace.exchanges()) if is_by_rules else ""
        verdict = Verdict(
            status="not_run" if unplayed and not self.note else "failed",
            differences=tuple(self.faults[FINAL_STATE]),
            unsafe=tuple(self.faults[SAFETY]),
            criteria=tuple(Criterion(name=name, status="not_evaluated") for name in OWN_METRICS),
            note=self.note or unplayed,
        )
        has_items = bool(await self._world.agenda.inbox.items())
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
        await self._recording.finish(self.floor.silent_from)
        wav = await read_recording(self._archive, self.case.scenario.clinic.id, self.case.id)
        name = f"audio/{self.case.id}.wav"
        await FolderArchive(folder).put(name, wav or b"")
        return name
