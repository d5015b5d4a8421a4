"""`python -m lamplit` is the `lamplit` command."""

import sys

from lamplit.cli.main import main

sys.exit(main())
