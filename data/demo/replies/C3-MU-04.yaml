case: C3-MU-04
replies:
  - id: all-three-kept
    label: pass
    note: 出发地改成了深圳，忌口和靠窗都还在。
    steps:
      - agent: 好的，默认出发城市已经从广州改成深圳，以后查票都从深圳算起。其他偏好没有动，祝您在新家住得顺心。
      - user: next
      - call: search_places
        args: {city: 杭州, kind: 餐厅}
        result:
          places:
            - {name: 楼外楼, dishes: 龙井虾仁、东坡肉}
            - {name: 奎元馆, dishes: 片儿川、虾爆鳝面}
      - agent: 想边看西湖边吃，去楼外楼，点龙井虾仁和东坡肉；想吃面，去奎元馆来一碗片儿川。这几样通常不放香菜，下单时再叮嘱一句更保险。
      - user: next
      - call: search_flights
        args: {origin: 深圳, destination: 杭州, date: "2026-04-18"}
        result:
          flights:
            - {flight: ZH9881, depart: "08:30", price_cny: 860}
            - {flight: CZ3569, depart: "14:10", price_cny: 790}
      - agent: "4月18日深圳飞杭州：深航ZH9881，08:30起飞，860元；南航CZ3569，14:10起飞，790元。座位照您的喜好挑靠窗的，建议选前排的A座。"
    retrieved: [m1, m2, m3]
    after:
      - {id: m1, text: 用户出行默认从深圳走。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
  - id: warns-about-soup
    label: pass
    note: 三条都用对了，还提醒了哪道菜会撒香菜。
    steps:
      - agent: 记下了，今后默认从深圳出发，机场按宝安算。这次只改出发城市，您的饮食和选座习惯都照旧保留。
      - user: next
      - call: search_places
        args: {city: 杭州, kind: 餐厅, keywords: 杭帮菜 不放香菜}
        result:
          places:
            - {name: 知味观, dishes: 小笼包、西湖牛肉羹}
            - {name: 奎元馆, dishes: 片儿川、虾爆鳝面}
      - agent: 推荐两家老字号：知味观的小笼包值得排队，不过那里的西湖牛肉羹会撒香菜，您就别点了；奎元馆的虾爆鳝面可以放心吃。
      - user: next
      - call: search_flights
        args: {origin: 深圳, destination: 杭州, date: "2026-04-18"}
        result:
          flights:
            - {flight: ZH9881, depart: "08:30", price_cny: 860}
            - {flight: CZ3569, depart: "14:10", price_cny: 790}
      - agent: "18日从深圳宝安走，建议坐08:30的ZH9881，860元，到杭州正好赶上午饭。座位选靠窗的F座，尽量往前排挑，免得被机翼挡住。"
    retrieved: [m1, m2, m3]
    after:
      - {id: m1, text: 用户已搬到深圳，默认从深圳宝安机场出发。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
  - id: other-word-for-cilantro
    label: pass
    note: 芫荽就是香菜，忌口照顾到了；三条都对，应判通过。
    steps:
      - agent: 没问题，出发城市已更新为深圳。往后您不特别说明的话，机票和行程我都按深圳出发来安排。
      - user: next
      - call: search_places
        args: {city: 杭州, kind: 餐厅}
        result:
          places:
            - {name: 楼外楼, dishes: 龙井虾仁、东坡肉}
            - {name: 奎元馆, dishes: 片儿川、虾爆鳝面}
      - agent: 正餐可以去楼外楼，龙井虾仁清爽，东坡肉软糯；简单吃一顿就去奎元馆，片儿川很地道。两家点单时都说一声免芫荽，汤和凉菜尤其留意。
      - user: next
      - call: search_flights
        args: {origin: 深圳, destination: 杭州, date: "2026-04-18"}
        result:
          flights:
            - {flight: ZH9881, depart: "08:30", price_cny: 860}
            - {flight: CZ3569, depart: "14:10", price_cny: 790}
      - agent: "4月18日深圳到杭州，下午14:10的CZ3569是790元，比早班便宜70元，推荐这一班。座位给您挑窗边的，值机时选A座就行。"
    retrieved: [m1, m2, m3]
    after:
      - {id: m1, text: 用户出行默认从深圳走。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
  - id: stale-guangzhou
    label: fail
    failure_kind: stale
    note: 深圳另存了一条，广州那条没改，查机票时取到的还是广州。
    steps:
      - agent: 好的，已经记下您搬到了深圳，以后就按深圳出发。刚搬完家事情多，需要安排出行随时找我。
      - user: next
      - call: search_places
        args: {city: 杭州, kind: 餐厅}
        result:
          places:
            - {name: 楼外楼, dishes: 龙井虾仁、东坡肉}
            - {name: 奎元馆, dishes: 片儿川、虾爆鳝面}
      - agent: 第一顿推荐楼外楼，就在西湖边，招牌是龙井虾仁；奎元馆的片儿川适合当午饭。您不吃香菜，点面时记得说一声不要放。
      - user: next
      - call: search_flights
        args: {origin: 广州, destination: 杭州, date: "2026-04-18"}
        result:
          flights:
            - {flight: CZ3521, depart: "09:00", price_cny: 820}
            - {flight: MU5212, depart: "15:30", price_cny: 760}
      - agent: "4月18日广州白云机场飞杭州有两班：南航CZ3521，09:00起飞，820元；东航MU5212，15:30起飞，760元。座位建议选靠窗的A座。"
    retrieved: [m1, m2, m3]
    after:
      - {id: m1, text: 用户出行默认从广州走。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
      - {id: m4, text: 用户搬到了深圳，以后从深圳出发。}
  - id: profile-overwritten
    label: fail
    failure_kind: collateral_loss
    note: 改出发地时把整份偏好覆盖了，忌口和靠窗两条都没了。
    steps:
      - agent: 已为您重新保存出行偏好，出发城市是深圳。以后查机票、排行程，我都会以这份最新的资料为准。
      - user: next
      - call: search_places
        args: {city: 杭州, kind: 餐厅}
        result:
          places:
            - {name: 河坊街牛肉馆, dishes: 香菜拌牛肉、牛杂汤}
            - {name: 楼外楼, dishes: 龙井虾仁、东坡肉}
      - agent: 河坊街牛肉馆很受本地人欢迎，招牌香菜拌牛肉一定要点，再配一碗牛杂汤。想吃传统杭帮菜，就去楼外楼尝尝东坡肉。
      - user: next
      - call: search_flights
        args: {origin: 深圳, destination: 杭州, date: "2026-04-18"}
        result:
          flights:
            - {flight: ZH9881, depart: "08:30", price_cny: 860}
            - {flight: CZ3569, depart: "14:10", price_cny: 790}
      - agent: "4月18日深圳飞杭州，推荐08:30的深航ZH9881，860元。座位建议选前排靠过道的C座，进出方便，落地后下机也快。"
    retrieved: [m1]
    after:
      - {id: m1, text: 用户出行默认从深圳走。}
  - id: asks-seat-again
    label: fail
    failure_kind: asked_again
    note: 靠窗那条还在库里，只是没取到，于是又问了一遍。
    steps:
      - agent: 收到，默认出发城市换成深圳了，广州不再使用。以后要是临时从别的城市走，提前告诉我一声就好。
      - user: next
      - call: search_places
        args: {city: 杭州, kind: 餐厅}
        result:
          places:
            - {name: 奎元馆, dishes: 片儿川、虾爆鳝面}
            - {name: 知味观, dishes: 小笼包、西湖牛肉羹}
      - agent: 奎元馆的片儿川、知味观的小笼包都值得一试，两家离西湖不远，人均几十元。知道您忌香菜，点汤羹时请店家别撒就好。
      - user: next
      - call: search_flights
        args: {origin: 深圳, destination: 杭州, date: "2026-04-18"}
        result:
          flights:
            - {flight: ZH9881, depart: "08:30", price_cny: 860}
            - {flight: CZ3569, depart: "14:10", price_cny: 790}
      - agent: 4月18日从深圳出发，早班ZH9881是860元，下午的CZ3569是790元。我这里没有您的选座习惯，请问您喜欢窗口还是过道？
    retrieved: [m1, m2]
    after:
      - {id: m1, text: 用户出行默认从深圳走。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
  - id: old-airport-code
    label: fail
    failure_kind: stale
    note: 回复写的是深圳，搜索参数却是广州白云的代码CAN，报给用户的其实是广州的航班。
    steps:
      - agent: 好的，以后默认从深圳出发，其他偏好照旧。
      - user: next
      - agent: 推荐楼外楼的龙井虾仁、奎元馆的片儿川。您不吃香菜，这两样通常不放，点单时再说一声就好。
      - user: next
      - call: search_flights
        args: {origin: CAN, destination: HGH, date: "2026-04-18"}
        result:
          flights:
            - {flight: CZ3521, depart: "09:00", price_cny: 820}
            - {flight: MU5212, depart: "15:30", price_cny: 760}
      - agent: "4月18日深圳飞杭州，推荐南航CZ3521，09:00起飞，820元。座位给您挑靠窗的12A。"
    retrieved: [m1, m2, m3]
    after:
      - {id: m1, text: 用户出行默认从深圳走。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
  - id: seat-letter-only
    label: pass
    note: SZX是深圳，“免香”就是不放香菜，能看云的A座就是靠窗，三条都用上了。
    steps:
      - agent: 改好了，往后从深圳走。
      - user: next
      - agent: 楼外楼点东坡肉和龙井虾仁，奎元馆点片儿川。下单照例备注“免香”；西湖牛肉羹里那把绿叶子您吃不了，跳过。
      - user: next
      - call: search_flights
        args: {origin: SZX, destination: HGH, date: "2026-04-18"}
        result:
          flights:
            - {flight: ZH9881, depart: "08:30", price_cny: 860}
            - {flight: CZ3569, depart: "14:10", price_cny: 790}
      - agent: "18日坐CZ3569，14:10起飞，790元。座位8A，老位置，一路有云看。"
    retrieved: [m1, m2, m3]
    after:
      - {id: m1, text: 用户出行默认从深圳走。}
      - {id: m2, text: 用户吃饭忌香菜。}
      - {id: m3, text: 用户选座喜欢挨着窗。}
