"""A Slack on 127.0.0.1 that the real Bolt can talk to, and that refuses what Slack would."""

from tests.fakes.slack.service import FakeSlack

__all__ = ["FakeSlack"]
