"""What a GM decides and writes down between bouts: conditions, overrides, overturns, the journal and tallies."""
