"""One call's Live session, held by ADK's `run_live`."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from google.adk.agents import RunConfig
from google.adk.runners import Runner
from google.adk.telemetry import ContentCapturingMode, TelemetryConfig
from google.genai import types

from decroche.agent.call_context import CallContext
from decroche.agent.receptionist import build_receptionist
from decroche.exceptions import EngineError
from decroche.live.bounds import ForgetfulSessions, Requests
from decroche.live.engine import Engine, language_code, speech_for
from decroche.live.events import LiveEvent
from decroche.live.faults import Persistence
from decroche.live.reconnection import LastingConnection, LastingModel
from decroche.live.translation import Translator
from decroche.records.clinic import Clinic


class LiveSession:
    def __init__(
        self, engine: Engine, desk: CallContext, *, persistence: Persistence | None = None
    ) -> None:
        self._engine = engine
        self._desk = desk
        self._requests = Requests()
        # Without `send_context_update`, which is optional, ADK does not rebuild the instruction.
        self._connection = LastingConnection(  # type: ignore[abstract]
            engine.live, desk, persistence or Persistence()
        )

    def send_audio(self, pcm: bytes) -> None:
        """ADK does nothing with audio but keep it in order, and takes a tenth of our CPU for it."""
        if pcm and self._requests.is_drained:
            self._connection.send(pcm)
        else:
            self._requests.offer_audio(pcm)

    def send_text(self, text: str) -> None:
        self._requests.offer_text(text)

    async def synthesise(self, text: str) -> bytes:
        return await self._engine.synthesise(text, speech_for(self._desk.clinic, self._engine.name))

    async def events(self) -> AsyncGenerator[LiveEvent]:
        """Connect, reconnect, and yield events. Raise `EngineError` once the engine is lost."""
        translator = Translator()
        adk_events = self._runner().run_live(
            user_id="caller",
            session_id=self._desk.ledger.call_id,
            live_request_queue=self._requests,
            run_config=run_config(self._desk.clinic, self._engine.name),
        )
        try:
            async with aclosing(adk_events):
                async for adk_event in adk_events:
                    for event in translator.translate(adk_event):
                        yield event
        except ValueError as error:  # Its text quotes the message, and this one is logged.
            reason = f"a message could not be read ({type(error).__name__})"
            raise EngineError(f"The Live session failed: {reason}.") from error
        except Exception as error:
            raise EngineError(f"The Live session failed: {error!r}") from error
        finally:
            self._requests.close()
        if self._connection.failure:
            raise self._connection.failure

    def _runner(self) -> Runner:
        model = LastingModel(model=self._engine.live.model, connection=self._connection)
        return Runner(
            app_name="decroche",
            agent=build_receptionist(model, lambda _: self._desk),
            session_service=ForgetfulSessions(),
            auto_create_session=True,
        )


def run_config(clinic: Clinic, engine_name: str = "gemini") -> RunConfig:
    """Session resumption stays off: Google would keep the call's text and audio for a day."""
    return RunConfig(
        response_modalities=[types.Modality.AUDIO],
        speech_config=speech_for(clinic, engine_name),
        input_audio_transcription=types.AudioTranscriptionConfig(
            language_codes=[language_code(clinic)],
            custom_vocabulary=[each.name for each in clinic.practitioners],
        ),
        output_audio_transcription=types.AudioTranscriptionConfig(),
        realtime_input_config=types.RealtimeInputConfig(
            automatic_activity_detection=types.AutomaticActivityDetection(
                # Quick to hear a short yes. The call itself makes up for a cough taken for one.
                start_of_speech_sensitivity=types.StartSensitivity.START_SENSITIVITY_HIGH,
                prefix_padding_ms=60,
                end_of_speech_sensitivity=types.EndSensitivity.END_SENSITIVITY_LOW,
                silence_duration_ms=500,
            )
        ),
        # Without it, an audio session ends after 15 minutes.
        context_window_compression=types.ContextWindowCompressionConfig(
            sliding_window=types.SlidingWindow()
        ),
        # By default, ADK's spans hold each tool's arguments and result.
        telemetry=TelemetryConfig(capture_message_content=ContentCapturingMode.NO_CONTENT),
    )
