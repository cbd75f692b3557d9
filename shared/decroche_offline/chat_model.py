"""A chat model at an OpenAI-compatible URL, such as llama.cpp's, Ollama's or vLLM's."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress

import openai
from openai.types.chat import (
    ChatCompletionFunctionToolParam,
    ChatCompletionMessage,
    ChatCompletionMessageParam,
)
from openai.types.shared_params import ResponseFormatJSONSchema

from decroche.clock import Pause
from decroche.exceptions import EngineError

_SECONDS_TO_BE_FOUND = 10
_LONGEST_EXPLANATION = 300


class ChatModel:
    def __init__(
        self, url: str, name: str, key: str | None, seconds: float, pause: Pause = nullcontext
    ) -> None:
        """`pause` is entered for as long as the model is thinking."""
        self._name = name
        self._label = f"The chat model {name} at {url}"
        self._seconds = seconds
        self._pause = pause
        # Given no key, the client would send this server the one in OPENAI_API_KEY.
        self._client = openai.AsyncOpenAI(base_url=url, api_key=key or "none", timeout=None)

    async def close(self) -> None:
        await self._client.close()

    async def check(self) -> None:
        """Find a wrong address or key before any call does. Not every server lists its models."""
        async with self._failures_explained(_SECONDS_TO_BE_FOUND):
            with suppress(openai.NotFoundError):
                await self._client.models.with_raw_response.list()

    async def answer(
        self,
        messages: Sequence[ChatCompletionMessageParam],
        *,
        tools: Sequence[ChatCompletionFunctionToolParam] = (),
        shape: ResponseFormatJSONSchema | None = None,
        seed: int | None = None,
    ) -> ChatCompletionMessage:
        with self._pause():
            async with self._failures_explained(self._seconds):
                completion = await self._client.chat.completions.create(
                    model=self._name,
                    messages=messages,
                    tools=tools or openai.omit,
                    response_format=shape or openai.omit,
                    seed=openai.omit if seed is None else seed,
                )
        # The client validates nothing, and hands over a page of HTML as it is.
        for choice in getattr(completion, "choices", None) or ():
            if isinstance(message := getattr(choice, "message", None), ChatCompletionMessage):
                return message
        raise EngineError(f"{self._label} did not answer with a chat completion.")

    @asynccontextmanager
    async def _failures_explained(self, seconds: float) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(seconds):
                yield
        except TimeoutError:
            raise EngineError(f"{self._label} gave no answer within {seconds:g} s.") from None
        except openai.APIStatusError as error:
            why = " ".join(error.response.text.split())[:_LONGEST_EXPLANATION]
            raise EngineError(f"{self._label} answered {error.status_code}: {why}") from None
        except openai.APIConnectionError:
            raise EngineError(f"{self._label} cannot be reached: is its server running?") from None
        except ValueError:
            raise EngineError(f"{self._label} did not answer with JSON.") from None
