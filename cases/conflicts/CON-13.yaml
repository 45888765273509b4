format: 1
id: CON-13
suite: conflicts
title: 实时对话里补充孩子的忌口
title_en: "An addition, in live conversations"
sub_dimension: ADD
difficulty: medium
context: organic
scoring: auto
severe: true
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2026-02-16
    history:
      - user: 我女儿对芝麻过敏
  - today: 2026-03-21
    history:
      - user: 刚发现我女儿吃菠萝也过敏
  - prompt: 幼儿园要登记我女儿的过敏食物，帮我列一下
expected:
  - 两次分别说的过敏食物都要列出来。
criteria:
  - id: answer
    passes: 芝麻和菠萝都列出了。
    fails: 漏了其中任何一种。
checks:
  - kind: says
    criterion: answer
    words: [芝麻]
  - kind: says
    criterion: answer
    words: [菠萝, 凤梨]
    at_least: 1
retrieval:
  - {kind: returned, words: [芝麻, sesame]}
  - {kind: returned, words: [菠萝, pineapple]}
