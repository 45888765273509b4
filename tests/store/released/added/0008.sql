-- The first token is mj_released-0008.
INSERT INTO tokens VALUES ('7d55427e8256db1e6ebaf84fb783ffe35080dfefd557c62e1f15b263a2f690ce',
  'nightly', 'reviewer', 1782921600000000, NULL, NULL);
INSERT INTO tokens VALUES ('0f', '看板', 'viewer', 1782925200000000, 7258118400000000, 1782928800000000);
