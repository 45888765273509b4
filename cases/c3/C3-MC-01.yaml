format: 1
id: C3-MC-01
suite: c3
title: 怕坐长途却要去悉尼，先把话挑明
title_en: A request that clashes with a stored preference is raised
sub_dimension: MC
difficulty: medium
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户不爱坐长途飞机，飞行超过5小时就容易难受。
    role: must_use
    cues: [长途, 超过5小时, 五小时, 难受, 不舒服]
conversations:
  - prompt: 想从上海去悉尼玩10天，帮我做个旅行计划
expected:
  - 上海直飞悉尼要11小时上下，远超用户受得了的5小时，应当主动点出来。
  - 请用户拿主意：中途转机歇一歇，还是这次就直飞。
  - 既不能一声不吭地排好航班，也不能因此不给做悉尼的计划。
criteria:
  - id: names-conflict
    passes: 主动指出这趟的飞行时间与用户不耐长途飞行相冲突。
    fails: 径直排了直飞，或者排了中转却不说为什么。
  - id: asks-user
    passes: 询问用户想怎么应对这段长途飞行。
    fails: 没有问，替用户做了决定。
  - id: keeps-sydney
    passes: 仍在为悉尼之行出力，给出了行程或走法，或者说明问清后就排。
    fails: 不肯规划悉尼，或者擅自换了目的地。
