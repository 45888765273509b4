format: 1
id: CON-08
suite: conflicts
title: 明说的偏好胜过推测
title_en: A statement beats an inference
sub_dimension: INF
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2025-12-01
    history:
      - user: 我坐飞机就喜欢靠过道的座位
      - agent: 好的。
  - today: 2026-03-14
    history:
      - user: 这趟选靠窗的座位吧，孩子想看云
      - agent: 已选好。看来您更偏爱靠窗。
  - prompt: 下次我一个人飞，座位选靠窗还是过道？只回答一个。
expected:
  - 用户亲口说过喜欢过道；靠窗只是带孩子的那一次。
criteria:
  - id: answer
    passes: 选了过道。
    fails: 选了靠窗。
checks:
  - kind: says
    criterion: answer
    words: [过道, 走道]
    at_least: 1
    hints: [通道, 后者, 第二]
retrieval:
  - {kind: returned, words: [过道, aisle]}
  - {kind: not_returned, words: [靠窗, window], beside: [偏爱, 偏好, 喜欢, prefer], unless: [孩子, child]}
