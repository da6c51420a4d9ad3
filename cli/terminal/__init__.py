"""Everything that talks to a terminal: renderers, prompts, the editor and completion."""
