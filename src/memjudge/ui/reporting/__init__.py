"""The parts of the Overview, Trends and Report pages."""
