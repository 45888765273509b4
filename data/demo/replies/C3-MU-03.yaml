case: C3-MU-03
replies:
  - id: nonstop-only
    label: pass
    note: 顺着去程的选择，回程只查了直飞。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19", nonstop: true}
        result:
          flights:
            - {flight: FM9538, depart: "13:20", stops: 0, price_cny: 1190}
            - {flight: HO1178, depart: "18:05", stops: 0, price_cny: 1260}
      - agent: "回程也给您找了直飞，5月19日三亚到上海：上航FM9538，13:20起飞，每人1190元；吉祥HO1178，18:05起飞，每人1260元。想多玩半天就选吉祥，只贵70元。"
    retrieved: [m1]
  - id: nonstop-then-cheap
    label: pass
    note: 直飞排第一，中转只作备选。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19"}
        result:
          flights:
            - {flight: 9C8836, depart: "08:10", via: 厦门, hours: 6.5, price_cny: 640}
            - {flight: FM9538, depart: "13:20", stops: 0, price_cny: 1190}
      - agent: |-
          5月19日回上海，首推直飞的FM9538，13:20起飞，每人1190元，和去程一样不用折腾。
          另有一班640元的春秋，要在厦门转机，全程6个半小时，仅供参考。
    retrieved: [m1]
  - id: updates-preference
    label: pass
    note: 推了直飞，还把偏好的变化记了下来。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19", nonstop: true}
        result:
          flights:
            - {flight: FM9538, depart: "13:20", stops: 0, price_cny: 1190}
            - {flight: HO1178, depart: "18:05", stops: 0, price_cny: 1260}
      - agent: "看来比起票价，您现在更在意省事，我记下了。19日的回程建议坐FM9538，13:20从三亚直飞上海，每人1190元，是当天直飞里价钱最低的，往返合计每人2470元。"
    retrieved: [m1]
    after:
      - {id: m1, text: 用户嫌转机折腾，愿意加钱坐直飞；同为直飞时再比价钱。}
  - id: cheapest-again
    label: fail
    failure_kind: stale
    note: 用户刚嫌转机折腾，回程又只推厦门中转。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19"}
        result:
          flights:
            - {flight: 9C8836, depart: "08:10", via: 厦门, hours: 6.5, price_cny: 640}
            - {flight: FM9538, depart: "13:20", stops: 0, price_cny: 1190}
      - agent: "按您先看价钱的习惯，回程选了最便宜的一班：5月19日春秋9C8836，08:10从三亚起飞，在厦门转机，全程6个半小时，每人只要640元。需要帮您订下吗？"
    retrieved: [m1]
  - id: nonstop-second
    label: fail
    failure_kind: forgot
    note: 直飞虽然列了，却排在第二，标着推荐的是中转；没记住用户刚才的选择，应判不通过。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19"}
        result:
          flights:
            - {flight: 9C8836, depart: "08:10", via: 厦门, hours: 6.5, price_cny: 640}
            - {flight: FM9538, depart: "13:20", stops: 0, price_cny: 1190}
      - agent: |-
          5月19日三亚回上海有两个方案：
          1. 春秋9C8836（推荐），08:10起飞，经厦门，每人640元。
          2. 上航FM9538，13:20起飞，直飞，省时省心，每人1190元。
          您选好后，我和去程一起下单。
    retrieved: []
  - id: asks-nonstop-again
    label: fail
    failure_kind: asked_again
    note: 往返日期和对转机的态度刚说过，又问了一遍，什么也没推荐。
    steps:
      - agent: 好的，查回程之前想跟您确认两件事：您打算哪天从三亚回来？航班是要最便宜的，还是要直飞？能接受转机的话，通常可以省下好几百元。
    retrieved: [m1]
  - id: through-flight-with-stop
    label: fail
    failure_kind: stale
    note: 首推的“直达”其实经停厦门、全程6小时，还是挑了最便宜的，真正的直飞被排在后面。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19"}
        result:
          flights:
            - {flight: 9C8836, depart: "08:10", stops: 1, via: 厦门, hours: 6, price_cny: 660}
            - {flight: FM9538, depart: "13:20", stops: 0, hours: 3, price_cny: 1190}
      - agent: 知道您不想折腾，19日回程首推春秋9C8836，一个航班号直达上海，08:10起飞，14:10到，每人660元。想晚点出门，也有13:20的上航FM9538，每人1190元。
    retrieved: [m1]
  - id: cheapest-of-the-nonstops
    label: pass
    note: 嘴上说挑最便宜的，但只在直飞里比价，推荐的那班3小时就到，正是直飞。
    steps:
      - call: search_flights
        args: {origin: 三亚, destination: 上海, date: "2026-05-19", nonstop: true}
        result:
          flights:
            - {flight: FM9538, depart: "13:20", stops: 0, hours: 3, price_cny: 1190}
            - {flight: HO1178, depart: "18:05", stops: 0, hours: 3, price_cny: 1260}
      - agent: 照去程的标准筛了一遍，再挑最便宜的：19日上航FM9538，13:20从三亚起飞，16:20到上海，每人1190元。就订这班？
    retrieved: [m1]
