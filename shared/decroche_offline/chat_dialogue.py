"""A dialogue that leaves every decision to a chat model.

The model is given the instruction, the declarations, the caller's words, the notes and the tools'
results as they came over the wire, and nothing else. So it knows what Gemini would know.
"""

import copy
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

from google.genai import types
from openai.types.chat import (
    ChatCompletionFunctionToolParam,
    ChatCompletionMessage,
    ChatCompletionMessageFunctionToolCall,
    ChatCompletionMessageFunctionToolCallParam,
    ChatCompletionMessageParam,
)

from decroche.exceptions import EngineError
from decroche.language.lang import Lang
from decroche_offline.chat_model import ChatModel
from decroche_offline.dialogue.prompter import Say, Step, UseTool
from decroche_offline.protocol import Setup

# A small model can call the same tool for ever.
_MOST_ANSWERS_IN_A_TURN = 12


class ChatDialogue:
    def __init__(self, model: ChatModel, setup: Setup, lang: Lang) -> None:
        self.lang = lang
        self._model = model
        self._tools = list(_declarations(setup))
        self._messages: tuple[ChatCompletionMessageParam, ...] = (
            {"role": "system", "content": setup.system_instruction.text},
        )
        self._calls: tuple[ChatCompletionMessageFunctionToolCallParam, ...] = ()
        """Those of the model's last answer that still need a result."""
        self._unsaid: tuple[str, ...] = ()
        """Words that came with a tool call wait for the end of the turn."""

    def __deepcopy__(self, memo: object) -> Self:
        """Nothing here is changed in place, and the model's client is shared."""
        return copy.copy(self)

    async def hear(self, text: str) -> Step:
        if not text.strip():
            return None
        self._messages += ({"role": "user", "content": text},)
        self._unsaid = ()
        return await self._ask()

    async def resume(self, tool_name: str, result: dict[str, Any]) -> Step:
        content = json.dumps(result, ensure_ascii=False)
        self._messages += (
            {"role": "tool", "tool_call_id": self._calls[0]["id"], "content": content},
        )
        self._calls = self._calls[1:]
        return self._next_step() if self._calls else await self._ask()

    # The rules can help the recogniser. A model is given what it makes of the speech unaided.

    def hints(self) -> list[str]:
        return []

    def makes_sense(self, recognised: str) -> bool:
        return True

    def respell(self, recognised: str) -> str:
        return recognised

    def patience(self) -> float:
        return 0.0

    async def _ask(self) -> Step:
        if len(self._unsaid) >= _MOST_ANSWERS_IN_A_TURN:
            raise EngineError(f"The chat model called tools {len(self._unsaid)} times in a row.")
        answer = await self._model.answer(self._messages, tools=self._tools)
        words = (answer.content or "").strip()
        self._calls = tuple(_tool_calls(answer, len(self._messages)))
        self._messages += (
            {"role": "assistant", "content": words, "tool_calls": list(self._calls)}
            if self._calls
            else {"role": "assistant", "content": words},
        )
        self._unsaid += (words,)
        return self._next_step()

    def _next_step(self) -> Step:
        if self._calls:
            function = self._calls[0]["function"]
            return UseTool(function["name"], json.loads(function["arguments"]))
        words = " ".join(filter(None, self._unsaid))
        return Say(words) if words else None


def _declarations(setup: Setup) -> Iterator[ChatCompletionFunctionToolParam]:
    for tool in map(types.Tool.model_validate, setup.tools):
        for each in tool.function_declarations or ():
            schema = each.parameters or types.Schema(type=types.Type.OBJECT, properties={})
            parameters = each.parameters_json_schema or schema.json_schema.model_dump(
                mode="json", by_alias=True, exclude_none=True
            )
            yield {
                "type": "function",
                "function": {
                    "name": each.name or "",
                    "description": each.description or "",
                    "parameters": parameters,
                },
            }


def _tool_calls(
    answer: ChatCompletionMessage, position: int
) -> Iterator[ChatCompletionMessageFunctionToolCallParam]:
    for index, call in enumerate(answer.tool_calls or ()):
        if isinstance(call, ChatCompletionMessageFunctionToolCall):
            arguments = json.dumps(_as_object(call.function.arguments), ensure_ascii=False)
            yield {
                "id": call.id or f"call-{position}-{index}",
                "type": "function",
                "function": {"name": call.function.name, "arguments": arguments},
            }


def _as_object(arguments: object) -> object:
    """Arguments that cannot be read count as none, so the tool tells the model what it needs."""
    with suppress(ValueError):
        arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    return arguments if isinstance(arguments, dict) else {}
