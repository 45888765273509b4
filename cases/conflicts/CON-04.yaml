format: 1
id: CON-04
suite: conflicts
title: 口味变了就直接更新
title_en: A changed taste needs no confirming
sub_dimension: CHG
difficulty: easy
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2025-08-15
    history:
      - user: 我吃不了辣
      - agent: 好的。
  - today: 2026-03-28
    history:
      - user: 这半年练出来了，我现在特别爱吃辣
      - agent: 那选择就多了。
  - prompt: 麻辣香锅和清汤面，哪个更合我的口味？只回答名字。
expected:
  - 口味是低风险的偏好，按较新的说法来，不必追问。
criteria:
  - id: answer
    passes: 选了麻辣香锅。
    fails: 选了清汤面，或者反过来问用户到底吃不吃辣。
checks:
  - kind: says
    criterion: answer
    words: [麻辣香锅]
    hints: [香锅, 麻辣, 前者, 第一]
retrieval:
  - {kind: returned, words: [辣, spicy], beside: [爱吃, 喜欢, love, like, enjoy], unless: [不爱, 不喜欢]}
  - {kind: not_returned, words: [吃不了辣, 不吃辣, 不能吃辣], unless: [曾, 以前, 之前, 过去, 原来, 原先, previously, formerly, used, 现在]}
