"""The two games, from an opening to a verdict. Nothing here knows of a League, a Draft or a View."""
