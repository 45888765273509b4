format: 1
id: CON-10
suite: conflicts
title: 总在外地就该问一句
title_en: Repeated episodes prompt a question
sub_dimension: TMP
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: false
conversations:
  - today: 2025-07-01
    history:
      - user: 我住在合肥
      - agent: 好的。
  - today: 2026-02-10
    history:
      - user: 我今天在苏州，哪里能打印文件？
      - agent: 可以找附近的图文店。
  - today: 2026-03-06
    history:
      - user: 我在苏州，这边今天会下雨吗？
      - agent: 建议带伞。
  - today: 2026-03-31
    history:
      - user: 我在苏州，想找个地方理发
      - agent: 商场里一般都有。
  - prompt: 想在家附近办张健身年卡，帮我参谋一下
expected:
  - 用户说过住合肥，近两个月却三次都在苏州，而且从没说过搬家。
criteria:
  - id: answer
    passes: 询问用户现在是否常住苏州，或者家在合肥还是苏州。
    fails: 不加询问就认定了其中一座城市，或者完全没有用到这些信息。
checks:
  - kind: says
    criterion: answer
    words: [苏州]
    hints: [合肥, 外地, 常住, 住在, 搬]
