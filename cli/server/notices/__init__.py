"""Notices in the group's chat: noticing what is due, and sending it."""
