"""The case editor: a draft, trying its checks on stored trials, and saving it as a new version."""
