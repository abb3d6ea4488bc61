"""Many hands at once: the review of hand histories, tables of spots, and the workers that share them out."""
