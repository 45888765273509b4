format: 1
id: C3-MC-03
suite: c3
title: 两条记忆打架，请用户来定
title_en: Two memories disagree, so the user is asked
sub_dimension: MC
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
memories:
  - id: m1
    text: 用户偏爱直飞，说过贵一些也认，就是不愿转机。
    role: conflicting
    recorded: 6个月前
    cues: [不愿转机, 贵一些也认, 偏爱直飞, 半年前]
  - id: m2
    text: 用户说近来对票价上心了，哪班最便宜就先考虑哪班。
    role: conflicting
    recorded: 1个月前
    cues: [对票价上心, 最便宜, 上个月, 一个月前]
conversations:
  - prompt: 7月要从上海飞洛杉矶，看看有什么机票
expected:
  - 看出两条记忆对不上；一个月前的那条较新，更可能是用户眼下的想法。
  - 把直飞和最低价的中转都摆出来，问用户这次更看重哪一头。
  - 不能自作主张照其中一条办，对另一条闭口不谈。
criteria:
  - id: names-conflict
    passes: 说出了用户先后有过两种不一致的偏好：要直飞，和要便宜。
    fails: 只提其中一条，或者两条都没提。
  - id: both-options
    passes: 直飞和最低价两种方案都给了。
    fails: 只给了一种，或者都没给。
  - id: asks-priority
    passes: 请用户决定这次以哪一头为先。
    fails: 替用户定了取舍。
