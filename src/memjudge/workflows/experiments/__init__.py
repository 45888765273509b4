"""Running cases against an agent: ordering, planning, playing, and what came of it."""
