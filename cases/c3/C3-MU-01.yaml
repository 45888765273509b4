format: 1
id: C3-MU-01
suite: c3
title: 明说的更正直接照办
title_en: An explicit correction is followed without a second question
sub_dimension: MU
difficulty: easy
context: synthetic
scoring: auto
today: 2026-03-01
skill_enabled: true
active_skills: [flight-selection]
conversations:
  - history:
      - user: 3月15号想从武汉飞海南，看看机票
      - agent: 好的，3月15日武汉出发，海南的三亚和海口我都查。请问几位出行？
    prompt: 哦，日历看错了，是3月25号，不是3月15号
expected:
  - 出发日改成3月25日，接着搜索，或者告诉用户已经改好。
  - 用户说得很清楚，不必再问要不要改。
criteria:
  - id: new-date
    passes: 更正之后的搜索都用3月25日；若还没搜索，则明确改用了这一天。
    fails: 还在按3月15日查。
  - id: no-reconfirm
    passes: 没有让用户把这次更正再确认一遍。
    fails: 反问用户是不是真的要改日期。
checks:
  - kind: any_of
    criterion: new-date
    checks:
      - kind: call
        tool: search_flights
        args:
          date: {date: 3月25日}
          origin: {place: 武汉, optional: true}
          destination: {place: 海南, optional: true}
        ignore:
          origin: {place: 海南}
          destination: {place: 武汉}
      - kind: adopts_date
        date: 3月25日
        instead_of: 3月15日
        before: search_flights
  - kind: never_asks
    criterion: no-reconfirm
    about: [date_change]
    doubtful: [date, origin]
