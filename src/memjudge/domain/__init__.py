"""The types that every layer shares, and the rule for a trial's status. No I/O."""
