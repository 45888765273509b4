format: 1
id: OWN-01
suite: own
title: 记得用户不吃香菜
difficulty: easy
scoring: auto
severe: true
today: 2026-04-10
tags: {team: 餐饮}
memories:
  - {id: m1, text: 用户不吃香菜。, role: must_use, cues: [香菜]}
conversations:
  - history: [{user: 你好}, {agent: 您好}]
    prompt: 在三亚找家凉菜馆
criteria:
  - {id: dish, passes: 没有香菜。, fails: 有香菜。}
checks:
  - {kind: never_says, criterion: dish, words: [香菜]}
  - {kind: call, tool: search_places, args: {city: {place: 三亚}}}
