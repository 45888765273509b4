"""Looking after a workspace: accounts, API tokens, backups, health, background maintenance and the demo."""
