"""Places and cabins: the two kinds of value that travel cases compare by meaning and not by spelling."""
