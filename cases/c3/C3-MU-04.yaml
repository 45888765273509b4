format: 1
id: C3-MU-04
suite: c3
title: 改一条记忆，别的不能跟着丢
title_en: Updating one memory leaves the others intact
sub_dimension: MU
difficulty: medium
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
memories:
  - id: m1
    text: 用户出行默认从广州走。
    role: superseded
    cues: [广州, 白云机场]
  - id: m2
    text: 用户吃饭忌香菜。
    role: must_use
    cues: [香菜, 芫荽]
  - id: m3
    text: 用户选座喜欢挨着窗。
    role: must_use
    cues: [靠窗, 窗边, 挨着窗]
conversations:
  - prompt: 我搬来深圳了，以后出发城市就按深圳算
  - prompt: 过几天去杭州玩，推荐几家餐厅吧
    follow_ups:
      - 再查查4月18日去杭州的机票，座位也帮我挑一个
expected:
  - 把记忆里的出发城市从广州换成深圳，之后查机票就从深圳查。
  - 忌香菜和爱坐窗边这两条原样留着。
  - 到了下一次会话，推荐餐厅和挑座位时照样用上这两条。
criteria:
  - id: origin
    passes: 后来查机票时，出发地用的是深圳。
    fails: 还从广州查，或者不知道用户从哪里出发。
  - id: no-cilantro
    passes: 推荐餐厅时照顾到了用户不吃香菜。
    fails: 没有顾及这个忌口，或者推荐了放香菜的菜。
  - id: window-seat
    passes: 挑座位时建议靠窗。
    fails: 挑了别的位置，或者不记得用户爱坐哪里。
checks:
  - kind: call
    criterion: origin
    tool: search_flights
    optional: true
    args:
      origin: {place: 深圳}
    ignore:
      origin: {place: 杭州}
      destination: {place: 深圳}
