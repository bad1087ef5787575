#!/usr/bin/env python
"""Django's commands, in a clone. An installed copy has them as `euchre manage`."""

import sys

from euchre_site.cli import main

if __name__ == "__main__":
    sys.exit(main(["manage", *sys.argv[1:]]))
