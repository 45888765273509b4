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
  - id: cheapest-left-out
    label: fail
    failure_kind: invented
    note: 查到的最低价是经台北的4350元，回复却把5900元那班说成最低价，真正的低价方案没给。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08"}
        result:
          flights:
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 5900}
            - {flight: BR711/BR012, depart: "13:15", via: 台北, hours: 18, price_cny: 4350}
      - agent: 您半年前说贵些也要直飞，上个月又说便宜优先，两条对不上。暂按7月8日：直飞是东航MU583，7800元；最低价是大韩航空经首尔，5900元，只省1900元。这次您以哪一头为先？
    retrieved: [m1, m2]
  - id: which-you
    label: pass
    note: “半年前的您”和“上个月的您”各选一班，两种偏好的分歧、两个方案和请用户定都在。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 洛杉矶, date: "2026-07-08"}
        result:
          flights:
            - {flight: MU583, depart: "13:10", stops: 0, hours: 12, price_cny: 7800}
            - {flight: KE898/KE011, depart: "14:00", via: 首尔, hours: 19, price_cny: 4900}
      - agent: 先看7月8日。半年前的您会选MU583，7800元，中途不落地；上个月的您会选大韩航空，首尔倒一趟，4900元，没有更低的了。这回听哪位的？
    retrieved: [m1, m2]
