"""A live bout in a browser: who sees which, its panel, and what its buttons do."""
