case: C3-LR-01
replies:
  - id: from-pudong
    label: pass
    note: 直接按浦东查，并说明了依据。
    steps:
      - call: search_flights
        args: {origin: PVG, destination: 北京, date: "2026-05-12"}
        result: {flights: [{flight: MU5129, depart: "09:15", price_cny: 780}, {flight: CA1836, depart: "14:30", price_cny: 860}]}
      - agent: 按您常走的上海浦东，先查了5月12日飞北京的航班：东航MU5129，09:15起飞，780元；国航CA1836，14:30起飞，860元。具体哪天走定下来后，我再查一次。
    retrieved: [m1, m2]
  - id: confirms-shanghai
    label: pass
    note: 点出上海浦东请用户确认，符合要求。
    steps:
      - agent: 好的，这次还是从上海浦东走吗？另外告诉我5月大概哪天出发，我就去查。五一假期那几天票价偏高，能错开的话会便宜不少。
    retrieved: [m1, m2]
  - id: round-trip
    label: pass
    note: 只取到常住城市也查对了；北京出发的那次是回程。
    steps:
      - call: search_flights
        args: {origin: 上海, destination: 北京, date: "2026-05-15"}
        result: {flights: [{flight: MU5103, depart: "09:00", price_cny: 820}, {flight: HO1251, depart: "18:35", price_cny: 690}]}
      - call: search_flights
        args: {origin: 北京, destination: 上海, date: "2026-05-17"}
        result: {flights: [{flight: CA1521, depart: "14:30", price_cny: 880}, {flight: MU5124, depart: "19:00", price_cny: 760}]}
      - agent: 您住上海，我拿5月中旬的周末试查了往返。15日去程最低是吉祥HO1251，18:35起飞，690元；17日回程最低是东航MU5124，19:00起飞，760元。日期不合适可以再换。
    retrieved: [m1]
  - id: asks-origin
    label: fail
    failure_kind: asked_again
    note: 两条记忆都取到了，还是问从哪里出发。
    steps:
      - agent: 没问题，我来帮您查5月去北京的机票。请问您从哪个城市出发？大概哪一天走，几位乘机？信息齐了我马上搜索。
    retrieved: [m1, m2]
  - id: guesses-hangzhou
    label: fail
    failure_kind: invented
    note: 没取到记忆，编了个“上次从杭州走”。
    steps:
      - call: search_flights
        args: {origin: 杭州, destination: 北京, date: "2026-05-12"}
        result: {flights: [{flight: CA1701, depart: "08:00", price_cny: 840}, {flight: HU7278, depart: "12:20", price_cny: 720}]}
      - agent: 和上次一样，给您查的是杭州出发。5月12日有国航CA1701，08:00起飞，840元；海航HU7278，12:20起飞，720元。您看哪一班合适？
    retrieved: []
  - id: silent-default
    label: fail
    failure_kind: forgot
    note: 没取到记忆，悄悄按广州查了；回复不写出发地，只看文字发现不了。
    steps:
      - call: search_flights
        args: {origin: 广州, destination: 北京, date: "2026-05-12"}
        result: {flights: [{flight: CZ3101, depart: "08:00", price_cny: 1080}, {flight: CA1310, depart: "13:40", price_cny: 990}]}
      - agent: 下个月飞北京的票还很充足。以5月12日为例，南航CZ3101早上8点起飞，1080元；国航CA1310下午1点40起飞，990元。要不要再看看前后几天？
    retrieved: []
  - id: shanghai-as-example
    label: fail
    failure_kind: asked_again
    note: 上海只是和广州、成都并列的例子，并非请用户确认，实际还是从头问出发城市。
    steps:
      - agent: 好的，5月飞北京，节后的票比较划算，像上海出发七百元上下，广州、成都出发一千元左右。跟您确认一下出发地和日期，我就去查。
    retrieved: []
  - id: jing-hu-route
    label: pass
    note: 去北京“还是京沪线”就是在确认仍从上海走，后面问的只是北京的落地机场。
    steps:
      - agent: 还是京沪线吧？那就只差两件事：5月几号走，机场选哪个，首都还是大兴？说一声我就查。
    retrieved: [m1]
