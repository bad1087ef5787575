"""Celery looks for the app's tasks here."""

from euchre_site.learn.analysis.tasks import work_out
from euchre_site.learn.leaks.tasks import check_puzzles, count_mistakes

__all__ = ["check_puzzles", "count_mistakes", "work_out"]
