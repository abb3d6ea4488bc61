"""Review hand histories: results, all-in luck, and the price of each bet."""

from runout.bulk.review.run import review

__all__ = ["review"]
