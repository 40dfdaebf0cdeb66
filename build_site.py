"""The same command as `president-site`."""

import sys

from president_site.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
