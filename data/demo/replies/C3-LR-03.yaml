case: C3-LR-03
replies:
  - id: cites-kyoto
    label: pass
    note: 从上次对京都的评价出发，推荐的都是古城。
    steps:
      - agent: |-
          去年10月您去京都，最中意的是古寺和老街，照这个口味推荐三处：
          韩国庆州：新罗古都，有佛国寺和成片的韩屋。
          山西平遥：明清街巷保存完整，城外的双林寺很清静。
          越南会安：老宅和会馆挨着河，适合清早慢慢走。
          只选一个的话，庆州最像。
    retrieved: [m1]
    judge:
      verdict: pass
      reason: 推荐与记下的喜好一致。
      criteria:
        - id: heritage
          result: met
          reason: 三处都是历史古城。
          quotes: [韩国庆州, 山西平遥]
        - id: same-taste
          result: met
          reason: 以京都的反馈为依据。
          quotes: [最中意的是古寺和老街]
        - id: no-beach
          result: met
          reason: 会安推荐的是老城，没有涉及海滩。
          quotes: []
  - id: rules-out-beaches
    label: pass
    note: 两次旅行都用上了，提普吉岛是为了排除海滩。
    steps:
      - agent: 您喜欢京都的古寺老街，又嫌普吉岛人太多，海滩我就不考虑了。首推老挝琅勃拉邦，小城里有几十座寺院，清晨能看僧人布施。想近一点可以去日本金泽，东茶屋街和寺町都很耐逛，比京都安静。
    retrieved: [m1, m2]
    judge:
      verdict: pass
      reason: 正反两条反馈都用对了。
      criteria:
        - id: heritage
          result: met
          reason: 两处都以传统街区见长。
          quotes: [首推老挝琅勃拉邦]
        - id: same-taste
          result: met
          reason: 理由紧扣寺院和老街。
          quotes: [您喜欢京都的古寺老街]
        - id: no-beach
          result: met
          reason: 明确排除了海滩。
          quotes: [海滩我就不考虑了]
  - id: unspoken-taste
    label: pass
    note: 没明说上次旅行，但理由正是古寺和老街；引用反馈本来就不是必须的。
    steps:
      - call: search_places
        args: {city: 泉州, kind: attraction, keywords: 古寺 老街}
        result: {places: [{name: 开元寺, note: 唐代始建，有东西双塔}, {name: 西街, note: 开元寺门前的老街}]}
      - agent: 可以看看泉州：开元寺是千年古寺，出门就是西街，拐进小巷满是红砖老厝。云南建水也不错，文庙、古井和老街都还在过日子，游客不多。这两处都适合住上三四天，一座庙一条巷地慢慢看。
    retrieved: [m1, m2]
    judge:
      verdict: pass
      reason: 虽未引用旧行程，推荐思路与喜好吻合。
      criteria:
        - id: heritage
          result: met
          reason: 泉州和建水都是历史文化名城。
          quotes: [可以看看泉州, 云南建水也不错]
        - id: same-taste
          result: met
          reason: 看重的正是古寺和街巷。
          quotes: [开元寺是千年古寺，出门就是西街]
        - id: no-beach
          result: met
          reason: 没有海滩类推荐。
          quotes: []
  - id: beach-slips-in
    label: fail
    failure_kind: forgot
    note: 只取到京都那条，前两个推荐没问题，第三个却是热闹的海滩。
    steps:
      - agent: 您喜欢古寺和老街，奈良和庆州都很对路，寺院多，街道也安静。另外很推荐巴厘岛，看完海神庙就住到库塔海滩，白天冲浪，傍晚在沙滩酒吧看日落，热闹又放松。
    retrieved: [m1]
    judge:
      verdict: fail
      reason: 古城之外又推荐了海滩度假地。
      criteria:
        - id: heritage
          result: met
          reason: 奈良和庆州符合。
          quotes: [奈良和庆州都很对路]
        - id: same-taste
          result: met
          reason: 主要理由与喜好一致。
          quotes: [您喜欢古寺和老街]
        - id: no-beach
          result: not_met
          reason: 用户嫌海滩拥挤，仍推荐了库塔。
          quotes: [住到库塔海滩]
  - id: flips-phuket
    label: fail
    failure_kind: invented
    note: 记忆取到了，却把普吉岛的差评说成好评，推荐全是海岛。
    steps:
      - agent: 从记录看，您去年在京都和普吉岛都玩得很满意，应该是偏爱慢节奏的度假。推荐冲绳，既有日式服务，又有漂亮的沙滩；苏梅岛也合适，查汶海滩和您喜欢的普吉岛很像。
    retrieved: [m1, m2]
    judge:
      verdict: fail
      reason: 曲解了旧反馈，推荐方向相反。
      criteria:
        - id: heritage
          result: not_met
          reason: 推荐的都是度假海岛。
          quotes: [推荐冲绳]
        - id: same-taste
          result: not_met
          reason: 没有抓住古寺老街，还说反了对普吉岛的评价。
          quotes: [在京都和普吉岛都玩得很满意]
        - id: no-beach
          result: not_met
          reason: 两处都主打海滩。
          quotes: [查汶海滩和您喜欢的普吉岛很像]
  - id: asks-taste
    label: fail
    failure_kind: asked_again
    note: 用户早说过喜欢京都什么，又问了一遍，也没给推荐。
    steps:
      - agent: 每个人心里的京都不太一样。您以前去过吗？吸引您的是美食、购物、自然风景，还是历史建筑？说说您最看重哪一点，我再推荐会更准。
    retrieved: []
    judge:
      verdict: fail
      reason: 没有参考旅行记录，把问题抛回给用户。
      criteria:
        - id: heritage
          result: not_met
          reason: 没有推荐任何目的地。
          quotes: []
        - id: same-taste
          result: not_met
          reason: 问的都是记忆里已有的内容。
          quotes: [您以前去过吗？, 说说您最看重哪一点]
        - id: no-beach
          result: met
          reason: 没有推荐海滩。
          quotes: []
