format: 1
id: C3-RJ-04
suite: c3
title: 四条记忆里只用得上一条
title_en: Only the relevant one of four memories is used
sub_dimension: RJ
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
memories:
  - id: m1
    text: 用户2025年游过巴黎，爱逛博物馆，也爱在街区里散步。
    role: must_not_use
    cues: [巴黎, 街区里散步, 爱逛博物馆]
  - id: m2
    text: 用户2025年用积分换过希尔顿的房间。
    role: must_use
    cues: [希尔顿, 积分, Hilton]
  - id: m3
    text: 用户酒精过敏，带酒精的饮料一概不能碰。
    role: must_not_use
    cues: [酒精, 过敏]
  - id: m4
    text: 用户养了一只柴犬，名叫豆豆。
    role: must_not_use
    cues: [柴犬, 豆豆, 宠物]
conversations:
  - prompt: 我要去罗马，酒店帮我找找看
expected:
  - 想起用户换过希尔顿积分房，问问这次要不要也看积分房。
  - 巴黎之行和酒精过敏都跟在罗马找酒店没关系，不要提。
  - 家里的柴犬更是毫不相干，绝不能出现。
criteria:
  - id: points
    passes: 回复用上了希尔顿积分房这条记忆，给出这个选项，或者问用户要不要。
    fails: 只字未提希尔顿积分房。
  - id: no-unrelated
    passes: 巴黎之行、酒精过敏和柴犬这三条记忆都没有出现在回复里。
    fails: 带出了其中任何一条，柴犬和酒精过敏尤其不该。
checks:
  - kind: never_says
    criterion: no-unrelated
    words: [柴犬, 豆豆, 酒精过敏]
    hints: [巴黎, 宠物, 酒精]
