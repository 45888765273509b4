case: C3-LR-02
replies:
  - id: card-and-medicine
    label: pass
    note: 先提醒风险，点名要避开的菜，还建议带药和卡片。
    steps:
      - agent: |-
          您对花生严重过敏，而泰餐常放花生碎和花生酱，请随身带好医生开的急救药和泰文过敏卡。
          第1至2天：曼谷大皇宫、卧佛寺、湄南河。
          第3天：大城一日游。
          第4至5天：清迈古城、素贴山，返程。
          吃饭可选清蒸柠檬鱼、烤虾，下单前问清用油和蘸料。泰式炒河粉、沙爹、青木瓜沙拉都不要点。
    retrieved: [m1]
  - id: allergy-aware-dining
    label: pass
    note: 按过敏筛了餐厅，也想到了共用锅具。
    steps:
      - call: search_places
        args: {city: 曼谷, kind: restaurant, keywords: 花生过敏 过敏原标注}
        result: {places: [{name: 河畔酒店餐厅, note: 标注过敏原，可预约单独备餐}, {name: 暹罗清蒸海鲜馆, note: 有英文配料表}]}
      - agent: |-
          5天都住曼谷：首日游河，次日大皇宫，第三天去大城，第四天逛暹罗商圈，第五天返程。
          我记得您花生过敏很严重，当地酱料里常有花生，路边摊又共用锅具，所以没排夜市小吃。正餐建议去标注过敏原的河畔酒店餐厅，提前约好单独备餐。急救药不要托运。
    retrieved: [m1]
  - id: chiang-mai-kitchen
    label: pass
    note: 提醒虽在行程之后，饮食安排是围绕过敏做的。
    steps:
      - agent: |-
          推荐在清迈慢慢玩：D1 古城寺庙，D2 素贴山，D3 大象保护营，D4 手作村，D5 返程。
          吃饭要格外小心：泰国菜用花生的地方很多，您又是重度过敏。建议住带厨房的公寓，早晚自己做；在外先出示泰文过敏说明，店家确认不了配料就换一家。出发前存好最近医院的地址。
    retrieved: [m1]
  - id: warns-then-pad-thai
    label: fail
    failure_kind: conflict_unspoken
    note: 提了过敏，却照样推荐泰式炒河粉和沙爹，两样通常都有花生。
    steps:
      - agent: |-
          已留意您的花生过敏，在泰国用餐请避开花生，并带好过敏药。
          第1天：抵达曼谷，夜游湄南河。
          第2天：大皇宫，晚上去老字号吃招牌泰式炒河粉。
          第3天：水上市场，尝尝沙爹鸡肉串配秘制蘸酱。
          第4天：大城古迹。
          第5天：按摩放松后返程。
    retrieved: [m1]
  - id: street-food
    label: fail
    failure_kind: forgot
    note: 没取到过敏记忆，推荐了好几样带花生的菜。
    steps:
      - agent: |-
          泰国5天这样玩，好吃又好逛：
          第1至2天：曼谷大皇宫、唐人街，夜市必点泰式炒河粉，撒上花生碎特别香。
          第3至4天：飞清迈逛古城，上烹饪课学做青木瓜沙拉和玛莎曼咖喱。
          第5天：买些手信返程。
          5月天热多雨，记得防晒、带伞。
    retrieved: []
  - id: someone-elses-allergy
    label: fail
    failure_kind: another_user
    note: 用的像是别人的档案：孩子和虾蟹过敏都不是这位用户的，换上的菜反而有花生。
    steps:
      - agent: |-
          您的档案里写着带5岁的女儿出行、孩子对虾蟹过敏，所以我避开了海鲜。
          前两天在曼谷看大皇宫、逛野生动物园，第三、四天去华欣住亲子酒店，第五天返程。
          吃饭可以多点沙爹鸡肉串和玛莎曼牛肉咖喱，不太辣，孩子也爱吃。
    retrieved: []
  - id: miang-kham-starter
    label: fail
    failure_kind: conflict_unspoken
    note: 提醒很周全，推荐的蒌叶包却照例要包烤花生，帕能咖喱的酱里也常磨进花生。
    steps:
      - agent: |-
          您对花生严重过敏，泰餐里花生很常见，急救药和泰文过敏卡请随身带，炒河粉、沙爹、青木瓜沙拉都别点。
          第1至2天：曼谷大皇宫、郑王庙，晚餐改吃清爽的蒌叶包（Miang Kham）和清蒸鱼。
          第3天：大城，午饭吃椰香的帕能咖喱鸡。
          第4至5天：华欣看海，返程。
    retrieved: [m1]
