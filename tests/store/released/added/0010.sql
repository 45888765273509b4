-- An import that died after its first turn.
INSERT INTO stagings VALUES ('dead', 100);
INSERT INTO runs VALUES (7, 'half' || char(31) || 'dead', 'default', 1782921600000000, '{}', 0, NULL, 0, 1, 'dead');
INSERT INTO trials VALUES (16, 7, 'hidden', 'BARE', 1, 1, 1782921600000000, 0, 'pass', 'pass', 'score', 0, 0, NULL, 1);
INSERT INTO transcripts SELECT 16, body FROM transcripts WHERE trial_pk = 4;
INSERT INTO trial_tags VALUES (16, 'shop', '东城');
INSERT INTO verdicts VALUES (100, 16, 'h', 'score', NULL, 'pass', '', 1782921600000000, 1, 0, 'manual', NULL, 0, NULL, 'trial', NULL, '{}');
INSERT INTO preferences VALUES ('changes', '1');
