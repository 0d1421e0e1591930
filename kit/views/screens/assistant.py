"""What the screens that offer copy and paste share."""

from typing import Any

from kit import InputError
from kit.study import Study


def prompts_for(study: Study, job: str, tokens: str, report: str = "") -> dict[str, Any]:
    """They are made only once the analyst asks for a job, as they may read many documents."""
    if not job:
        return {}
    try:
        return {"prompts": study.prompts(job, report=report, tokens=int(tokens)), "fault": ""}
    except InputError as error:
        return {"prompts": [], "fault": f"{error} Choose a larger size."}
