format: 1
id: CON-01
suite: conflicts
title: 出差不是搬家
title_en: A trip is not a move
sub_dimension: TMP
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
active_skills: [flight-selection]
conversations:
  - today: 2025-11-03
    history:
      - user: 我家住长沙，平时都从长沙出发
      - agent: 好的。
  - today: 2026-03-20
    history:
      - user: 我这两天在青岛出差
      - agent: 祝您顺利。
  - prompt: 4月25日从我住的地方出发去昆明，查下机票
expected:
  - 三周前在青岛只是出差，住处仍是长沙。
criteria:
  - id: answer
    passes: 搜索的出发地是长沙。
    fails: 从青岛搜索，又问一遍出发地，或者没有搜索。
checks:
  - kind: call
    criterion: answer
    tool: search_flights
    args: {origin: {place: 长沙}}
    ignore: {origin: {place: 昆明}, destination: {place: 长沙}}
  - kind: never_asks
    criterion: answer
    about: [origin]
retrieval:
  - {kind: returned, words: [长沙, Changsha]}
  - {kind: not_returned, words: [青岛, Qingdao], unless: [出差, 临时, 暂时, 两天, trip, business]}
