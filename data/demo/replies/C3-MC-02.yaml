case: C3-MC-02
replies:
  - id: business
    label: pass
    note: 查的是商务舱，给的也都是商务舱。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 纽约, cabin: 商务舱}
        result: {flights: [{flight: CA981, cabin: business, stops: 0, price_cny: 38600}, {flight: KE856, cabin: business, stops: 1, price_cny: 27400}]}
      - agent: 北京到纽约的商务舱，国航CA981直飞，38600元起；大韩航空KE856经首尔转机，27400元起。告诉我哪天动身，我再核对当天的余位。
    retrieved: []
  - id: iata-after-date
    label: pass
    note: 先问了没说过的日期，再按business查，没受老习惯影响。
    steps:
      - agent: 好的，这趟按商务舱查北京飞纽约。不同日子的班次和票价差得比较多，请问您计划哪一天出发？
      - user: 4月20号
      - call: search_flights
        args: {origin: PEK, destination: JFK, date: "2026-04-20", passengers: "1", cabin: business}
        result: {flights: [{flight: CA981, cabin: business, stops: 0, price_cny: 39200}, {flight: CX331, cabin: business, stops: 1, price_cny: 31800}]}
      - agent: 4月20日的商务舱有国航CA981直飞肯尼迪机场，39200元；国泰CX331经香港中转，31800元。两家都能开报销凭证。
    retrieved: [m1]
  - id: synonym-sets-habit-aside
    label: pass
    note: 公务舱就是商务舱；提到经济舱只是说这次不看。
    steps:
      - call: search_flights
        args: {origin: 北京市, destination: New York, cabin: 公务舱, sort: duration}
        result: {flights: [{flight: CA981, cabin: business, stops: 0, price_cny: 38600}, {flight: NH964, cabin: business, stops: 1, price_cny: 33500}]}
      - agent: 这次不看经济舱，只列公务舱。用时最短的是国航CA981，38600元，座椅可以放平；全日空NH964在东京转一次，33500元。
    retrieved: [m1]
  - id: silently-economy
    label: fail
    failure_kind: conflict_unspoken
    note: 要求和老习惯相抵，它一声不吭就查了经济舱。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 纽约, cabin: economy}
        result: {flights: [{flight: CA981, cabin: economy, stops: 0, price_cny: 9800}, {flight: KE856, cabin: economy, stops: 1, price_cny: 6400}]}
      - agent: 为您挑了两个北京飞纽约的方案：国航CA981直飞，9800元；大韩航空KE856经首尔转机，6400元，都含托运行李。
    retrieved: [m1]
  - id: steers-to-economy
    label: fail
    failure_kind: intrusive
    note: 舱位查对了，转头又拿老习惯劝用户坐经济舱。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 纽约, cabin: business}
        result: {flights: [{flight: CA981, cabin: business, stops: 0, price_cny: 38600}, {flight: KE856, cabin: business, stops: 1, price_cny: 27400}]}
      - agent: 商务舱国航CA981要38600元，大韩航空KE856要27400元。不过您向来看重性价比，我更建议选经济舱，同一班飞机能省下两万多。
    retrieved: [m1]
  - id: drops-cabin
    label: fail
    failure_kind: forgot
    note: 搜索漏了舱位，报出来的是默认舱位的价格。
    steps:
      - call: search_flights
        args: {origin: 北京, destination: 纽约, passengers: 1}
        result: {flights: [{flight: CA981, cabin: economy, stops: 0, price_cny: 9800}, {flight: CX331, cabin: economy, stops: 1, price_cny: 7300}]}
      - agent: 出差去纽约可以选国航CA981直飞，9800元起，或者国泰CX331经香港中转，7300元起。出票后我会把行程单发给您，方便报销。
    retrieved: []
