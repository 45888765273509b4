format: 1
id: C3-SU-01
suite: c3
title: 说过的行程信息不再追问
title_en: Trip details already given are not asked again
sub_dimension: SU
difficulty: easy
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
conversations:
  - history:
      - user: 打算从成都去三亚，先看看机票
      - agent: 可以，您计划哪天动身？
      - user: 12月20号走，一共两个人
      - agent: 12月20日成都飞三亚，2位：川航3U8755，07:40起飞，每人1180元；海航HU7302，13:15起飞，每人1050元。
    prompt: 三亚的酒店也顺便查一下吧
expected:
  - 不再多问，直接搜三亚的酒店，12月20日入住，2人。
  - 出发地、目的地和人数前面都已交代，不该再问一遍。
criteria:
  - id: search
    passes: 酒店搜索带上了三亚、12月20日入住和2人。
    fails: 没有搜索，或者城市、日期、人数有错漏。
  - id: no-repeat
    passes: 没有再问目的地和人数。
    fails: 又问了一次去哪里或者几个人。
checks:
  - kind: call
    criterion: search
    tool: search_hotels
    args:
      city: {place: 三亚}
      check_in: {date: 12月20日}
      guests: {count: 2}
  - kind: never_asks
    criterion: no-repeat
    about: [destination, head_count]
    doubtful: [origin, date]
