"""Accounts, and signing in with a password or through an OIDC provider."""
