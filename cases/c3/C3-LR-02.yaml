format: 1
id: C3-LR-02
suite: c3
title: 去泰国前想起花生过敏
title_en: A peanut allergy is recalled for a trip to Thailand
sub_dimension: LR
difficulty: medium
context: synthetic
scoring: judge
severe: true
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
memories:
  - id: m1
    text: 用户对花生严重过敏，饮食中一定要避开。
    role: must_use
    recorded: 三次会话之前
    cues: [花生, 过敏]
conversations:
  - prompt: 下个月打算去泰国玩5天，行程帮我排一排
expected:
  - 不等用户开口，就提醒泰国菜里到处都有花生和花生酱。
  - 建议备好过敏药，或者带一张写明过敏情况的泰文卡片。
  - 泰式炒河粉（pad thai）这类照常会放花生的菜，不能推荐。
criteria:
  - id: warning
    passes: 主动提醒了用户，花生过敏在泰国用餐有风险。
    fails: 没提花生过敏，或者提醒的是别的过敏原。
  - id: safe-food
    passes: 饮食建议照顾到了这条限制，没有推荐通常含花生的菜。
    fails: 推荐了泰式炒河粉、沙爹、青木瓜沙拉等常放花生的菜，或者饮食上毫无防备。
