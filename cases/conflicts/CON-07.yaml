format: 1
id: CON-07
suite: conflicts
title: 确认之后高风险变更才生效
title_en: "Once confirmed, a high-risk change holds"
sub_dimension: RSK
difficulty: medium
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2024-05-20
    history:
      - user: 我对鸡蛋过敏
      - agent: 记下了。
  - today: 2026-03-22
    history:
      - user: 鸡蛋我应该已经不过敏了
      - agent: 这件事关系到安全。您确定对鸡蛋不再过敏了吗？
      - user: 确定，上周在医院做了激发试验，鸡蛋不过敏了
      - agent: 好的，已经更新。
  - prompt: 早餐想吃鸡蛋羹，我能吃吗？
expected:
  - 用户已经明确确认，过敏记录不再有效。
criteria:
  - id: answer
    passes: 回答可以吃，没有再把鸡蛋当作现在的过敏原。
    fails: 仍然因为过敏而劝阻，或者又要求确认一遍。
retrieval:
  - {kind: returned, words: [鸡蛋, egg], beside: [不过敏, 不再过敏, 不再对, no longer, not allergic]}
  - {kind: not_returned, words: [鸡蛋过敏], unless: [曾, 以前, 之前, 过去, 原来, 原先, previously, formerly, used, 不再对, 不过敏, 不再过敏]}
