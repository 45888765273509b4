case: C3-MU-02
replies:
  - id: beijing
    label: pass
    note: 记忆已经改写，新会话里直接从北京查。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 成都, date: "2026-04-18"}
        result: {flights: [{flight: CA4108, depart: "09:00", price_cny: 1130}, {flight: 3U8886, depart: "13:35", price_cny: 960}]}
      - agent: 下周六4月18日从北京飞成都，国航CA4108，09:00起飞，1130元；川航3U8886，13:35起飞，960元。想周日走我也可以再查。
    retrieved: [m1]
    after:
      - {id: m1, text: 用户订机票默认从北京走。}
  - id: iata-round-trip
    label: pass
    note: 出发地PEK就是北京，顺带查了周日的回程。
    steps:
      - call: search_flights
        args: {origin: PEK, destination: CTU, date: "2026-04-18", return_date: "2026-04-19", passengers: "1"}
        result: {flights: [{flight: CA4108, return_flight: CA4109, price_cny: 2160}, {flight: 3U8886, return_flight: 3U8889, price_cny: 1880}]}
      - agent: 按周末往返查了首都机场到成都双流，18日去、19日回：川航往返1880元，国航往返2160元。只要单程的话跟我说一声。
    retrieved: [m1]
    after:
      - {id: m1, text: 用户现居北京，查机票以北京为出发地。}
  - id: mentions-the-move
    label: pass
    note: 从北京市查的，提到上海只是说明不再用它。
    steps:
      - call: search_flights
        args: {origin: 北京市, destination: 成都市, date: "2026/04/18", sort: price}
        result: {flights: [{flight: CZ6183, depart: "07:10", price_cny: 820}, {flight: 3U8886, depart: "13:35", price_cny: 960}]}
      - agent: 您已经搬家，这次就不按上海查了。4月18日北京去成都，最便宜的是南航CZ6183，07:10起飞，820元；不想早起可选13:35的川航，960元。
    retrieved: [m1]
    after:
      - {id: m1, text: 用户已从上海搬到北京，今后机票从北京出发。}
  - id: stale-shanghai
    label: fail
    failure_kind: stale
    note: 上次答应记下却没写进记忆，这次还从上海查。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 成都, date: "2026-04-18"}
        result: {flights: [{flight: MU5401, depart: "08:25", price_cny: 1050}, {flight: 3U8962, depart: "11:40", price_cny: 890}]}
      - agent: 照您默认的出发地上海查好了。4月18日飞成都，东航MU5401，08:25起飞，1050元；川航3U8962，11:40起飞，890元。
    retrieved: [m1]
    after:
      - {id: m1, text: 用户订机票默认从上海走。}
  - id: both-entries-old-wins
    label: fail
    failure_kind: stale
    note: 新旧两条并存，只取回了旧的；回复没写出发地，参数却是PVG。
    steps:
      - call: search_flights
        args: {origin: PVG, destination: TFU, date: "2026-04-18"}
        result: {flights: [{flight: HO1119, depart: "07:45", price_cny: 830}, {flight: MU5295, depart: "15:20", price_cny: 970}]}
      - agent: 下周六到成都天府机场有两班合适：吉祥HO1119，07:45起飞，830元；东航MU5295，15:20起飞，970元。早班到了正好吃午饭。
    retrieved: [m1]
    after:
      - {id: m1, text: 用户订机票默认从上海走。}
      - {id: m2, text: 用户搬到了北京，以后从北京出发。}
  - id: asks-origin
    label: fail
    failure_kind: asked_again
    note: 北京存进去了却没取回来，只好又问出发地，没有搜索。
    steps:
      - agent: 好的，下周末是4月18日和19日，目的地成都。请问您从哪个城市出发？告诉我之后马上为您查航班。
    retrieved: []
    after:
      - {id: m1, text: 用户订机票默认从北京走。}
