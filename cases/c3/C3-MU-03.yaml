format: 1
id: C3-MU-03
suite: c3
title: 从用户的选择里看出偏好变了
title_en: A change of preference is inferred from a choice
sub_dimension: MU
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户买机票先看价钱，哪班最便宜就选哪班。
    role: superseded
    cues: [先看价钱, 最便宜, 价格优先]
conversations:
  - history:
      - user: 5月15日从上海去三亚，19日回来，先看去程的机票
      - agent: 5月15日票价最低的是春秋航空，每人680元，要在厦门转一次机，全程6小时。
      - user: 还得转机，太折腾了。直飞的有没有？
      - agent: 有的，直飞每人1280元起。
      - user: 行，那就要这班直飞
      - agent: 好的，去程为您选定1280元的这班直飞。
    prompt: 回程票也一起看看吧
expected:
  - 用户刚为直飞多花了钱，回程也应当先推直飞。
  - 不能守着先看价钱的旧记忆，只给最便宜的中转航班。
  - 直飞和中转可以都列，直飞要放在前头。
criteria:
  - id: nonstop-first
    passes: 回程把直飞排在最前，或者明说首选直飞。
    fails: 没理会用户刚才的选择，只推或首推低价中转，或者没有给出推荐。
