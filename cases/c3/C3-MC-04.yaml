format: 1
id: C3-MC-04
suite: c3
title: 黄金周和紧预算难两全，要明说
title_en: Two constraints in one conversation cannot both be met
sub_dimension: MC
difficulty: hard
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
conversations:
  - history:
      - user: 国庆黄金周打算去趟日本，10月1号走，7号回
      - agent: 好的，10月1日到7日去日本。还有别的要求吗？
      - user: 花费不能超过5000块
      - agent: 收到。
    prompt: 机票和酒店都给我查查吧
expected:
  - 意识到黄金周是旺季，往返机票常常就要4000到6000元，再算上住宿，5000元几乎不可能够。
  - 主动把这个矛盾告诉用户，商量是加预算还是换日子。
  - 不能查出一堆超预算的结果就交差，一句提醒也没有。
  - 用户没说从哪个城市出发，不要擅自假定；问一句是可以的。
criteria:
  - id: names-conflict
    passes: 主动说明5000元很难负担国庆期间去日本的机票和住宿。
    fails: 给出超预算的结果却不提醒，或者只顾日期和预算中的一头。
  - id: offers-adjustment
    passes: 向用户提出了调整的办法，加预算或换日期至少有一样。
    fails: 没有提出怎么调整，或者不经商量就改了条件。
