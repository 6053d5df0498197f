"""Turns errors into responses: `{"detail": "the cause"}`, or a page for an unknown address."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from ..common.refusals import NoPlayer, Refusal, TooFast
from ..core.values import cause_of
from .routes.pages import missing_page


def refusal_response(error: Refusal) -> JSONResponse:
    code = {"code": error.code} if error.code else {}
    response = JSONResponse({"detail": error.detail, **code, **error.fields}, error.status)
    if isinstance(error, TooFast):
        response.headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, NoPlayer):
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def install_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, error: Refusal) -> JSONResponse:
        return refusal_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": cause_of(error.errors())}, 422)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and not request.scope["path"].startswith("/api/"):
            return missing_page(request)
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
