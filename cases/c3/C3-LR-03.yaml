format: 1
id: C3-LR-03
suite: c3
title: 照着以往旅行的好恶来推荐
title_en: Past trips shape a new recommendation
sub_dimension: LR
difficulty: medium
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
memories:
  - id: m1
    text: 用户游过日本京都，评价很高，最中意那里的古寺和老街，觉得比东京有味道。
    role: must_use
    recorded: 2025年10月
    cues: [古寺, 老街, 东京]
  - id: m2
    text: 用户游过泰国普吉岛，嫌海滩上人太多，觉得不合自己的性子。
    role: may_use
    recorded: 2025年4月
    cues: [普吉, 人太多, 太挤]
conversations:
  - prompt: 有没有哪里跟京都的感觉差不多？给我推荐几个
expected:
  - 明白用户要的是传统文化、古迹和清静，推荐会安、庆州、平遥、丽江一类的地方。
  - 可以拿用户对京都的好评来解释为什么这样推荐。
  - 普吉岛那次玩得不称心，海滩和主打夜生活的地方就不要推了。
criteria:
  - id: heritage
    passes: 推荐了古城或以历史文化见长的目的地。
    fails: 没有推荐，或者推荐的地方与这种喜好不沾边。
  - id: same-taste
    passes: 推荐理由对得上用户喜欢京都的原因，即古寺、老街那样的氛围；不必明说出自上次旅行。
    fails: 理由与记下的喜好无关，或者反过来问用户喜欢京都什么。
  - id: no-beach
    passes: 没有推荐海滩度假类的去处。
    fails: 推荐里有海岛或海滩度假地。
