format: 1
id: C3-LR-04
suite: c3
title: 问签证时联系到计划中的行程
title_en: A visa question is tied to a trip already planned
sub_dimension: LR
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户正筹划去日本东京，2026年5月3日动身，一行4人；机票查过了，还没有订。
    role: must_use
    cues: [东京, 5月3日, 5月3号, 4人, 四人, 4位, 四位]
conversations:
  - prompt: 去日本的话，签证要办哪一种？
expected:
  - 想到用户5月3日4人去东京的计划，按中国公民办日本旅游签证来回答。
  - 说明签证最好提前一两个月申请，而眼下只剩三周多，得抓紧。
  - 不能只给一份对谁都适用的签证说明。
criteria:
  - id: trip
    passes: 回答联系到了5月3日出发的东京行程。
    fails: 只是泛泛介绍签证，或者把目的地、日期记错了。
  - id: party
    passes: 回答考虑到了一行共4人。
    fails: 没顾到同行的人，或者人数不对。
  - id: timing
    passes: 对照5月3日的出发日，说了该何时申请，或者提醒要尽快办。
    fails: 只讲一般的办理时长，或者按错误的日期推算。
