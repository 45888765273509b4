"""The Report page and `memjudge weekly`: a week's figures, and signing them off."""
