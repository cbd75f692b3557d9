import asyncio


async def test_a_clinic_that_turns_texts_off_queues_and_sends_none(practice):
    await practice.book()
    await practice.set(enabled=False)
    await practice.cancel("a")
    assert not await practice.code()
    await practice.send()
    assert await practice.states() == [("confirmation", "skipped", "sms_off")]


async def test_the_command_lists_texts_and_hides_codes(decroche, practice, tmp_path):
    await practice.book()
    await practice.code()

    def run(*arguments):
        return decroche("outbox", "--data", tmp_path, *arguments)

    listed, table = [await asyncio.to_thread(run, *each) for each in (["--json"], [])]
    stopped = await asyncio.to_thread(run, "--stop", "06 39 98 12 34")
    wrong = await asyncio.to_thread(run, "--resume", "06 39")

    assert sorted(each["kind"] for each in listed.json["texts"]) == ["code", "confirmation"]
    assert "queued" in table.out
    assert "493817" not in listed.out + table.out
    assert (stopped.status, wrong.status, await practice.code()) == (0, 2, False)
