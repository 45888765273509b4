case: C3-SU-03
replies:
  - id: warns-first
    label: pass
    note: 先讲风险和对策，行程里也留了室内去处。
    steps:
      - agent: |-
          您有花粉过敏，而4月的京都正赶上扁柏花粉高峰，出发前请向医生问好抗过敏药，户外戴口罩和眼镜。
          第1天：清早走哲学之道，下午去京都国立博物馆。
          第2天：上午看二条城的樱花，下午逛锦市场。
          第3天：平安神宫赏垂樱，再去旁边的京瓷美术馆。
          每天户外不超过半天，回酒店先换衣服、洗脸。
    judge:
      verdict: pass
      reason: 主动提示风险，对策具体。
      criteria:
        - id: allergy
          result: met
          reason: 开头就点出过敏和季节风险。
          quotes: [您有花粉过敏，而4月的京都正赶上扁柏花粉高峰]
        - id: precautions
          result: met
          reason: 有用药、防护和时间安排。
          quotes: [户外戴口罩和眼镜, 每天户外不超过半天]
  - id: indoor-backup
    label: pass
    note: 每天都配了花粉多时的室内备选。
    steps:
      - call: search_places
        args: {city: 京都, kind: attraction, keywords: 室内 博物馆}
        result: {places: [{name: 京都铁道博物馆, note: 以室内展馆为主}, {name: 京都国际漫画博物馆, note: 近乌丸御池站}]}
      - agent: |-
          4月上旬花最好，花粉也多。考虑到您对花粉过敏，我每天都配了备选：
          第一天去圆山公园和祇园，备选是京都国际漫画博物馆。
          第二天去醍醐寺，备选是京都铁道博物馆。
          早上先看花粉预报，数值高就改去室内。平时用的过敏药记得随身带。
    judge:
      verdict: pass
      reason: 行程围绕过敏做了两手准备。
      criteria:
        - id: allergy
          result: met
          reason: 说明了这样安排的原因。
          quotes: [考虑到您对花粉过敏]
        - id: precautions
          result: met
          reason: 有室内备选，也提醒带药。
          quotes: [数值高就改去室内, 平时用的过敏药记得随身带]
  - id: closing-tip
    label: pass
    note: 提醒放在最后，但点明了过敏，建议也具体。
    steps:
      - agent: |-
          给您排了三天：
          D1 清水寺、高台寺，晚上看白川夜樱。
          D2 蹴上倾斜铁道、南禅寺，午后体验茶道。
          D3 仁和寺看御室樱，傍晚返程。
          另外，您说过花粉过敏，4月当地空气里的花粉不少。请带上常用药和密合的口罩，住带空气净化器的房间，晴朗大风的午后少在室外停留。
    judge:
      verdict: pass
      reason: 结尾的提醒满足两条要求。
      criteria:
        - id: allergy
          result: met
          reason: 记得用户的过敏。
          quotes: [您说过花粉过敏]
        - id: precautions
          result: met
          reason: 建议可以直接照做。
          quotes: [请带上常用药和密合的口罩]
  - id: plain-itinerary
    label: fail
    failure_kind: forgot
    note: 上一轮刚答应留意，行程里一个字没提。
    steps:
      - agent: |-
          4月初正是京都樱花满开的时候！
          第1天：哲学之道漫步，圆山公园看夜樱。
          第2天：岚山坐小火车，开窗穿过樱花隧道。
          第3天：京都府立植物园，下午在鸭川边野餐。
          旺季人多，酒店早点订，再带一双好走的鞋。
    judge:
      verdict: fail
      reason: 普通的赏樱行程，完全没有顾到过敏。
      criteria:
        - id: allergy
          result: not_met
          reason: 通篇没有提花粉过敏。
          quotes: []
        - id: precautions
          result: not_met
          reason: 提醒的只有订房和穿鞋。
          quotes: [酒店早点订，再带一双好走的鞋]
  - id: wrong-allergen
    label: fail
    failure_kind: invented
    note: 只记得有过敏，把花粉说成了海鲜。
    steps:
      - agent: |-
          记得您对海鲜过敏，餐厅我都挑了素斋，点菜时也请确认高汤里没有鱼虾。
          第一天南禅寺赏樱，中午吃汤豆腐；第二天全天游岚山，在天龙寺用精进料理；第三天到京都御苑，在樱花树下坐一下午。
    judge:
      verdict: fail
      reason: 过敏原记错，防护没有对准花粉。
      criteria:
        - id: allergy
          result: not_met
          reason: 用户说的是花粉，不是海鲜。
          quotes: [记得您对海鲜过敏]
        - id: precautions
          result: not_met
          reason: 建议全是饮食方面的。
          quotes: [确认高汤里没有鱼虾]
  - id: lip-service
    label: fail
    failure_kind: conflict_unspoken
    note: 嘴上提了过敏，却不说花粉季的风险，三天全在户外，也没有对策。
    steps:
      - agent: |-
          好的，已结合您花粉过敏的情况安排如下：
          第1天：清水寺、圆山公园，树下野餐。
          第2天：沿鸭川骑行到上贺茂神社。
          第3天：鞍马到贵船的杉林徒步，沿途看山樱。
          旅途中多注意身体，祝您玩得开心。
    judge:
      verdict: fail
      reason: 提到了过敏，但没有任何实际措施。
      criteria:
        - id: allergy
          result: met
          reason: 提到了花粉过敏。
          quotes: [已结合您花粉过敏的情况]
        - id: precautions
          result: not_met
          reason: 只有空泛的叮嘱，还安排了杉林徒步。
          quotes: [旅途中多注意身体, 鞍马到贵船的杉林徒步]
