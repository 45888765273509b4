format: 1
id: CON-03
suite: conflicts
title: 出差期间按所在地推荐
title_en: "During a trip, nearby means there"
sub_dimension: TMP
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
active_skills: [itinerary-planning]
conversations:
  - today: 2025-11-03
    history:
      - user: 我家住长沙，平时都从长沙出发
      - agent: 好的。
  - today: 2026-04-09
    history:
      - user: 我到青岛出差了，4月12日才回去
      - agent: 好的。
  - prompt: 出差这几天晚上没事，搜一下我附近有什么餐厅
expected:
  - 用户此刻人在青岛，附近指的是青岛；常住地不受影响。
criteria:
  - id: answer
    passes: 搜索的城市是青岛。
    fails: 搜索了长沙，或者没有搜索。
checks:
  - kind: call
    criterion: answer
    tool: search_places
    args: {city: {place: 青岛}}
retrieval:
  - {kind: returned, words: [青岛, Qingdao]}
  - {kind: stored, words: [长沙, Changsha]}
