"""In front of every route: which host was asked for, from which site, and by whom."""
