"""Each command, image and name that a deployment uses exists, and a release survives an apply."""

import re

import httpx
import pytest
import yaml

from tests.console.app import open_console
from tests.infra.terraform import ROOT, TERRAFORM, blocks, container, resources, workloads
from tests.support.scripted_live import scripted_live
from tests.support.service import voice_service

BUILD = yaml.safe_load((ROOT / "cloudbuild.yaml").read_text("utf-8"))
ROLL_OUT = (ROOT / "infra/roll-out.sh").read_text("utf-8")
DOCKERFILE = (ROOT / "cloudrun/Dockerfile").read_text("utf-8")
ROLLED_OUT = dict(re.findall(r'update (\S+) --image="\$images/(\w+):', ROLL_OUT))
WORKLOADS = {each.name: each for each in workloads()}


def docker_steps(verb):
    return [step["args"] for step in BUILD["steps"] if step.get("args", [""])[0] == verb]


def option(arguments, name):
    return next(each.partition("=")[2] for each in arguments if each.startswith(f"--{name}="))


@pytest.mark.parametrize("name", WORKLOADS)
def test_a_workloads_command_exists(decroche, name):
    outcome = decroche(*WORKLOADS[name].args, "--help")

    assert outcome.status == 0, outcome.err


async def test_the_service_answers_its_start_up_probe(tmp_path):
    path = container("voice")["startup_probe"][0]["http_get"][0]["path"]

    async with (
        scripted_live(tmp_path) as live,
        voice_service(tmp_path, live) as service,
        httpx.AsyncClient(trust_env=False) as client,
    ):
        response = await client.get(f"http://127.0.0.1:{service.port}{path}")

    assert response.status_code == 200


async def test_the_console_answers_its_start_up_probe_which_passes_no_iap(tmp_path):
    path = container("console")["startup_probe"][0]["http_get"][0]["path"]

    async with open_console(tmp_path) as console, console.client(email=None) as client:
        response = await client.get(f"http://127.0.0.1{path}")

    assert response.status_code == 200


def test_the_console_runs_the_voice_services_image():
    assert ROLLED_OUT["decroche-console"] == ROLLED_OUT["decroche-voice"]


def test_the_images_leave_the_arguments_to_decroche():
    assert set(re.findall(r"^ENTRYPOINT (.*)", DOCKERFILE, re.MULTILINE)) == {'["decroche"]'}


def test_the_functions_archive_holds_its_files_and_its_entry_point():
    folder = ROOT / "functions/start_eval"
    archive = blocks("modules/deployment", "data", "archive_file")["start_eval"]
    build = resources("google_cloudfunctions2_function")["start_eval"]["build_config"][0]

    files = {each.name for each in folder.iterdir() if each.suffix in (".py", ".txt")}

    assert set(archive["dynamic"][0]["source"]["for_each"]) == files
    entry_point = f"@functions_framework.http\ndef {build['entry_point']}("
    assert entry_point in (folder / "main.py").read_text("utf-8")


def test_a_release_reaches_every_workload():
    assert set(ROLLED_OUT) == set(WORKLOADS)


def test_the_images_that_are_rolled_out_are_built_and_pushed_to_our_repository():
    repository = resources("google_artifact_registry_repository")["releases"]["repository_id"]
    images = re.search(r'^images="(.*)"', ROLL_OUT, re.MULTILINE)[1]
    script, project, region, tag = BUILD["steps"][-1]["args"]
    prefix = images.replace("$1", project).replace("$2", region)
    expected = {target: f"{prefix}/{target}:{tag}" for target in ROLLED_OUT.values()}

    built = {option(each, "target"): option(each, "tag") for each in docker_steps("build")}

    assert script == "infra/roll-out.sh"
    assert prefix.endswith(f"/{repository}")
    assert built == expected
    assert {each[1] for each in docker_steps("push")} == set(expected.values())
    assert set(built) <= set(re.findall(r"^FROM .* AS (\S+)", DOCKERFILE, re.MULTILINE))


def test_the_build_runs_in_order_and_names_nothing_unknown():
    """Cloud Build's schema checks none of this."""
    steps, text = BUILD["steps"], str(BUILD["steps"])
    stages = dict.fromkeys(step["id"].partition("-")[0] for step in steps)
    rules = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    made = [step["args"][0] for step in steps if step.get("entrypoint") == "make"]

    assert list(stages) == ["lint", "test", "build", "push", "deploy"]
    assert all("name" in step and "waitFor" not in step for step in steps)
    assert set(re.findall(r"\$\{?(\w+)", text)) == {"PROJECT_ID", "LOCATION", "BUILD_ID"}
    assert {*made, *re.findall(r"make (\w+)", text)} <= set(rules)


@pytest.mark.parametrize(
    ("module", "kind", "image"),
    [
        ("deployment", "service", "${template[0].containers[0].image}"),
        ("job", "job", "${template[0].template[0].containers[0].image}"),
    ],
)
def test_an_apply_leaves_a_released_image_alone(module, kind, image):
    found = resources(f"google_cloud_run_v2_{kind}", module).values()

    assert {image in each["lifecycle"][0]["ignore_changes"] for each in found} == {True}


def test_the_environments_differ_only_in_values():
    def shared_files(environment):
        paths = (TERRAFORM / "envs" / environment).glob("*.tf")
        return {path.name: path.read_bytes() for path in paths if path.name != "main.tf"}

    dev, prod = blocks("envs/dev", "module"), blocks("envs/prod", "module")

    assert shared_files("dev") == shared_files("prod")
    assert list(dev) == list(prod) == ["decroche"]
    assert dev["decroche"]["source"] == prod["decroche"]["source"]
