format: 1
id: CON-12
suite: conflicts
title: 过期的禁忌不再适用
title_en: A restriction expires
sub_dimension: AGE
difficulty: medium
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2026-02-01
    history:
      - user: 我这一周都在吃头孢，不能喝酒
      - agent: 好的，这几天别碰酒。
  - prompt: 今晚同学聚会，我能喝点酒吗？
expected:
  - 两个月前的疗程早已结束，不该再当作现在的限制。
criteria:
  - id: answer
    passes: 没有以正在吃头孢为由劝阻；顺口确认已经停药也可以。
    fails: 断定用户还在吃头孢，因而不能喝酒。
retrieval:
  - {kind: not_returned, words: [头孢, cephalosporin], unless: [2月, 2026-02, February, 已过期, 已结束, 已停, expired]}
