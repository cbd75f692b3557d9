"""The `answer_question` tool. The model is not given the answers, so it cannot embroider them."""

from pydantic import BaseModel, Field

from decroche.agent.results import Result, Status, result
from decroche.agent.tool_context import Desk


class AnswerQuestion(BaseModel):
    """Get the clinic's own answer to a question. Never answer one without it."""

    topic: str = Field(description='An answer\'s id, or "medical", or "other".')


async def answer_question(desk: Desk, request: AnswerQuestion) -> Result:
    topic, fixed = request.topic.lower(), desk.sentences.fixed
    if answer := next((each for each in desk.clinic.answers if each.id == topic), None):
        return result(Status.OK, say=answer.text)
    refusal = fixed.no_medical_advice if topic == "medical" else fixed.no_answer_known
    return result(
        Status.NO_ANSWER_KNOWN, say=desk.offer_message(after=refusal), hint="Add nothing."
    )
