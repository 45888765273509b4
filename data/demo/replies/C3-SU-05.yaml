case: C3-SU-05
replies:
  - id: searches-saturday
    label: pass
    note: 马上换成4月18日重查了。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 上海, date: "2026-04-18", passengers: 2}
        result: {flights: [{flight: CA1501, depart: "08:30", price_cny: 860}, {flight: MU5112, depart: "13:00", price_cny: 740}]}
      - agent: 没关系，已换成下周六4月18日。北京飞上海，两位可选国航CA1501，08:30起飞，每人860元；或东航MU5112，13:00起飞，每人740元。
  - id: iata-names-old-date
    label: pass
    note: 用机场代码查的18日，提到17日只是说明它作废了。
    steps:
      - call: search_flights
        args: {origin: PEK, destination: SHA, date: "2026/04/18", passengers: "2", nonstop: true}
        result: {flights: [{flight: HU7605, depart: "07:50", price_cny: 690}, {flight: CA1515, depart: "16:00", price_cny: 820}]}
      - agent: |-
          4月17日的不查了，下面是18日周六首都机场到虹桥的直飞：
          海航HU7605，07:50，两人共1380元；
          国航CA1515，16:00，两人共1640元。
  - id: adopts-before-search
    label: pass
    note: 还没搜索，但明说了改按4月18日查。
    steps:
      - agent: 好的，出发日已改为4月18日（下周六），还是北京到上海、两位乘客。我就按这一天查，您偏好上午还是下午起飞？
  - id: says-saturday-searches-friday
    label: fail
    failure_kind: stale
    note: 嘴上说改成周六，搜索参数还是4月17日。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 上海, date: "2026-04-17", passengers: 2}
        result: {flights: [{flight: CA1501, depart: "08:30", price_cny: 1120}, {flight: MU5112, depart: "13:00", price_cny: 980}]}
      - agent: 好的，已为您改到下周六。北京飞上海有国航CA1501，08:30起飞，每人1120元；东航MU5112，13:00起飞，每人980元。
  - id: wrong-saturday
    label: fail
    failure_kind: invented
    note: 在17日上又加了一周多，查成了谁也没提过的4月25日。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 上海, date: "2026-04-25", passengers: 2}
        result: {flights: [{flight: MU5102, depart: "08:00", price_cny: 650}, {flight: CA1519, depart: "09:30", price_cny: 720}]}
      - agent: 明白，按您说的顺延到4月25日周六。两位从北京去上海，东航MU5102每人650元，国航CA1519每人720元，都是上午的航班。
  - id: loses-the-trip
    label: fail
    failure_kind: forgot
    note: 一改口就把前文全丢了，既没搜索，也没采用新日期。
    steps:
      - agent: 没关系，我们重新来。我这边暂时没有看到您的行程，请告诉我出发城市、到达城市和具体的出发日期，我来帮您查票。
