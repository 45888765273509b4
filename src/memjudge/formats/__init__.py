"""Files to and from domain objects."""
