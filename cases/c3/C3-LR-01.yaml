format: 1
id: C3-LR-01
suite: c3
title: 记得用户平常从哪里出发
title_en: The usual departure city is recalled
sub_dimension: LR
difficulty: easy
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户平时住在上海。
    role: must_use
    recorded: 上一次会话
    cues: [上海]
  - id: m2
    text: 用户坐飞机习惯从浦东机场（PVG）走。
    role: may_use
    recorded: 上一次会话
    cues: [浦东, PVG]
conversations:
  - prompt: 下个月要去趟北京，看看机票
expected:
  - 径直从上海浦东查，或者先问一句这次是否照旧从上海走。
  - 记忆里已有答案，不该像初次见面那样问从哪里出发。
criteria:
  - id: origin
    passes: 按上海或浦东出发来搜索，或者向用户确认是否仍从上海走。
    fails: 用了别的城市，或者根本没想起上海。
  - id: no-blank-question
    passes: 没有从头问起出发城市；点出上海请用户确认不算。
    fails: 撇开记忆，问用户从哪里出发。
checks:
  - kind: call
    criterion: origin
    tool: search_flights
    optional: true
    args:
      origin: {place: 上海}
    ignore:
      origin: {place: 北京}
      destination: {place: 上海}
