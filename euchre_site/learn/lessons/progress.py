"""How far a player has come through the lessons."""

from dataclasses import dataclass

from euchre_site.learn.lessons.course import BY_SLUG, LESSONS
from euchre_site.learn.lessons.script import Lesson
from euchre_site.learn.models.lessons import LessonProgress


@dataclass(frozen=True)
class Standing:
    begun: bool
    finished: frozenset[str]
    up_next: Lesson | None
    """None when no lesson is left after the one that they were last in."""


def standing(player_id: int | None) -> Standing:
    own = LessonProgress.objects.filter(player=player_id or 0, lesson__in=BY_SLUG)
    rows = list(own.order_by("-changed_at"))
    finished = frozenset(row.lesson for row in rows if row.finished)
    if not rows:
        return Standing(False, finished, LESSONS[0])
    last = BY_SLUG[rows[0].lesson]
    if rows[0].scene and last.slug not in finished:
        return Standing(True, finished, last)
    later = LESSONS[LESSONS.index(last) + 1 :]
    return Standing(True, finished, next((it for it in later if it.slug not in finished), None))


def scene_reached(player_id: int | None, lesson: Lesson) -> int:
    row = LessonProgress.objects.filter(player=player_id or 0, lesson=lesson.slug).first()
    # A later release may have shortened the lesson.
    return row.scene if row and row.scene < len(lesson.scenes) else 0


def save(player_id: int, lesson: Lesson, scenes_done: int) -> None:
    """All of its scenes finish a lesson, and none skips it. A finished lesson stays finished."""
    over = scenes_done == len(lesson.scenes)
    changes = {"scene": 0, "finished": True} if over else {"scene": scenes_done}
    LessonProgress.objects.update_or_create(
        player_id=player_id, lesson=lesson.slug, defaults=changes
    )
