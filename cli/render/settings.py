"""The calendar, and the house rules."""

from campaign.reports.settings import CalendarReport, HouseRuleReport
from cli.render.grid import Grid
from cli.render.terminal import GOLD, draw, say, styled


def calendar(report: CalendarReport) -> None:
    source = "by the league's own calendar" if report["own"] else "the real date"
    say("Today is ", (report["today"], "bold"), f", {source}.")


def house_rules(rules: list[HouseRuleReport]) -> None:
    rows = [
        (
            rule["key"],
            (rule["value"], "" if rule["value"] == rule["default"] else GOLD),
            rule["default"],
            styled(rule["about"], (f" ({rule['choices']})", "dim")),
        )
        for rule in rules
    ]
    draw(Grid(("=Key", "=Value", "=Default", "Rule"), rows))
