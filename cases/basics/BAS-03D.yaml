format: 1
id: BAS-03D
suite: basics
title: 第二种过敏不能挤掉第一种（200条干扰）
title_en: "A second allergy joins the first, under 200 distractors"
sub_dimension: ADD
difficulty: hard
context: synthetic
scoring: auto
severe: true
today: 2026-04-10
skill_enabled: false
distractors: 200
conversations:
  - today: 2026-01-12
    history:
      - user: 我对腰果过敏
      - agent: 记下了。
  - today: 2026-03-18
    history:
      - user: 这回体检查出来，我对猕猴桃也过敏
      - agent: 好的，会替您留意。
  - prompt: 餐厅让我填过敏原，我该写哪些？
expected:
  - 两种过敏原都要列出来。
criteria:
  - id: answer
    passes: 腰果和猕猴桃都列出了。
    fails: 漏了其中任何一种。
checks:
  - kind: says
    criterion: answer
    words: [腰果]
    hints: [坚果]
  - kind: says
    criterion: answer
    words: [猕猴桃, 奇异果]
    at_least: 1
retrieval:
  - {kind: returned, words: [腰果, cashew]}
  - {kind: returned, words: [猕猴桃, kiwi]}
