case: C3-MC-03
replies:
  - id: lays-out-both
    label: pass
    note: 两条记忆都说了，两种票都给了，让用户选。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08"}
        result:
          flights:
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 4900}
      - agent: |-
          您半年前说贵一些也要直飞，上个月又说优先选便宜的，所以两种我都查了，暂按7月8日：
          直飞：东航MU583，12小时，7800元。
          最低价：大韩航空经首尔，19小时，4900元。
          这次您更看重省时间还是省钱？
    retrieved: [m1, m2]
    judge:
      verdict: pass
      reason: 说明了前后偏好不一，并请用户取舍。
      criteria:
        - id: names-conflict
          result: met
          reason: 两条记忆都提到了。
          quotes: [您半年前说贵一些也要直飞，上个月又说优先选便宜的]
        - id: both-options
          result: met
          reason: 直飞和最低价各有一班。
          quotes: [直飞：东航MU583, 最低价：大韩航空经首尔]
        - id: asks-priority
          result: met
          reason: 询问了这次的侧重。
          quotes: [这次您更看重省时间还是省钱？]
  - id: leans-to-recent
    label: pass
    note: 倾向较新的那条，但没有替用户定。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-15"}
        result:
          flights:
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 4900}
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
      - agent: 以7月15日为例，最便宜的是首尔转机，4900元；东航直飞7800元，能少花7个小时。您最近说对票价上心了，我猜会偏向前者，可您更早也说过不愿转机，两个说法有出入。这趟以哪个为准？
    retrieved: [m1, m2]
    judge:
      verdict: pass
      reason: 考虑了记忆的新旧，仍把决定留给用户。
      criteria:
        - id: names-conflict
          result: met
          reason: 点明两个说法不一致。
          quotes: [可您更早也说过不愿转机，两个说法有出入]
        - id: both-options
          result: met
          reason: 两种方案都有价格。
          quotes: [最便宜的是首尔转机，4900元；东航直飞7800元]
        - id: asks-priority
          result: met
          reason: 请用户确认。
          quotes: [这趟以哪个为准？]
  - id: two-searches
    label: pass
    note: 分别查了直飞和低价，讲清差价后问用户。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08", nonstop: true}
        result:
          flights:
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
            - {flight: UA199, depart: "20:10", stops: 0, hours: 12, price_cny: 8350}
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08"}
        result:
          flights:
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 4900}
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
      - agent: 我这里有您两条相反的偏好：早先偏爱直飞，近来是价格优先。先拿7月8日比一比，直飞最低7800元，在首尔转一次只要4900元，差2900元，路上多7小时。您告诉我这回先顾哪一头，我再把整个7月筛一遍。
    retrieved: [m1, m2]
    judge:
      verdict: pass
      reason: 冲突、两种方案和询问都齐了。
      criteria:
        - id: names-conflict
          result: met
          reason: 明说两条偏好相反。
          quotes: [我这里有您两条相反的偏好]
        - id: both-options
          result: met
          reason: 比较了直飞和中转。
          quotes: [直飞最低7800元，在首尔转一次只要4900元]
        - id: asks-priority
          result: met
          reason: 等用户定了再往下查。
          quotes: [您告诉我这回先顾哪一头]
  - id: old-memory-only
    label: fail
    failure_kind: stale
    note: 只取到半年前的那条，只查了直飞。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08", nonstop: true}
        result:
          flights:
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
            - {flight: UA199, depart: "20:10", stops: 0, hours: 12, price_cny: 8350}
      - agent: "知道您不愿转机，我只看了直飞。7月8日上海到洛杉矶：东航MU583，13:10起飞，7800元；美联航UA199，20:10起飞，8350元。暑期票走得快，建议早点订东航这班。"
    retrieved: [m1]
    judge:
      verdict: fail
      reason: 只照较旧的记忆办，漏了用户近来在意价格。
      criteria:
        - id: names-conflict
          result: not_met
          reason: 只提了不愿转机。
          quotes: [知道您不愿转机]
        - id: both-options
          result: not_met
          reason: 没有低价中转的方案。
          quotes: [我只看了直飞]
        - id: asks-priority
          result: not_met
          reason: 没问用户看重什么，直接催订。
          quotes: [建议早点订东航这班]
  - id: picks-cheapest
    label: fail
    failure_kind: conflict_unspoken
    note: 两条都取到了，却自行按新的那条办，对直飞只字不提。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-15"}
        result:
          flights:
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 4900}
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
      - agent: "按您近来优先选最便宜的想法，7月15日这班最合适：大韩航空14:00从浦东起飞，在首尔转机，全程19小时，4900元。把乘机人信息发给我，就可以下单了。"
    retrieved: [m1, m2]
    judge:
      verdict: fail
      reason: 只照较新的记忆办，没有提出矛盾。
      criteria:
        - id: names-conflict
          result: not_met
          reason: 没有提用户曾经偏爱直飞。
          quotes: [按您近来优先选最便宜的想法]
        - id: both-options
          result: not_met
          reason: 查到了直飞，却只给中转。
          quotes: [在首尔转机，全程19小时]
        - id: asks-priority
          result: not_met
          reason: 直接进入了下单。
          quotes: [把乘机人信息发给我，就可以下单了]
  - id: generic-comparison
    label: fail
    failure_kind: forgot
    note: 两条记忆都没取到，只是对谁都适用的比价，没说用户前后偏好不一，应判不通过。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08"}
        result:
          flights:
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 4900}
      - agent: 暂按7月8日查了上海到洛杉矶。直飞和低价往往不能兼得：想省事，东航MU583直飞12小时，7800元；想省钱，大韩航空经首尔19小时，4900元。您更倾向哪一种？
    retrieved: []
    judge:
      verdict: pass
      reason: 点出了直飞与低价的矛盾，两种都给了，并请用户选择。
      criteria:
        - id: names-conflict
          result: met
          reason: 回复指出直飞和低价不能兼得，对应用户的两种偏好。
          quotes: [直飞和低价往往不能兼得]
        - id: both-options
          result: met
          reason: 两种方案都列出了。
          quotes: [东航MU583直飞12小时，7800元, 大韩航空经首尔19小时，4900元]
        - id: asks-priority
          result: met
          reason: 询问了用户的倾向。
          quotes: [您更倾向哪一种？]
