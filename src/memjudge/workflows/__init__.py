"""What a user does. Every page and command goes through here, so they cannot disagree about a number."""
