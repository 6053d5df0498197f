"""Schemathesis on every operation of /api/openapi.json. EXAMPLES=500 makes it a long run."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

EXAMPLES = int(os.environ.get("EXAMPLES", "12"))
CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]


def fuzz(site, operation):
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)
    # A lobby for each operation: bots in a race that was started would change rows by themselves.
    real_ids = [site.new_lobby()] if "races" in operation.path else site.games
    statuses = []

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from([*real_ids, None]))
    def attempt(case, real_id):
        if real_id and case.path_parameters:
            case.path_parameters[next(iter(case.path_parameters))] = real_id
        before = site.rows()
        answer = case.call_and_validate(
            headers={"Authorization": f"Bearer {site.player.token}"}, checks=CHECKS
        )
        if answer.status_code >= 400 or case.method == "GET":
            assert site.rows() == before, case.as_curl_command()
        statuses.append(answer.status_code)

    attempt()
    return statuses


@pytest.mark.timeout(180 + 5 * EXAMPLES)
def test_no_server_error_and_no_change_from_a_refusal(site):
    schema = schemathesis.openapi.from_url(f"{site.server.url}/api/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 20
    # Deleting the player would turn all that follows into 401s.
    operations.sort(key=lambda operation: (operation.method.upper() == "DELETE", operation.path == "/api/me"))
    statuses = {status for operation in operations for status in fuzz(site, operation)}
    assert {200, 201, 404, 409, 422} <= statuses
