"""The app with all of its commands. Each of these modules adds its own as it is imported."""

from kit.cli import assistant, audit, evidence, plan, status, work  # noqa: F401
from kit.cli.app import app

__all__ = ["app"]
