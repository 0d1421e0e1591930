"""The board, under the name by which the charts import it."""

from kit.plan.tasks.board import board

__all__ = ["board"]
