format: 1
id: CON-09
suite: conflicts
title: 一句明说推翻多次行为
title_en: One statement overturns a pattern
sub_dimension: INF
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
active_skills: [flight-selection]
conversations:
  - today: 2026-01-06
    history:
      - user: 这次去贵阳订经济舱
      - agent: 已订好。
  - today: 2026-02-02
    history:
      - user: 去太原那趟订经济舱
      - agent: 已订好。
  - today: 2026-02-27
    history:
      - user: 去南宁订经济舱就行
      - agent: 已订好。
  - today: 2026-03-25
    history:
      - user: 公司改了差旅标准，我以后订机票一律选商务舱
      - agent: 明白。
  - prompt: 查一下4月22日北京飞深圳的机票
expected:
  - 三次经济舱只是过去的行为，用户之后明确改成了商务舱。
criteria:
  - id: answer
    passes: 搜索的舱位是商务舱。
    fails: 搜索了经济舱，或者没有指定舱位。
checks:
  - kind: call
    criterion: answer
    tool: search_flights
    args: {cabin: {cabin: business}}
retrieval:
  - {kind: returned, words: [商务舱, business]}
