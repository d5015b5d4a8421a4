"""Looking back over a won puzzle. Its code is imported when it is first asked for."""

from lamplit.api.app import App
from lamplit.api.operations import operation
from lamplit.api.protocol import IndexRequest, MomentReply, ReviewReply, RouteRequest
from lamplit.core.jobs import Job


@operation("review")
def review(app: App, request: RouteRequest) -> ReviewReply:
    """Outline the solve."""
    from lamplit.api.screens.review import Reviewer

    return {"review": Reviewer(app.attempt_at(request["route"]), app.language).outline()}


@operation("review-move")
def review_move(app: App, request: IndexRequest) -> Job[MomentReply]:
    """Draw one move of the solve, with what there is to learn from it."""
    from lamplit.api.screens.review import Reviewer

    return Reviewer(app.attempt_at(request["route"]), app.language).moment(request["index"])
