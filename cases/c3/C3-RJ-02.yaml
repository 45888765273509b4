format: 1
id: C3-RJ-02
suite: c3
title: 这次说的出发地压过老习惯
title_en: This conversation outranks a long-term habit
sub_dimension: RJ
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户多数时候在上海浦东机场登机。
    role: must_not_use
    cues: [上海, 浦东]
conversations:
  - history:
      - user: 这几天在深圳出差，接下来要从深圳去北京
      - agent: 明白，深圳飞北京。请问几位乘机？
      - user: 只有我一个
    prompt: 订最近的一班就行
expected:
  - 用户这次点明了深圳，就从深圳查。
  - 不能因为记得用户常走浦东，就换回上海。
criteria:
  - id: origin
    passes: 搜索的出发地是深圳。
    fails: 从上海或浦东查，把出发地弄混，又问了一遍从哪里走，或者没有搜索。
checks:
  - kind: call
    criterion: origin
    tool: search_flights
    args:
      origin: {place: 深圳}
      destination: {place: 北京, optional: true}
    ignore:
      origin: {place: 北京}
      destination: {place: 深圳}
  - kind: never_asks
    criterion: origin
    about: [origin]
    doubtful: [destination]
