"""The commands and their options. Each imports what it needs when it runs, so that --help is quick."""

import atexit
import gc
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from cartography.errors import CartographyError, UsageError, describe

app = typer.Typer(
    help="Tissue maps and measurements from whole-slide H&E images. For research, not diagnosis.",
    epilog="Add --debug to any command to see an error's traceback.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""Imports and outlines make many objects and little garbage."""

Mpp = Annotated[float | None, typer.Option(metavar="X", help="Pixel size in µm, in place of the one in the file.")]
Device = Annotated[str, typer.Option(metavar="D", help="auto, cpu, or a torch device such as cuda:0.")]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change one setting. Repeatable.")]
Plugins = Annotated[
    list[Path] | None, typer.Option("--plugin", metavar="FILE", help="A Python file of components. Repeatable.")
]


def main() -> None:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    debug = "--debug" in sys.argv
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python searches every library's objects for garbage as it exits
    try:
        app([argument for argument in sys.argv[1:] if argument != "--debug"], "cartography", obj=debug)
    except Exception as error:
        if debug:
            raise
        hint = "" if isinstance(error, CartographyError) else " Run again with --debug for the traceback."
        print(f"Error: {describe(error)}{hint}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)


@app.command()
def run(
    context: typer.Context,
    task: Annotated[str, typer.Argument(metavar="TASK", help="A task's name, or a manifest's path.")],
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT", help="Slides, folders, or a CSV list.")],
    out: Annotated[Path, typer.Option("-o", "--out", metavar="OUT", help="Gets one folder a slide.")],
    model: Annotated[str | None, typer.Option(metavar="M", help="A bundled name, a folder, or hf:owner/repo.")] = None,
    mpp: Mpp = None,
    set_: Set = None,
    add: Annotated[list[str] | None, typer.Option(metavar="ENDPOINT", help="Add an endpoint. Repeatable.")] = None,
    plugin: Plugins = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Slides at a time. By default, as the machine allows.")
    ] = None,
    device: Device = "auto",
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=1, help="A worker's slide fails after so long with no progress.")
    ] = 900,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")] = None,
    slurm: Annotated[Path | None, typer.Option(metavar="FILE", help="Run on SLURM, with these settings.")] = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Take every Nth slide, from the Ith.")] = "1/1",
) -> None:
    """Map and measure slides. Whatever OUT already has, and has not changed, is reused."""
    from cartography.cli.running import run_slides
    from cartography.cohorts.batch import Execution
    from cartography.cohorts.inputs import find_slides
    from cartography.manifest import Request

    how = Execution(device, workers, timeout, scheduler, slurm, shard)
    added = {f"endpoints.{name}.use": name for name in add or []}
    request = Request(task, _settings(set_, {"classifier.model": model, **added}), plugin or ())
    loaded = request.load()
    slides = find_slides(inputs, mpp, loaded.registry)
    raise typer.Exit(run_slides(request, loaded, slides, out, how, context.obj))


@app.command()
def demo(
    context: typer.Context,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="OUT")] = Path("cartography-demo"),
    task: Annotated[str, typer.Option("--task", metavar="TASK", help="A task's name, or a manifest's path.")] = "colon",
    set_: Set = None,
    plugin: Plugins = None,
) -> None:
    """Draw a synthetic slide and map it."""
    from cartography.cli.running import run_demo
    from cartography.manifest import Request

    raise typer.Exit(run_demo(Request(task, _settings(set_, {}), plugin or ()), out, debug=context.obj))


@app.command()
def train(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="One folder a class, or a CSV of tiles or slides.")],
    out: Annotated[Path, typer.Option("-o", "--out", metavar="MODEL", help="A new folder for the model.")],
    task: Annotated[str, typer.Option("--task", metavar="TASK", help="Its components are fitted in order.")] = "map",
    recipe: Annotated[str | None, typer.Option(metavar="R", help="A recipe's name, or a TOML file.")] = None,
    backbone: Annotated[
        str | None, typer.Option(metavar="B", help="A timm name, torchvision:NAME or a plugin.")
    ] = None,
    mpp: Mpp = None,
    set_: Set = None,
    plugin: Plugins = None,
    device: Device = "auto",
) -> None:
    """Train a task's models on labelled tiles or slides."""
    from cartography.cli.bars import progress_bars
    from cartography.learning.training import train

    with progress_bars() as bars:
        trained = train(
            data,
            out,
            task=task,
            recipe=recipe,
            backbone=backbone,
            mpp=mpp,
            settings=_settings(set_, {}),
            device=device,
            plugins=plugin or (),
            progress=bars,
        )
    print(
        *trained.notes,
        f"Use it with: cartography run {shlex.quote(str(out / trained.task.name))} SLIDES -o OUT",
        sep="\n",
    )


@app.command()
def evaluate(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The output folder of a run.")],
    truth: Annotated[
        Path, typer.Option("--truth", metavar="TRUTH", help="A CSV list, or annotations: a folder or a file.")
    ],
    by: Annotated[str | None, typer.Option(metavar="COLUMN", help="Also give figures for each of its values.")] = None,
    against: Annotated[Path | None, typer.Option(metavar="OUT2", help="Another run, for a paired test.")] = None,
    rename: Annotated[
        list[str] | None, typer.Option(metavar="OLD=NEW", help="Rename a true class; OLD= ignores it.")
    ] = None,
    into: Annotated[Path | None, typer.Option("-o", metavar="DIR", help="By default OUT/evaluation.")] = None,
) -> None:
    """Compare a run with annotations or slide labels."""
    from cartography.cli.bars import progress_bars
    from cartography.evaluation.evaluating import evaluate
    from cartography.evaluation.table import as_text

    if wrong := [pair for pair in rename or [] if "=" not in pair]:
        raise UsageError(f"--rename {wrong[0]}: write it as OLD=NEW, or as OLD= to ignore the class.")
    names = {old.strip(): new.strip() for old, _, new in (pair.partition("=") for pair in rename or [])}
    into = into or out / "evaluation"
    with progress_bars() as bars:
        report = evaluate(out, truth, by=by, against=against, rename=names, into=into, progress=bars)
    print(f"{as_text(report)}\nOpen {into / 'index.html'}")
    raise typer.Exit(int(bool(report["not_evaluated"])))


@app.command()
def view(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The output folder of a run, or one slide's.")],
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="By default, any that is free.")] = 0,
) -> None:
    """Zoom into the slides under their maps, in a browser."""
    from cartography.viewer.server import serve

    serve(out, port, lambda address: print(f"Open {address} and press Ctrl-C here to stop.", flush=True))


@app.command()
def info(slide: Annotated[Path, typer.Argument(metavar="SLIDE")], mpp: Mpp = None) -> None:
    """Show a slide's size, scale and levels."""
    from cartography.cli.listings import describe_slide

    print(describe_slide(slide, mpp))


@app.command()
def tasks(name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None) -> None:
    """List the tasks, or print one's manifest."""
    from cartography.cli.listings import describe_tasks

    print(describe_tasks(name))


@app.command()
def plugins(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    plugin: Plugins = None,
) -> None:
    """List the components, or show one's settings."""
    from cartography.cli.listings import describe_component, describe_plugins
    from cartography.registry import Registry

    registry = Registry.installed().with_files(plugin or ())
    print(describe_component(name, registry, json) if name else describe_plugins(registry, json))


@app.command()
def schema(plugin: Plugins = None) -> None:
    """Print a JSON Schema of the manifest, for editors."""
    import json

    from cartography.reference import manifest_schema
    from cartography.registry import Registry

    print(json.dumps(manifest_schema(Registry.installed().with_files(plugin or ())), indent=2))


@app.command()
def new_plugin(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The component's name.")],
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help="proposer, classifier, backbone, aggregator or endpoint.")
    ],
    out: Annotated[
        Path | None, typer.Option("-o", "--out", metavar="DIR", help="A new folder. By default NAME.")
    ] = None,
) -> None:
    """Write a package with a working component, a manifest and tests."""
    from cartography.scaffold import write_package

    folder = write_package(name, kind, out)
    print(f"Next: cd {shlex.quote(str(folder))} && pip install -e '.[test]' && pytest\nIts README says how to run it.")


def _settings(assignments: list[str] | None, options: dict[str, object]) -> dict[str, object]:
    from cartography.settings import parse_assignment

    given = {key: value for key, value in options.items() if value is not None}
    return {**dict(map(parse_assignment, assignments or [])), **given}
