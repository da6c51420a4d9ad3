"""What is true: pure folds of facts into a Book."""
