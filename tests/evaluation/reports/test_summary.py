from decroche_app.evaluation.reports.summary import describe_run
from tests.evaluation.reports.runs import call, run_of


def test_many_calls_not_run_for_one_reason_are_counted_and_the_others_named():
    many = [call(f"free-{n}", "not_run", verdict={"note": "Needs a model."}) for n in range(200)]
    transfer = call("transfer", "not_run", verdict={"note": "Needs a phone."})
    text = describe_run(run_of(*many, transfer, call("knee", "failed")))
    assert "not run: 200 calls\n    Needs a model." in text
    assert ("free-" in text, "not run: transfer" in text, "failed: knee" in text) == (
        False,
        True,
        True,
    )
