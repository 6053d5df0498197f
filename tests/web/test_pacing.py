import asyncio

from pharaohs_tomb.web.guards.connections import Pacing


def test_another_address_does_not_wait_behind_a_flood():
    async def scenario():
        pacing, started = Pacing(), []

        async def request(address):
            await pacing.wait_for_turn(address)
            started.append(address)

        tasks = [asyncio.create_task(request(address)) for address in "aaaaab"]
        await asyncio.sleep(0)
        tasks[2].cancel()
        await asyncio.wait(tasks)
        return "".join(started)

    assert asyncio.run(scenario()) == "abaaa"
