"""Pass rates as the Overview, Runs and Trends pages and `memjudge report` show them."""
