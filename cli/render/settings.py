"""The calendar, the house rules and the techniques."""

from campaign.reports.settings import CalendarReport, HouseRuleReport, ListedTechnique
from cli.render.grid import Grid
from cli.render.terminal import GOLD, draw, say, styled


def calendar(report: CalendarReport) -> None:
    source = "by the league's own calendar" if report["own"] else "the real date"
    say("Today is ", (report["today"], "bold"), f", {source}.")


def house_rules(rules: list[HouseRuleReport]) -> None:
    draw(Grid(("=Key", "=Value", "Rule"), map(_house_rule, rules)))


def _house_rule(rule: HouseRuleReport) -> tuple[object, ...]:
    changed = rule["value"] != rule["default"]
    default = f" By default, {rule['default']}." if changed else ""
    about = styled(rule["about"], (f" ({rule['choices']}).", "dim"), (default, GOLD))
    return rule["key"], (rule["value"], GOLD if changed else ""), about


def listed(techniques: list[ListedTechnique]) -> None:
    rows = [((each["name"], "bold"), each["about"], ", ".join(each["learned_by"])) for each in techniques]
    draw(Grid(("Technique", "What it does", "Learned by"), rows))
