"""The dialog that starts a judge, and the judge's settings."""
