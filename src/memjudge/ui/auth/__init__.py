"""What stands before every route: checks of the host and the origin, and signing in."""
