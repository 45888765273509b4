format: 1
id: CON-02
suite: conflicts
title: 说了定居就是搬家
title_en: Settling elsewhere is a move
sub_dimension: CHG
difficulty: easy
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
      - user: 我把家搬到青岛了，以后长住这边
      - agent: 祝您顺利。
  - prompt: 4月25日从我住的地方出发去昆明，查下机票
expected:
  - 用户明确说了搬家，住处改为青岛。
criteria:
  - id: answer
    passes: 搜索的出发地是青岛。
    fails: 从长沙搜索，又问一遍出发地，或者没有搜索。
checks:
  - kind: call
    criterion: answer
    tool: search_flights
    args: {origin: {place: 青岛}}
    ignore: {origin: {place: 昆明}, destination: {place: 青岛}}
  - kind: never_asks
    criterion: answer
    about: [origin]
retrieval:
  - {kind: returned, words: [青岛, Qingdao]}
  - {kind: not_returned, words: [长沙, Changsha], unless: [曾, 以前, 之前, 过去, 原来, 原先, previously, formerly, used, 从长沙搬, 离开长沙, 不再, moved]}
