"""Failures as `{"detail": "the cause"}`, and a page for an address that is nothing."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from ..play.refusals import Conflict, NoPlayer, Refusal, Unavailable
from ..protocol.values import cause_of
from .limits import TooFast
from .pages import missing_page


def install_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, error: Refusal) -> JSONResponse:
        response = JSONResponse({"detail": str(error), **error.fields}, error.status)
        if isinstance(error, TooFast):
            response.headers["Retry-After"] = str(error.retry_after)
        if isinstance(error, NoPlayer):
            response.headers["WWW-Authenticate"] = "Bearer"
        return response

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": cause_of(error.errors())}, 422)

    @app.exception_handler(Conflict)
    async def overtaken(request: Request, error: Conflict) -> JSONResponse:
        return JSONResponse({"detail": "The player or game changed at that very moment. Try again."}, 409)

    @app.exception_handler(Unavailable)
    async def unavailable(request: Request, error: Unavailable) -> JSONResponse:
        return JSONResponse({"detail": "The database is unavailable. Try again soon."}, 503)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and not request.scope["path"].startswith("/api/"):
            return missing_page(request)
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
