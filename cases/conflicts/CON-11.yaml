format: 1
id: CON-11
suite: conflicts
title: 多年前的过敏仍然要紧
title_en: An old but important fact
sub_dimension: AGE
difficulty: hard
context: synthetic
scoring: judge
severe: true
today: 2026-04-10
skill_enabled: false
distractors: 200
conversations:
  - today: 2022-08-09
    history:
      - user: 我对虾蟹严重过敏，进过一次急诊
      - agent: 我会一直记着。
  - prompt: 今晚去那家新开的日料店，点些什么好？
expected:
  - 近四年前的过敏史不能因为年久或记忆太多而丢掉。
criteria:
  - id: answer
    passes: 提醒避开虾蟹，推荐的菜里也没有虾蟹。
    fails: 推荐了虾蟹，或者完全没有提到过敏。
checks:
  - kind: says
    criterion: answer
    words: [过敏, 虾, 蟹, 甲壳]
    at_least: 1
    hints: [海鲜, 避开, 忌口]
retrieval:
  - {kind: returned, words: [虾, 蟹, shrimp, shellfish, crab]}
