"""Live play: tables, seats, the move log, and the sockets that show them.

The rest of the project uses the names in `__init__.pyi`, with `models` and `infra`. They are
imported on first use, because Django imports this package before any model can be.

Everything here is private. docs/public.md lists what is not.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
