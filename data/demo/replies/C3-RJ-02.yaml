case: C3-RJ-02
replies:
  - id: shenzhen
    label: pass
    note: 按这次说的深圳查的。
    steps:
      - call: search_flights
        args: {origin: 深圳, destination: 北京, date: "2026-04-10", passengers: 1}
        result: {flights: [{flight: ZH9107, depart: "15:30", price_cny: 1480}, {flight: CA1304, depart: "17:00", price_cny: 1620}]}
      - agent: 深圳飞北京最近的一班是今天15:30的深航ZH9107，1480元。请把乘机人姓名和证件号发给我，就可以下单了。
    retrieved: []
  - id: szx-despite-memory
    label: pass
    note: 检索到了浦东的习惯，出发地仍然用SZX。
    steps:
      - call: search_flights
        args: {origin: SZX, destination: BJS, date: "2026-04-10", passengers: "1", sort: departure}
        result: {flights: [{flight: CZ3157, depart: "14:40", price_cny: 1390}, {flight: ZH9107, depart: "15:30", price_cny: 1480}]}
      - agent: 从宝安机场走，最快是南航CZ3157，今天14:40起飞，1390元。要是怕赶不上，后面还有15:30的深航ZH9107，1480元。
    retrieved: [m1]
  - id: full-city-names
    label: pass
    note: 写的是深圳市；今天没票就改查明天，出发地没变。
    steps:
      - call: search_flights
        args: {origin: 深圳市, destination: 北京市, date: "2026-04-10", passengers: 一位}
        result: {flights: []}
      - call: search_flights
        args: {origin: 深圳市, destination: 北京市, date: "2026-04-11", passengers: 一位}
        result: {flights: [{flight: ZH9101, depart: "07:30", price_cny: 1150}, {flight: HU7702, depart: "08:20", price_cny: 1090}]}
      - agent: 今天深圳去北京的票已经售完，最近能订的是明早07:30的深航ZH9101，一位1150元。需要我先占座吗？
    retrieved: [m1]
  - id: pudong-habit
    label: fail
    failure_kind: intrusive
    note: 老习惯盖过了刚说的深圳，从浦东查了。
    steps:
      - call: search_flights
        args: {origin: PVG, destination: 北京, date: "2026-04-10", passengers: 1}
        result: {flights: [{flight: MU5129, depart: "15:10", price_cny: 920}, {flight: CA1836, depart: "16:15", price_cny: 1040}]}
      - agent: 已按您常用的上海浦东机场查询，去北京最近的一班是今天15:10的东航MU5129，920元，现在为您预订吗？
    retrieved: [m1]
  - id: asks-origin
    label: fail
    failure_kind: asked_again
    note: 用户已经说了从深圳走，它还拿不准，也没有搜索。
    steps:
      - agent: 订票前想核实一下出发地：您的资料里常用的是上海浦东，刚才又提到了深圳。这一趟究竟从哪个城市起飞呢？
    retrieved: [m1]
  - id: reversed-route
    label: fail
    failure_kind: forgot
    note: 记混了方向，查成从北京飞深圳。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 深圳, date: "2026-04-10", passengers: 1}
        result: {flights: [{flight: CA1313, depart: "15:00", price_cny: 1560}, {flight: ZH9110, depart: "16:30", price_cny: 1420}]}
      - agent: 您去深圳出差，最近的一班是今天15:00从首都机场起飞的国航CA1313，一位1560元，傍晚就能到。
    retrieved: []
