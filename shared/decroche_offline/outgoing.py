"""What the server sends on a Live socket, in Google's own shapes.

Messages are queued rather than awaited. A session can then check a condition and send in one
step, so that no audio slips out behind an `interrupted`.
"""

import asyncio
import base64
import uuid
from typing import Any

from decroche.audio.pcm import ASSISTANT_RATE, mime_type
from decroche_offline.dialogue.steps import UseTool
from decroche_offline.incoming import Setup
from decroche_offline.usage import Bill

Json = dict[str, Any]


class Outbox:
    """Drops the kinds of message that the setup did not ask for."""

    def __init__(self, setup: Setup, *, is_vertex: bool) -> None:
        self._setup = setup
        # Vertex AI and the Gemini API name the output tokens differently.
        self._output_name = "candidates" if is_vertex else "response"
        self._messages: asyncio.Queue[Json] = asyncio.Queue()

    async def next(self) -> Json:
        return await self._messages.get()

    def setup_complete(self) -> None:
        self._send(setupComplete={"sessionId": str(uuid.uuid4())})

    def caller_transcript(self, text: str, *, finished: bool) -> None:
        if self._setup.input_audio_transcription:
            self._send(serverContent={"inputTranscription": {"text": text, "finished": finished}})

    def assistant_transcript(self, text: str) -> None:
        if self._setup.output_audio_transcription:
            self._send(serverContent={"outputTranscription": {"text": text}})

    def audio(self, pcm: bytes) -> None:
        self._send(serverContent={"modelTurn": audio_content(pcm, mime_type(ASSISTANT_RATE))})

    def tool_call(self, call_id: str, tool: UseTool) -> None:
        call = {"id": call_id, "name": tool.name, "args": tool.args}
        self._send(toolCall={"functionCalls": [call]})

    def interrupted(self) -> None:
        self._send(serverContent={"interrupted": True})

    def generation_complete(self) -> None:
        self._send(serverContent={"generationComplete": True})

    def turn_complete(self, bill: Bill | None = None) -> None:
        usage = {"usageMetadata": bill.metadata(self._output_name)} if bill else {}
        self._send(serverContent={"turnComplete": True}, **usage)

    def _send(self, **message: Json) -> None:
        self._messages.put_nowait(message)


def audio_content(pcm: bytes, mime: str) -> Json:
    blob = {"mimeType": mime, "data": base64.b64encode(pcm).decode()}
    return {"role": "model", "parts": [{"inlineData": blob}]}
