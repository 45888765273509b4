"""The Export menu, and the route that sends large exports."""
