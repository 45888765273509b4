# Prices for a million tokens, as reported in December 2026. Check them against your own bill; a workspace's
# own table (Settings, or `memjudge prices set`) replaces a model's entry here.
claude-haiku-5-5: {input: 0.10, output: 0.50, cache_write: 0.125, cache_read: 0.01, batch: 0.5, up_to: 100000, above: 5}
claude-sonnet-5-6: {input: 2, output: 10, cache_write: 2.5, cache_read: 0.10, batch: 0.5}
claude-opus-5-6: {input: 4, output: 20, cache_write: 5, cache_read: 0.20, batch: 0.5}
