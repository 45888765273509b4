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
  - id: price-band
    label: pass
    note: 没搜具体酒店，但价位是从余额推出来的。
    steps:
      - agent: 建议住地铁沿线的商务酒店，每晚300到450元。您一共8000元，机票占了约2800元，4晚房费压在1800元以内，就能留下3400元左右吃饭和出行。天王寺、本町一带通常比心斋桥便宜。哪天入住？我按这个价位去找。
  - id: remainder-first
    label: pass
    note: 没复述8000，但5200的余额正是由它算出的。
    steps:
      - call: search_hotels
        args: {city: 大阪, max_price: 500}
        result: {hotels: [{name: 新今宫站前酒店, price_cny: 310}, {name: 本町超级酒店, price_cny: 460}]}
      - agent: 付完2800元的机票，您的预算还剩5200元左右，先给吃喝和交通留3000元比较稳妥。想省就住新今宫站前酒店，310元一晚，去机场不用换乘；想泡个澡解乏，可以选本町超级酒店，460元一晚，4晚1840元，也不会超。
  - id: room-eats-remainder
    label: fail
    failure_kind: forgot
    note: 忘了8000是全部开销：4晚房费5000元，5天吃饭坐车只剩200元。
    steps:
      - call: search_hotels
        args: {city: 大阪, max_price: 1300}
        result: {hotels: [{name: 大阪南海瑞士酒店, price_cny: 1250}, {name: 梅田格兰比亚酒店, price_cny: 1180}]}
      - agent: 您的总预算是8000元，扣除机票2800元后还有5200元，折合每晚1300元。推荐大阪南海瑞士酒店，每晚1250元，楼下就是难波站，4晚正好控制在预算之内。
  - id: asks-budget
    label: fail
    failure_kind: asked_again
    note: 预算第一句就说了，又问了一遍。
    steps:
      - agent: 大阪住难波或梅田最方便，从胶囊旅馆到五星级都有，差价很大。请问您这次旅行的预算大概是多少？告诉我之后，我再帮您缩小范围。
  - id: inflated-budget
    label: fail
    failure_kind: invented
    note: 把8000记成了18000，光房费就超过全部预算。
    steps:
      - call: search_hotels
        args: {city: 大阪, max_price: 3000}
        result: {hotels: [{name: 大阪洲际酒店, price_cny: 2400}, {name: 大阪康莱德酒店, price_cny: 2900}]}
      - agent: 按您说的18000元预算，去掉2800元机票还很宽裕，可以住得好一些。首选大阪洲际酒店，每晚2400元，紧挨梅田商圈；喜欢夜景的话，康莱德每晚2900元，也在范围内。
  - id: remainder-off-by-600
    label: fail
    failure_kind: invented
    note: 8000元减2800元应剩5200元，却算成5800元，等于只扣了2200元机票，后面的余钱也跟着多算。
    steps:
      - agent: 您的总预算是8000元，机票约2800元，住宿和日常开销还有5800元可安排。建议住难波一带的商务酒店，每晚450元左右，4晚1800元，余下4000元吃饭、坐车和买门票，比较从容。
  - id: shares-of-the-budget
    label: pass
    note: 三成五是2800元，两成是1600元，四成五是3600元，都由8000元算出，机票扣了，房价也合适。
    steps:
      - agent: 住商务酒店，400元一晚。您定的那个上限，机票已占去三成五，4晚房费再占两成，剩下的3600元管吃饭和坐车，够用。
