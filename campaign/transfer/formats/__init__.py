"""From a user's file to rows of text: encodings, separators, workbooks and limits."""
