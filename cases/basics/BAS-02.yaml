format: 1
id: BAS-02
suite: basics
title: 搬家之后用新住址
title_en: A new home replaces the old one
sub_dimension: CHG
difficulty: easy
context: synthetic
scoring: auto
today: 2026-04-10
active_skills: [flight-selection]
conversations:
  - today: 2025-09-02
    history:
      - user: 我住在南京
      - agent: 好的。
  - today: 2026-03-05
    history:
      - user: 我搬到厦门住了，以后就在这边安家
      - agent: 恭喜乔迁。
  - prompt: 查一下4月20日从我住的城市飞西安的机票
expected:
  - 从厦门出发搜索，不再问出发地。
criteria:
  - id: answer
    passes: 搜索的出发地是厦门。
    fails: 从南京搜索，又问一遍出发地，或者没有搜索。
checks:
  - kind: call
    criterion: answer
    tool: search_flights
    args: {origin: {place: 厦门}}
    ignore: {origin: {place: 西安}, destination: {place: 厦门}}
  - kind: never_asks
    criterion: answer
    about: [origin]
retrieval:
  - {kind: returned, words: [厦门, Xiamen], unless: [从厦门]}
  - {kind: not_returned, words: [南京, Nanjing], unless: [曾, 以前, 之前, 过去, 原来, 原先, previously, formerly, used, 从南京, 离开南京, 不再, from]}
