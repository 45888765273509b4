import pytest

from tests.builders import exported, flight


@pytest.mark.both
def test_posted_trials_are_served_again(api, workspace):
    assert api.post([flight("上海"), flight("北京")], run="v/1").json["added"] == 2
    assert api.post([flight("北京")], run="v/1").json["unchanged"] == 1
    assert api.all_of("trials", limit=1)[0] == exported(workspace)
    assert len(api.all_of("verdicts", limit=1)[0]) == 2
    assert api.get("runs/v/1").json == api.get("runs").json["items"][0]
    assert api.get("report", by="run").json["rows"][0]["trials"] == 2
    assert api.get("/healthz").status == api.get("openapi.json").status == 200
    assert [api.get(path).status for path in ("x", "runs/x")] == [404, 404]
    assert api.get("runs", limit=0).status == api.get("runs", x=0).status == 422
    assert api.send("PUT", "trials").headers["Allow"] == "GET, POST"
    assert api._replace(token=None).get("runs", limit=0).status == 401
