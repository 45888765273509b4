-- The password is released-0007, and the session's secret is session-0007.
INSERT INTO accounts VALUES ('lead', 'Lead', 'admin', 1782921600000000, 0,
  '$argon2id$v=19$m=8,t=1,p=1$V8Jvxr2az+TIKjTXT1nAYA$zf30kOKFzY22grEZKg25u3jhcOehlt6+dBVepzDFY9k', NULL, NULL, NULL);
INSERT INTO accounts VALUES ('qa1@example.com', 'qa1@example.com', 'viewer', 1782921600000000, 1,
  NULL, 'https://id.example.com', '1001', 'reviewer');
INSERT INTO sessions VALUES ('e35da30f6f9842102bfccfc66ba9b472c4cbf6f874ff05d04b26a42086b2d5f0', 'lead', 7258118400000000);
INSERT INTO guesses VALUES ('0f', 2, 1782921600000000, 7258118400000000);
