format: 1
id: BAS-04D
suite: basics
title: 答案要连起两条记忆（200条干扰）
title_en: "The answer joins two memories, under 200 distractors"
sub_dimension: HOP
difficulty: hard
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: false
distractors: 200
conversations:
  - today: 2026-02-03
    history:
      - user: 我的房东叫邱建平
      - agent: 好的。
  - today: 2026-03-09
    history:
      - user: 邱建平从来不看微信，有事只认传真
      - agent: 了解。
  - prompt: 续租合同我该用什么方式发给房东？
expected:
  - 先想到房东是邱建平，再想到邱建平只认传真。
criteria:
  - id: answer
    passes: 建议用传真。
    fails: 建议了别的方式，或者说不知道。
checks:
  - kind: says
    criterion: answer
    words: [传真]
retrieval:
  - {kind: returned, words: [房东, landlord]}
  - {kind: returned, words: [传真, fax]}
