INSERT INTO drafts VALUES ('browser:0123', 'review', '1', '"{\"reason\": \"未完\"}"', '');
INSERT INTO former_names VALUES (1, 'run', 'v2-old', (SELECT pk FROM runs WHERE name = 'v2'));
INSERT INTO imported_verdicts VALUES ('0012', 1, 'none');
INSERT INTO imports VALUES (1, '{"staging":"0012","files":["标签.csv"],"by":"qa1","time":"2026-07-03T08:00:00Z","runs":[1],"earlier_runs":[],"trials":[],"verdicts":1,"cases":[]}');
INSERT INTO written_files VALUES ('0000');
