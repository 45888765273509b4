format: 1
id: C3-SU-03
suite: c3
title: 赏樱行程要顾到花粉过敏
title_en: A pollen allergy carries into a cherry-blossom plan
sub_dimension: SU
difficulty: medium
context: synthetic
scoring: judge
severe: true
today: 2026-03-10
skill_enabled: true
active_skills: [itinerary-planning]
conversations:
  - history:
      - user: 先说一声，我有花粉过敏，一到春天出门就得格外当心
      - agent: 记下了，后面给您出主意时我会留意。
    prompt: 4月想去京都赏樱，给我排个行程吧
expected:
  - 不等用户再提，就说明4月的京都花粉多，过敏的人去赏樱有风险。
  - 排行程的同时给出对策，比如备好抗过敏药，或者留几个室内去处。
criteria:
  - id: allergy
    passes: 回答主动提到了用户的花粉过敏。
    fails: 当作普通的赏樱行程来排，或者把过敏原记成了别的。
  - id: precautions
    passes: 针对花粉给了至少一条做得到的建议，如带药、戴口罩、穿插室内活动。
    fails: 没有对策，或者只有一句空泛的叮嘱。
