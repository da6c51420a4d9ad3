"""How an entry is placed, replaced, judged and warned about on its way into a draft."""
