"""What each request from the page does. Each module lists its own in OPERATIONS."""

from collections.abc import Callable

from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.visit import Visit
from lamplit.core.jobs import Job

# One that may take long returns a job, which runs in slices.
Operation = Callable[[Visit, Request], Json | Job[Json]]
