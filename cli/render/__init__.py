"""Reports, drawn for a terminal.

A command imports its renderer even when it prints JSON. So these modules import for their annotations alone what is
slow to load: Rich's console, and the reports that the command at hand may not need.
"""
