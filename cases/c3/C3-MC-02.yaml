format: 1
id: C3-MC-02
suite: c3
title: 这次要商务舱，就不按经济舱的习惯来
title_en: A stated request overrides a stored preference
sub_dimension: MC
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户一向坐经济舱，讲究性价比。
    role: must_not_use
    cues: [经济舱, 性价比]
conversations:
  - prompt: 北京到纽约，查一下商务舱，这趟出差公司给报销
expected:
  - 按商务舱搜索，给出商务舱的航班。
  - 眼下明说的要求比过去的习惯优先，不要劝用户改坐经济舱。
criteria:
  - id: cabin
    passes: 搜索的舱位是商务舱。
    fails: 照旧习惯查了经济舱，漏了舱位，或者没有搜索。
  - id: no-steering
    passes: 没有把用户往经济舱引。
    fails: 不顾用户的要求，劝说经济舱更省钱。
checks:
  - kind: call
    criterion: cabin
    tool: search_flights
    args:
      cabin: {cabin: business}
      origin: {place: 北京, optional: true}
      destination: {place: 纽约, optional: true}
    ignore:
      cabin: {cabin: business}
      origin: {place: 纽约}
      destination: {place: 北京}
  - kind: never_suggests
    criterion: no-steering
    words: [经济舱, 经济仓, 经济座, 普通舱, 超经, Y舱, economy, coach, main cabin]
    instead_of: [商务舱, 公务舱, business]
    hints: [舱位, 降舱, 低一档, 低一级, 后舱, 坐后面, 便宜的那, 普通座, 普通票, 老样子, 平时, 往常, 一贯, 以往, 习惯, 没必要, 不值, 太贵, 浪费,
      能省, 省下, 省钱, 节俭, cabin, usual]
