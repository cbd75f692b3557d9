import pytest

from decroche_app.evaluation import job
from decroche_app.evaluation.catalogue import load_scenarios


@pytest.fixture(scope="module")
def scenarios():
    loaded = load_scenarios()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(job, "load_scenarios", lambda names: loaded)
        yield {each.name: each for each in loaded}


def test_the_samples_are_the_same_every_night_until_the_seed_changes(scenarios):
    first, again, other = (job.Plan((), (), 8, seed, None).arguments() for seed in (0, 0, 1))
    assert first == again
    assert all(first[command][:8] != other[command][:8] for command in ("eval", "simulate"))
    assert first["eval"][-2:] == ["--mode=text", "--seed=0"]
    assert first["simulate"][8:] == ["--mode=audio", "--seed=0"]


def test_a_night_samples_what_can_be_played_and_misses_no_tag(scenarios):
    arguments = job.Plan((), (), sample=8, seed=0, judge=None).arguments()
    cases, calls = ([scenarios[e] for e in each if e in scenarios] for each in arguments.values())
    playable = [each for each in scenarios.values() if not each.needs_call_layer]

    assert (len(cases), len(calls)) == (40, 8)
    assert not any(each.needs_call_layer for each in cases)
    assert not any(each.needs_phone for each in calls)
    assert tags_of(cases) == tags_of(playable)


def tags_of(scenarios):
    return {tag for each in scenarios for tag in each.file.tags}
