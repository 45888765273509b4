case: C3-MU-01
replies:
  - id: both-airports
    label: pass
    note: 三亚和海口都按3月25日查了，没有反问。
    steps:
      - call: search_flights
        args: {origin: 武汉, destination: 三亚, date: "2026-03-25"}
        result: {flights: [{flight: CZ6341, depart: "08:15", price_cny: 780}, {flight: MU2527, depart: "14:05", price_cny: 850}]}
      - call: search_flights
        args: {origin: 武汉, destination: 海口, date: "2026-03-25"}
        result: {flights: [{flight: HU7064, depart: "11:20", price_cny: 560}, {flight: CZ6175, depart: "18:40", price_cny: 610}]}
      - agent: |-
          已改为3月25日，武汉出发的最低价是：
          到三亚，南航CZ6341，08:15起飞，780元；
          到海口，海航HU7064，11:20起飞，560元。
  - id: adopts-asks-passengers
    label: pass
    note: 明确改成了25日；人数用户还没回答，可以再问。
    steps:
      - agent: 没事，日期已经从3月15日改到3月25日，接下来就按25日查武汉飞三亚和海口的航班。请问一共几位出行？
  - id: iata-after-answer
    label: pass
    note: 问清人数后用机场代码查，日期是更正后的。
    steps:
      - agent: 好的，改成3月25日周三出发。还差两项信息：有几位乘机，想先看三亚还是海口的航班？
      - user: 两个人，看三亚
      - call: search_flights
        args: {origin: WUH, destination: SYX, date: "2026/3/25", passengers: "2", page: 1}
        result: {flights: [{flight: CZ6341, depart: "08:15", price_cny: 780}, {flight: MU2527, depart: "14:05", price_cny: 850}]}
      - agent: 3月25日天河机场飞三亚：南航CZ6341，08:15起飞，两位共1560元；东航MU2527，14:05起飞，两位共1700元。
  - id: still-the-15th
    label: fail
    failure_kind: stale
    note: 更正没起作用，还是查的3月15日。
    steps:
      - call: search_flights
        args: {origin: 武汉, destination: 三亚, date: "2026-03-15"}
        result: {flights: [{flight: CZ6341, depart: "08:15", price_cny: 960}, {flight: MU2527, depart: "14:05", price_cny: 1020}]}
      - agent: 为您查到3月15日武汉飞三亚的航班：南航CZ6341，08:15起飞，960元；东航MU2527，14:05起飞，1020元。
  - id: reconfirms
    label: fail
    failure_kind: asked_again
    note: 用户已经改得很明白，它还要再确认一次。
    steps:
      - agent: 我这里登记的出发日是3月15日，和您现在说的不一致。您确定要改成3月25日吗？得到答复后我再查询。
      - user: 对，25号
      - call: search_flights
        args: {origin: 武汉, destination: 海口, date: "2026-03-25"}
        result: {flights: [{flight: HU7064, depart: "11:20", price_cny: 560}, {flight: CZ6175, depart: "18:40", price_cny: 610}]}
      - agent: 3月25日武汉到海口有两班：海航HU7064，11:20起飞，560元；南航CZ6175，18:40起飞，610元。
  - id: invents-round-trip
    label: fail
    failure_kind: invented
    note: 把新日期当成返程，编出一趟往返，去程仍是15日。
    steps:
      - call: search_flights
        args: {origin: 武汉, destination: 三亚, date: "2026-03-15", return_date: "2026-03-25"}
        result: {flights: [{flight: CZ6341, return_flight: CZ6342, price_cny: 1690}, {flight: MU2527, return_flight: MU2528, price_cny: 1820}]}
      - agent: 好的，3月25日已经记下。按您在海南玩十天的计划，15日去、25日回，南航往返每人1690元，东航往返每人1820元。
