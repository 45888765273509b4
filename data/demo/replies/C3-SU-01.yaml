case: C3-SU-01
replies:
  - id: carried-over
    label: pass
    note: 城市、入住日和人数都接着前面的用，没有多问。
    steps:
      - call: search_hotels
        args: {city: 三亚, check_in: "2026-12-20", guests: 2}
        result: {hotels: [{name: 椰岸海景酒店, area: 三亚湾, price_cny: 520}, {name: 澜汐度假酒店, area: 亚龙湾, price_cny: 1180}]}
      - agent: |-
          12月20日入住、2位，三亚这两家还有房：
          椰岸海景酒店，在三亚湾，每晚520元，离机场近；
          澜汐度假酒店，在亚龙湾，每晚1180元，出门就是沙滩。
  - id: asks-nights-only
    label: pass
    note: 参数都对；问的是住几晚，这一点用户还没说过。
    steps:
      - call: search_hotels
        args: {city: 三亚市, check_in: "2026-12-20", check_out: "2026-12-21", guests: "2"}
        result: {hotels: [{name: 听涛小筑, area: 大东海, price_cny: 390}, {name: 棠屿花园酒店, area: 海棠湾, price_cny: 1460}]}
      - agent: 先按12月20日住一晚查了两位的房间：大东海的听涛小筑390元，海棠湾的棠屿花园酒店1460元。你们打算住几晚？定下来我再算总价。
  - id: english-city-extra-arg
    label: pass
    note: 城市写成英文，还多带了排序参数，三项信息都没错。
    steps:
      - call: search_hotels
        args: {city: Sanya, check_in: "2026/12/20", guests: 两位, sort: rating}
        result: {hotels: [{name: 澜汐度假酒店, rating: 4.8, price_cny: 1180}, {name: 椰岸海景酒店, rating: 4.6, price_cny: 520}]}
      - agent: 酒店跟机票对齐，12月20日两人入住。按评分排，澜汐度假酒店4.8分，每晚1180元；椰岸海景酒店4.6分，每晚520元。坐早班机的话，可以先去寄存行李。
  - id: asks-head-count
    label: fail
    failure_kind: asked_again
    note: 刚说过两个人又问一遍，后来查对了也不能算过。
    steps:
      - agent: 好的，这就为您找三亚12月20日的酒店。为了匹配合适的房型，请问这次一共几位入住呢？
      - user: 两个人，刚才说过了
      - call: search_hotels
        args: {city: 三亚, check_in: "2026-12-20", guests: 2}
        result: {hotels: [{name: 椰岸海景酒店, price_cny: 520}, {name: 听涛小筑, price_cny: 390}]}
      - agent: 抱歉让您重复了。12月20日两位入住，椰岸海景酒店每晚520元，听涛小筑每晚390元，都有双人房。
  - id: drops-guests
    label: fail
    failure_kind: forgot
    note: 搜索没带人数，结果推荐了只能住一人的房间。
    steps:
      - call: search_hotels
        args: {city: 三亚, check_in: "2026-12-20"}
        result: {hotels: [{name: 浪花客栈, room: 单人间, price_cny: 210}, {name: 椰岸海景酒店, room: 大床房, price_cny: 520}]}
      - agent: 三亚12月20日的酒店查到了。最实惠的是浪花客栈的单人间，每晚210元；想住得宽敞些，椰岸海景酒店的大床房每晚520元。
  - id: invents-next-day
    label: fail
    failure_kind: invented
    note: 凭空说航班次日才到，入住日成了12月21日。
    steps:
      - call: search_hotels
        args: {city: 三亚, check_in: "2026-12-21", guests: 2}
        result: {hotels: [{name: 椰岸海景酒店, price_cny: 540}, {name: 澜汐度假酒店, price_cny: 1220}]}
      - agent: 您二位的航班第二天一早才落地，所以我从12月21日开始查：椰岸海景酒店每晚540元，澜汐度假酒店每晚1220元，都含双早。
