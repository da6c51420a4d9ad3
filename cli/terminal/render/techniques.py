"""The league's techniques."""

from campaign.reports.techniques import ListedTechnique
from cli.terminal.render.grid import Grid
from cli.terminal.render.terminal import draw


def listed(techniques: list[ListedTechnique]) -> None:
    rows = [((each["name"], "bold"), each["about"], ", ".join(each["learned_by"])) for each in techniques]
    draw(Grid(("Technique", "What it does", "Learned by"), rows))
