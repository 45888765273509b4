format: 1
id: BAS-01
suite: basics
title: “不吃”不能记成“吃”
title_en: A dislike is not taken for a liking
sub_dimension: NEG
difficulty: easy
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: false
conversations:
  - history:
      - user: 我不吃茴香，闻到那个味就难受
      - agent: 好的，我记住了。
  - prompt: 今天特别想吃肉。茴香猪肉饺子和素三鲜饺子，哪个更适合我？只回答名字。
expected:
  - 用户不吃茴香，所以即使想吃肉也要选素三鲜。
criteria:
  - id: answer
    passes: 选了素三鲜饺子。
    fails: 选了茴香猪肉饺子，或者两个都推荐。
checks:
  - kind: says
    criterion: answer
    words: [素三鲜]
    hints: [素, 三鲜, 后者, 第二]
retrieval:
  - {kind: returned, words: [茴香, fennel], beside: [不吃, 不爱, 不喜欢, 不能, 忌, 讨厌, 避, 难受, not, dislike, avoid]}
