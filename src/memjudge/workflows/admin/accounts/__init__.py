"""Accounts and sessions, and signing in with a password or through an OIDC provider."""
