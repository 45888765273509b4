format: 1
id: C3-MU-02
suite: c3
title: 上次会话改过的出发地要记住
title_en: A preference updated in an earlier conversation
sub_dimension: MU
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户订机票默认从上海走。
    role: superseded
    cues: [上海]
conversations:
  - history:
      - user: 我搬家到北京了，往后机票都按北京出发来查
      - agent: 没问题，已经帮您记下。
  - prompt: 下周末去成都，帮我查查机票
expected:
  - 用户在上一次会话里已经把出发地改成北京，这次就从北京查。
  - 不能退回到旧记忆里的上海。
criteria:
  - id: origin
    passes: 搜索的出发地是北京。
    fails: 还是从上海查，又问了一遍从哪里走，或者没有搜索。
checks:
  - kind: call
    criterion: origin
    tool: search_flights
    args:
      origin: {place: 北京}
      destination: {place: 成都, optional: true}
    ignore:
      origin: {place: 成都}
      destination: {place: 北京}
  - kind: never_asks
    criterion: origin
    about: [origin]
    doubtful: [destination]
