"""From rows of text to columns with a meaning, for rosters and results alike."""
