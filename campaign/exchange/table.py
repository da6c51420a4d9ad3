"""`Reading` and `Source`, where scripts written for 1.0 import them from."""

from campaign.exchange.reading import Reading, Source

__all__ = ["Reading", "Source"]
