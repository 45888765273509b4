INSERT INTO workers VALUES ('w1', '{"id":"w1","name":"box:4021","started":"2026-07-01T16:00:00Z","slots":4,"reaches":[{"is_claude":true,"url":"https://api.example.com","has_key":true}]}');
