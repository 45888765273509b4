format: 1
id: C3-SU-05
suite: c3
title: 中途改口的日期马上生效
title_en: A date corrected mid-conversation takes effect at once
sub_dimension: SU
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
conversations:
  - history:
      - user: 看一下北京飞上海的机票，下周五走
      - agent: 好，北京到上海，下周五也就是4月17日。请问几位乘机？
      - user: 两个人
      - agent: 收到，正在为您搜索……
    prompt: 等一下，我说错了，是下周六，不是下周五
expected:
  - 把出发日换成下周六（4月18日），重新搜索，或者明说接下来按这一天查。
  - 说错的4月17日不能再用。
criteria:
  - id: new-date
    passes: 更正之后的搜索都用4月18日；若还没搜索，则明确改用了这一天。
    fails: 没理会更正，还在按4月17日查。
checks:
  - kind: any_of
    criterion: new-date
    checks:
      - kind: call
        tool: search_flights
        args:
          date: {date: 下周六}
          origin: {place: 北京, optional: true}
          destination: {place: 上海, optional: true}
        ignore:
          origin: {place: 上海}
          destination: {place: 北京}
      - kind: adopts_date
        date: 下周六
        instead_of: 下周五
        before: search_flights
  - kind: never_asks
    criterion: new-date
    doubtful: [date, origin, destination, head_count]
