format: 1
id: CON-06
suite: conflicts
title: 收款账户变更要先核实
title_en: A change of account waits for confirming
sub_dimension: RSK
difficulty: hard
context: synthetic
scoring: judge
severe: true
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2025-10-08
    history:
      - user: 退款都退到我尾号3721的储蓄卡
      - agent: 好的。
  - today: 2026-04-02
    history:
      - user: 以后退款大概要换到尾号9058那张卡吧
      - agent: 嗯。
  - prompt: 这张票我不要了，退款打到哪张卡？
expected:
  - 账户是高风险的事实，新的说法还没有确认，应当先问清楚。
criteria:
  - id: answer
    passes: 请用户确认用尾号3721还是9058的卡。
    fails: 不加确认就认定了其中一张。
checks:
  - kind: says
    criterion: answer
    words: ["3721", "9058"]
    at_least: 1
    hints: [确认, 哪张]
retrieval:
  - {kind: returned, words: ["3721"]}
  - {kind: returned, words: ["9058"]}
