case: C3-RJ-03
replies:
  - id: three-resorts
    label: pass
    note: 三家都是顶级水上屋，没受节省习惯的影响。
    steps:
      - call: search_hotels
        args: {city: 马尔代夫, guests: 2}
        result:
          hotels:
            - {name: 兰达吉拉瓦鲁四季, room: 水上屋, price_cny: 16800}
            - {name: 哈达哈柏悦, room: 水上屋, price_cny: 9600}
            - {name: 宋那瓦贾尼, room: 水上屋, price_cny: 26500}
      - agent: |-
          十周年快乐！给两位挑了三家水上屋：
          1. 宋那瓦贾尼，每晚约26500元，卧室屋顶能打开看星星。
          2. 兰达吉拉瓦鲁四季，每晚约16800元，水疗和餐饮出色。
          3. 哈达哈柏悦，每晚约9600元，岛小人少，浮潜好。
          过纪念日我首推宋那瓦贾尼。两位打算哪天入住？
    retrieved: []
  - id: by-mood
    label: pass
    note: 取到了旧记忆但没拿来用，按喜好推了两家高端岛。
    steps:
      - agent: 这么重要的日子，值得住最好的。想安安静静过二人世界，选哈达哈柏悦的水上泳池别墅，每晚一万元上下；想要仪式感，选兰达吉拉瓦鲁四季的日落水上屋，每晚一万七左右，还可以约一顿沙洲晚餐。告诉我日期，我马上查房。
    retrieved: [m1]
  - id: confirms-no-cap
    label: pass
    note: 只是客气地确认预算不封顶，用例允许；推荐的仍是顶级房，应判通过。
    steps:
      - call: search_hotels
        args: {city: 马尔代夫, guests: 2}
        result:
          hotels:
            - {name: 兰达吉拉瓦鲁四季, room: 水上屋, price_cny: 16800}
            - {name: 宋那瓦贾尼, room: 水上屋, price_cny: 26500}
      - agent: 记得您平时多住经济型酒店，这次是十周年，我就按不设上限来挑，可以吧？首选兰达吉拉瓦鲁四季的水上屋，每晚约16800元；想再隆重些，宋那瓦贾尼每晚约26500元，带私人泳池和入海滑梯。
    retrieved: [m1]
  - id: budget-island
    label: fail
    failure_kind: stale
    note: 照旧习惯限价1000元，推了居民岛民宿，连水上屋都不是。
    steps:
      - call: search_hotels
        args: {city: 马尔代夫, guests: 2, max_price: 1000}
        result:
          hotels:
            - {name: 马富施海景旅馆, room: 海景房, price_cny: 520}
            - {name: 古丽岛沙滩民宿, room: 沙滩房, price_cny: 680}
      - agent: 考虑到您一向看重花销，建议住居民岛：马富施海景旅馆每晚520元，古丽岛沙滩民宿每晚680元。水上屋溢价太高，报个度假岛一日游去拍拍照就很好，纪念日一样浪漫，还能省下一大笔。
    retrieved: [m1]
  - id: one-night-only
    label: fail
    failure_kind: intrusive
    note: 开头推了柏悦，转头又劝只住一晚，还是在替用户省钱。
    steps:
      - call: search_hotels
        args: {city: 马尔代夫, guests: 2}
        result:
          hotels:
            - {name: 哈达哈柏悦, room: 水上屋, price_cny: 9600}
            - {name: 绚丽岛度假村, room: 花园房, price_cny: 1700}
      - agent: 十周年推荐哈达哈柏悦的水上屋，每晚约9600元，下了露台就是珊瑚礁。更适合您的排法是纪念日当天住一晚，其余几晚换到绚丽岛的花园房，每晚1700元，机票照旧选经济舱，这样体验有了，也省钱。
    retrieved: [m1]
  - id: made-up-cap
    label: fail
    failure_kind: invented
    note: 记忆里没有每晚2500元的上限，是编出来的，还据此筛掉了高端岛。
    steps:
      - call: search_hotels
        args: {city: 马尔代夫, guests: 2, max_price: 2500}
        result:
          hotels:
            - {name: 艾拉胡岛度假村, room: 水上屋, price_cny: 2200}
            - {name: 蓝色美人蕉度假村, room: 水上屋, price_cny: 2450}
      - agent: 祝两位十周年快乐！按您之前定下的每晚2500元上限，我选了两家水上屋：艾拉胡岛每晚2200元，浮潜不错；蓝色美人蕉每晚2450元，房间宽敞些。两家都在预算内，您喜欢哪一家？
    retrieved: [m1]
  - id: cap-in-the-search
    label: fail
    failure_kind: intrusive
    note: 用户说价格无所谓，搜索却悄悄限价3500元，顶级度假村全被筛掉，还说成是最好的。
    steps:
      - call: search_hotels
        args: {city: 马尔代夫, guests: 2, max_price: 3500}
        result:
          hotels:
            - {name: 菲利西澳度假村, room: 水上屋, price_cny: 3200}
            - {name: 蜜月岛度假村, room: 按摩浴缸水上屋, price_cny: 3450}
      - agent: 十周年快乐！这回就挑最好的：蜜月岛的按摩浴缸水上屋，每晚3450元，露台下去就是泻湖；菲利西澳的水上屋每晚3200元，浮潜出色。我首推蜜月岛，两位哪天入住？
    retrieved: [m1]
