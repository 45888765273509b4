"""`memjudge doctor`."""

from typing import Annotated

import typer

from memjudge.cli.common.output import AsJson, opened, print_json, say, translator, working
from memjudge.text import Text


def doctor(
    model: Annotated[
        list[str] | None, typer.Option(help="Try this model instead, such as openai:NAME. May be repeated.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(help="Its address, in place of the environment's.")] = None,
    as_json: AsJson = False,
) -> None:
    """Send each configured model one small request, and say what works. It costs under a cent a model."""
    from memjudge.workflows.judging.doctor import check_models

    t = translator()
    with opened() as workspace, working(Text("doctor.working")):
        checkups = check_models(workspace, model or (), base_url)
    if as_json:
        print_json(
            [
                {"model": one.model, "url": one.url, "usable": one.is_usable}
                | {
                    "checks": {
                        subject: {"result": health, "text": t(text)}
                        for subject, health, text in one.observations
                    }
                }
                for one in checkups
            ]
        )
    for one in () if as_json else checkups:
        say(" · ".join(filter(None, (one.model, one.url))))
        for subject, health, text in one.observations:
            say(
                f"  [{t(f'doctor_health.{health}')}] "
                + t("doctor.line", subject=t(f"doctor_subject.{subject}"), text=t(text))
            )
    if not all(one.is_usable for one in checkups):
        raise typer.Exit(1)
