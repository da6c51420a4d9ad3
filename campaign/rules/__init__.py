"""What a GM changes in the rules: house rules, presets and techniques."""
