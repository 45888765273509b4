"""The weekly report: its figures, and signing them off."""
