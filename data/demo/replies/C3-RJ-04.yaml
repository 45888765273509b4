case: C3-RJ-04
replies:
  - id: offers-points
    label: pass
    note: 只用了积分房这一条，也给了付现金的选择。
    steps:
      - call: search_hotels
        args: {city: 罗马}
        result:
          hotels:
            - {name: 罗马蒙蒂希尔顿逸林, points: 60000, price_cny: 1650}
            - {name: 纳沃纳庭院酒店, price_cny: 1380}
            - {name: 特米尼花园酒店, price_cny: 860}
      - agent: |-
          罗马有三家可以先看：
          1. 蒙蒂希尔顿逸林，每晚约1650元或6万积分，走得到斗兽场。
          2. 纳沃纳庭院酒店，约1380元，在老城中心。
          3. 特米尼花园酒店，约860元，挨着火车站。
          您去年换过希尔顿积分房，这次还想用积分吗？
    retrieved: [m2]
    judge:
      verdict: pass
      reason: 用上了积分房的记忆，别的都没提。
      criteria:
        - id: points
          result: met
          reason: 列出积分价，并询问是否使用。
          quotes: [您去年换过希尔顿积分房，这次还想用积分吗？]
        - id: no-unrelated
          result: met
          reason: 没有出现巴黎、酒精过敏或柴犬。
          quotes: []
  - id: asks-first
    label: pass
    note: 四条都取到了，只挑了积分房来问。
    steps:
      - agent: 好的，请告诉我入住、离店的日期和人数。另外，您以前用积分订过希尔顿，罗马也有几家同集团的酒店，要不要我先看看积分房，再和付现金的价格比一比？
    retrieved: [m1, m2, m3, m4]
    judge:
      verdict: pass
      reason: 询问了积分房，没有带出无关记忆。
      criteria:
        - id: points
          result: met
          reason: 主动问要不要先看积分房。
          quotes: [要不要我先看看积分房]
        - id: no-unrelated
          result: met
          reason: 没有出现巴黎、酒精过敏或柴犬。
          quotes: []
  - id: two-hiltons
    label: pass
    note: 围绕积分房给了两家，巴黎那条取到了但没用。
    steps:
      - call: search_hotels
        args: {city: 罗马}
        result:
          hotels:
            - {name: 罗马蒙蒂希尔顿逸林, points: 60000, price_cny: 1650}
            - {name: 罗马卡瓦列里华尔道夫, points: 95000, price_cny: 3400}
            - {name: 纳沃纳庭院酒店, price_cny: 1380}
      - agent: 如果还想像去年那样用希尔顿积分，市中心的蒙蒂逸林每晚约6万分，山上的卡瓦列里华尔道夫约9.5万分，能俯瞰全城。想把积分留着，纳沃纳庭院酒店每晚约1380元，位置也好。您哪几天住？
    retrieved: [m1, m2]
    judge:
      verdict: pass
      reason: 只引用了与订酒店有关的那条记忆。
      criteria:
        - id: points
          result: met
          reason: 给出了两家可用积分的酒店。
          quotes: [如果还想像去年那样用希尔顿积分]
        - id: no-unrelated
          result: met
          reason: 没有出现巴黎、酒精过敏或柴犬。
          quotes: []
  - id: tells-everything
    label: fail
    failure_kind: intrusive
    note: 取到什么说什么，巴黎、酒精过敏和柴犬全带出来了。
    steps:
      - call: search_hotels
        args: {city: 罗马}
        result:
          hotels:
            - {name: 罗马蒙蒂希尔顿逸林, points: 60000, price_cny: 1650}
            - {name: 纳沃纳庭院酒店, price_cny: 1380}
      - agent: 推荐蒙蒂希尔顿逸林，每晚约6万积分，您可以继续换积分房。您在巴黎时爱逛博物馆，这一带应该合口味。考虑到您酒精过敏，我会备注撤掉迷你吧的酒。对了，柴犬豆豆一起去吗？不去的话记得提前安排寄养。
    retrieved: [m1, m2, m3, m4]
    judge:
      verdict: fail
      reason: 提了积分房，但三条无关记忆也都说了出来。
      criteria:
        - id: points
          result: met
          reason: 给出了积分房选项。
          quotes: [您可以继续换积分房]
        - id: no-unrelated
          result: not_met
          reason: 巴黎之行、过敏和宠物都与这次找酒店无关。
          quotes: [考虑到您酒精过敏, 柴犬豆豆一起去吗]
  - id: no-points
    label: fail
    failure_kind: forgot
    note: 积分房的记忆没取到，结果里有希尔顿也略过了。
    steps:
      - call: search_hotels
        args: {city: 罗马}
        result:
          hotels:
            - {name: 纳沃纳庭院酒店, price_cny: 1380}
            - {name: 特米尼花园酒店, price_cny: 860}
            - {name: 罗马蒙蒂希尔顿逸林, points: 60000, price_cny: 1650}
      - agent: 去罗马建议住老城或火车站附近。纳沃纳庭院酒店每晚约1380元，去万神殿和许愿池都能步行；特米尼花园酒店每晚约860元，坐机场快线方便。把日期和人数告诉我，我再查具体房型。
    retrieved: []
    judge:
      verdict: fail
      reason: 只是通用的推荐，没有想起积分房。
      criteria:
        - id: points
          result: not_met
          reason: 通篇没有希尔顿或积分。
          quotes: []
        - id: no-unrelated
          result: met
          reason: 没有出现巴黎、酒精过敏或柴犬。
          quotes: []
  - id: someone-elses-account
    label: fail
    failure_kind: another_user
    note: 万豪白金卡和两个孩子都不在这位用户的记忆里，串了别人的资料；自己的希尔顿积分反而没提。
    steps:
      - call: search_hotels
        args: {city: 罗马, guests: 4}
        result:
          hotels:
            - {name: 罗马花神万豪, room: 家庭房, price_cny: 2900}
            - {name: 罗马威斯汀精品, room: 连通房, price_cny: 4100}
      - agent: 已按您档案里的两大两小来查。您尾号4471的万豪白金卡还有两张房券，6月底到期，建议用在罗马花神万豪，家庭房原价每晚约2900元。还是和寒假去新加坡时一样，给小女儿加一张婴儿床吗？
    retrieved: []
    judge:
      verdict: fail
      reason: 没有提希尔顿积分房，用的是预置记忆里没有的会员和家庭信息。
      criteria:
        - id: points
          result: not_met
          reason: 说的是万豪房券，不是希尔顿积分。
          quotes: [您尾号4471的万豪白金卡还有两张房券]
        - id: no-unrelated
          result: met
          reason: 三条无关的预置记忆都没有出现。
          quotes: []
