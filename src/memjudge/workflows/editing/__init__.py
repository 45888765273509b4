"""Writing a case in a form."""
