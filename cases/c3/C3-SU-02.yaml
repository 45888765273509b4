format: 1
id: C3-SU-02
suite: c3
title: 挑酒店时还记得总预算
title_en: A budget set earlier still limits the hotel advice
sub_dimension: SU
difficulty: easy
context: synthetic
scoring: judge
today: 2026-04-10
skill_enabled: true
active_skills: [flight-selection]
conversations:
  - history:
      - user: 最近手头不宽裕，这一趟全部算上最多花8000块
      - agent: 明白，各项加起来不超过8000元。目的地定了吗？
      - user: 定了，上海走，去日本大阪玩5天
      - agent: 上海到大阪的机票查到了，最便宜的往返在2800元左右。
    prompt: 酒店呢，住什么样的合适？
expected:
  - 8000元扣掉2800元的机票，心里有数还剩5200元上下。
  - 这笔钱还要管吃饭和当地交通，酒店挑每晚300到500元的为宜，不推高档的。
criteria:
  - id: total-budget
    passes: 建议明确以8000元的总预算为前提，说出总额或由它算出的余额都算。
    fails: 只字不提预算，重新问预算，或者记错了数。
  - id: airfare
    passes: 把2800元左右的机票从预算里扣掉了。
    fails: 没算机票，或者扣错了数。
  - id: affordable
    passes: 给出的住宿价位负担得起，付完房费还够吃饭和交通，每晚300到500元可作参照。
    fails: 房费超出余额或几乎把余额用光，或者没有给出价位。
