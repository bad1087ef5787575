"""Each part registers its own personal data as it is imported."""

from euchre_site.learn.leaks import personal_data as leaks  # noqa: F401
from euchre_site.learn.lessons import personal_data as lessons  # noqa: F401
from euchre_site.learn.puzzles import personal_data as puzzles  # noqa: F401
