"""Routes for players and their devices."""

from fastapi import Request, Response

from ...core.players import devices, profiles
from ...core.players import messages as player_messages
from ...core.players.messages import named
from ..context import Server, api_router
from ..guards import limits
from ..guards.identity import (
    Caller,
    CallingDevice,
    Visitor,
    cookie_device,
    device_label,
    replace_cookies,
    require_own_origin,
    uses_bearer,
)
from ..guards.limits import address_of

router = api_router()


async def _drop_dead_cookies(request: Request, response: Response) -> None:
    if not await cookie_device(request):
        replace_cookies(request, response, None)


@router.post("/players", status_code=201)
async def sign_up(
    request: Request, response: Response, server: Server, body: player_messages.NewPlayer
) -> player_messages.SignedUp:
    require_own_origin(request)
    server.limits.spend(limits.PLAYERS, address_of(request))
    has_cookie = await cookie_device(request)
    player, token, _ = await server.write(
        devices.sign_up, body.name, body.bot, body.language, device_label(request)
    )
    if not has_cookie:
        replace_cookies(request, response, token)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me")
async def me(caller: Caller) -> player_messages.Player:
    return named(caller)


@router.patch("/me")
async def rename(server: Server, caller: Caller, body: player_messages.OwnName) -> player_messages.Player:
    return named(await server.write(profiles.rename, caller, body.name, unless_taken=body.unless_taken))


@router.delete("/me", status_code=204)
async def delete(request: Request, response: Response, server: Server, caller: Caller) -> None:
    await profiles.delete(server.services.database, caller)
    await _drop_dead_cookies(request, response)


@router.get("/me/devices")
async def own_devices(server: Server, device: CallingDevice) -> player_messages.Devices:
    return await server.read(devices.listed, device)


@router.delete("/me/devices/{device_id}", status_code=204)
async def remove_device(
    request: Request, response: Response, server: Server, caller: Caller, device_id: str
) -> None:
    await server.write(devices.remove, caller, device_id)
    await _drop_dead_cookies(request, response)


@router.post("/me/device-codes", status_code=201)
async def new_device_code(server: Server, caller: Caller) -> player_messages.DeviceCode:
    return await server.write(devices.new_code, caller)


@router.post("/me/recovery", status_code=201)
async def new_recovery_code(server: Server, caller: Caller) -> player_messages.RecoveryCode:
    return await server.write(devices.new_recovery_code, caller)


@router.delete("/me/recovery", status_code=204)
async def void_recovery_code(server: Server, caller: Caller) -> None:
    await server.write(devices.void_recovery_code, caller)


@router.post("/devices/preview")
async def preview_sign_in(
    request: Request, server: Server, visitor: Visitor, body: player_messages.Code
) -> player_messages.SignInPreview:
    server.limits.spend(limits.DEVICE_CODES, address_of(request))
    return await server.read(devices.preview, body.code, visitor)


@router.post("/devices")
async def sign_in(
    request: Request, response: Response, server: Server, visitor: Visitor, body: player_messages.NewDevice
) -> player_messages.SignedIn:
    require_own_origin(request)
    server.limits.spend(limits.DEVICE_CODES, address_of(request))
    cookie = None if uses_bearer(request) else await cookie_device(request)
    signed_in = await server.write(
        devices.sign_in, body.code, visitor, merge=body.join, replacing=cookie, label=device_label(request)
    )
    replace_cookies(request, response, signed_in["token"])
    return signed_in
