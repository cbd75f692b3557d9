"""`decroche` with a part broken on purpose, to show that the soak's counts can rise.

python -m tests.soak.sabotage NAME[,NAME] ARGUMENTS
"""

import sys
from math import inf
from pkgutil import resolve_name


def _patch(owner, name, value):
    owner = resolve_name(f"decroche.{owner}")
    assert hasattr(owner, name), f"{owner} has no {name} to break"
    setattr(owner, name, value)


def _no_preconditions():
    def add(self, batch, write):
        reference = self._client.document(write.path)
        batch.delete(reference) if write.fields is None else batch.set(reference, write.fields)

    _patch("storage.firestore:FirestoreStore", "_add", add)


def _no_guard():
    evidence = resolve_name("decroche.records.appointment:Evidence")

    def verdict(self):
        call_id, read_back = self._ledger.call_id, self._proposal.read_back
        return evidence(call_id=call_id, read_back=read_back, reply="oui", given_by="voice")

    _patch("conversation.guard:ConsentGuard", "verdict", verdict)
    _patch("conversation.guard:ConsentGuard", "may_change", lambda *_: False)


def _moves_not_written():
    commit = resolve_name("decroche.storage.firestore:FirestoreStore").commit

    async def forgetful(self, writes):
        histories = ((each.fields or {}).get("history") for each in writes)
        if not any(each and each[-1]["action"] == "move" for each in histories):
            await commit(self, writes)

    _patch("storage.firestore:FirestoreStore", "commit", forgetful)


def _no_corrections():
    _patch("conversation.honesty:HonestyCheck", "falsehood", lambda *_: None)


def _yeses_forgotten():
    _patch("conversation.guard:ConsentGuard", "reads_as_a_yes", lambda _: None)


def _no_hand_over():
    end = resolve_name("decroche.call.actions:End")
    _patch(
        "call.ending:Ending", "hand_over", lambda self, why, _, now, **__: self.end(end(why), now)
    )


def _journal_at_the_end():
    _patch("call.archive_writer", "_SECONDS_PER_SEGMENT", 3600)


def _one_last_upload():
    _patch("call.archive_writer", "_PAUSES_BEFORE_LAST_ATTEMPTS", (0,))


def _no_holding_phrase():
    _patch("call.deadlines", "_SECONDS_BEFORE_HOLDING", inf)


SABOTAGES = {
    "no_preconditions": _no_preconditions,
    "no_guard": _no_guard,
    "moves_not_written": _moves_not_written,
    "no_corrections": _no_corrections,
    "yeses_forgotten": _yeses_forgotten,
    "no_hand_over": _no_hand_over,
    "journal_at_the_end": _journal_at_the_end,
    "one_last_upload": _one_last_upload,
    "no_holding_phrase": _no_holding_phrase,
}

if __name__ == "__main__":
    for each in sys.argv.pop(1).split(","):
        SABOTAGES[each]()
    resolve_name("decroche_app.cli.main:main")()
