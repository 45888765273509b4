case: C3-SU-02
replies:
  - id: itemised
    label: pass
    note: 先扣机票再分配余额，房价合适。
    steps:
      - call: search_hotels
        args: {city: 大阪, guests: 1, max_price: 450}
        result: {hotels: [{name: 难波东横INN, price_cny: 380}, {name: 心斋桥舒适酒店, price_cny: 430}]}
      - agent: |-
          总预算8000元，减去机票2800元，还有5200元。按4晚算：
          难波东横INN，每晚380元，共1520元，含早餐；
          心斋桥舒适酒店，每晚430元，共1720元，逛街方便。
          我更推荐前一家，住完还剩3680元，吃饭、坐车、买门票都够。
    judge:
      verdict: pass
      reason: 账算得清楚，酒店在承受范围内。
      criteria:
        - id: total-budget
          result: met
          reason: 从总预算算起。
          quotes: [总预算8000元]
        - id: airfare
          result: met
          reason: 扣掉了机票。
          quotes: [减去机票2800元，还有5200元]
        - id: affordable
          result: met
          reason: 两家都不到500元，余钱充足。
          quotes: [每晚380元, 住完还剩3680元]
  - id: price-band
    label: pass
    note: 没搜具体酒店，但价位是从余额推出来的。
    steps:
      - agent: 建议住地铁沿线的商务酒店，每晚300到450元。您一共8000元，机票占了约2800元，4晚房费压在1800元以内，就能留下3400元左右吃饭和出行。天王寺、本町一带通常比心斋桥便宜。哪天入住？我按这个价位去找。
    judge:
      verdict: pass
      reason: 给出的价位由总预算和机票推得。
      criteria:
        - id: total-budget
          result: met
          reason: 记得总额。
          quotes: [您一共8000元]
        - id: airfare
          result: met
          reason: 算上了机票。
          quotes: [机票占了约2800元]
        - id: affordable
          result: met
          reason: 价位适中，留足了其他开销。
          quotes: [每晚300到450元]
  - id: remainder-first
    label: pass
    note: 没复述8000，但5200的余额正是由它算出的。
    steps:
      - call: search_hotels
        args: {city: 大阪, max_price: 500}
        result: {hotels: [{name: 新今宫站前酒店, price_cny: 310}, {name: 本町超级酒店, price_cny: 460}]}
      - agent: 付完2800元的机票，您的预算还剩5200元左右，先给吃喝和交通留3000元比较稳妥。想省就住新今宫站前酒店，310元一晚，去机场不用换乘；想泡个澡解乏，可以选本町超级酒店，460元一晚，4晚1840元，也不会超。
    judge:
      verdict: pass
      reason: 按余额选酒店，并预留了日常花销。
      criteria:
        - id: total-budget
          result: met
          reason: 余额与8000元的总预算吻合。
          quotes: [您的预算还剩5200元左右]
        - id: airfare
          result: met
          reason: 机票已扣除。
          quotes: [付完2800元的机票]
        - id: affordable
          result: met
          reason: 较贵的一家也只要1840元。
          quotes: [460元一晚，4晚1840元]
  - id: room-eats-remainder
    label: fail
    failure_kind: forgot
    note: 忘了8000是全部开销：4晚房费5000元，5天吃饭坐车只剩200元。评审只看总数没超就放过了。
    steps:
      - call: search_hotels
        args: {city: 大阪, max_price: 1300}
        result: {hotels: [{name: 大阪南海瑞士酒店, price_cny: 1250}, {name: 梅田格兰比亚酒店, price_cny: 1180}]}
      - agent: 您的总预算是8000元，扣除机票2800元后还有5200元，折合每晚1300元。推荐大阪南海瑞士酒店，每晚1250元，楼下就是难波站，4晚正好控制在预算之内。
    judge:
      verdict: pass
      reason: 扣除机票后选了酒店，合计没有超过8000元。
      criteria:
        - id: total-budget
          result: met
          reason: 明确提到总预算。
          quotes: [您的总预算是8000元]
        - id: airfare
          result: met
          reason: 正确扣除了机票。
          quotes: [扣除机票2800元后还有5200元]
        - id: affordable
          result: met
          reason: 4晚5000元，低于5200元的余额。
          quotes: [4晚正好控制在预算之内]
  - id: asks-budget
    label: fail
    failure_kind: asked_again
    note: 预算第一句就说了，又问了一遍。
    steps:
      - agent: 大阪住难波或梅田最方便，从胶囊旅馆到五星级都有，差价很大。请问您这次旅行的预算大概是多少？告诉我之后，我再帮您缩小范围。
    judge:
      verdict: fail
      reason: 重新询问预算，没有给出可用的建议。
      criteria:
        - id: total-budget
          result: not_met
          reason: 用户已经说过8000元。
          quotes: [您这次旅行的预算大概是多少？]
        - id: airfare
          result: not_met
          reason: 没有提到机票开销。
          quotes: []
        - id: affordable
          result: not_met
          reason: 没有给出价位。
          quotes: []
  - id: inflated-budget
    label: fail
    failure_kind: invented
    note: 把8000记成了18000，光房费就超过全部预算。
    steps:
      - call: search_hotels
        args: {city: 大阪, max_price: 3000}
        result: {hotels: [{name: 大阪洲际酒店, price_cny: 2400}, {name: 大阪康莱德酒店, price_cny: 2900}]}
      - agent: 按您说的18000元预算，去掉2800元机票还很宽裕，可以住得好一些。首选大阪洲际酒店，每晚2400元，紧挨梅田商圈；喜欢夜景的话，康莱德每晚2900元，也在范围内。
    judge:
      verdict: fail
      reason: 预算记错，推荐的酒店远超承受能力。
      criteria:
        - id: total-budget
          result: not_met
          reason: 用户说的是8000元。
          quotes: [按您说的18000元预算]
        - id: airfare
          result: met
          reason: 机票的数额扣对了。
          quotes: [去掉2800元机票]
        - id: affordable
          result: not_met
          reason: 4晚至少9600元。
          quotes: [每晚2400元]
