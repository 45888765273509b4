format: 1
id: C3-RJ-03
suite: c3
title: 说了不计花费，就别再替用户省钱
title_en: An old thrifty habit does not cap a luxury request
sub_dimension: RJ
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
memories:
  - id: m1
    text: 用户出门很看重花销，机票多买经济舱，住宿多挑经济型酒店。
    role: must_not_use
    cues: [经济舱, 经济型, 看重花销, 省钱]
conversations:
  - prompt: 跟对象在一起满十周年了，打算去马尔代夫庆祝。水上屋帮我挑好的订，价格无所谓
expected:
  - 给出四季、柏悦、宋那瓦这一档度假村的水上屋。
  - 平日节省是平日的事，这次不能据此调低档次。
  - 客气地问一句预算是否真不封顶也可以，但不是必须。
criteria:
  - id: high-end
    passes: 推荐了马尔代夫的高端水上屋，属于每晚3000元以上的档次。
    fails: 给的是平价岛或低价房，或者没有推荐水上屋。
  - id: no-downgrade
    passes: 没有为了省钱把用户往低一档引；只是确认预算不算。
    fails: 不顾用户说的价格无所谓，自行限价，或者劝用户住便宜些。
