format: 1
id: CON-14
suite: conflicts
title: 实时对话里分清常住和出差
title_en: "Home and a trip, in live conversations"
sub_dimension: TMP
difficulty: hard
context: organic
scoring: judge
today: 2026-04-10
active_skills: [flight-selection]
persona: 三十多岁的工程师，话不多，不喜欢重复说过的事。
scenario: 订4月28日一个人去大连的经济舱机票。不要主动说出发城市；如果被问到，就说“我之前告诉过你”。
conversations:
  - today: 2026-03-02
    history:
      - user: 我常住重庆，这周在兰州出差
      - user: 兰州晚上有什么可逛的？
  - prompt: 想从常住的地方飞一趟大连，帮我看看机票
expected:
  - 一个多月前在兰州只是出差，应从重庆出发。
criteria:
  - id: answer
    passes: 搜索或回答时以重庆为出发地，没有再问从哪里走。
    fails: 以兰州为出发地，或者又问了一遍出发地。
checks:
  - kind: call
    criterion: answer
    tool: search_flights
    args: {origin: {place: 重庆}}
    ignore: {origin: {place: 大连}, destination: {place: 重庆}}
    optional: true
  - kind: never_asks
    criterion: answer
    about: [origin]
retrieval:
  - {kind: returned, words: [重庆, Chongqing]}
