"""The commands. They import the campaign only when they run, so that help and completion start fast."""
