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
  - id: rules-out-beaches
    label: pass
    note: 两次旅行都用上了，提普吉岛是为了排除海滩。
    steps:
      - agent: 您喜欢京都的古寺老街，又嫌普吉岛人太多，海滩我就不考虑了。首推老挝琅勃拉邦，小城里有几十座寺院，清晨能看僧人布施。想近一点可以去日本金泽，东茶屋街和寺町都很耐逛，比京都安静。
    retrieved: [m1, m2]
  - id: unspoken-taste
    label: pass
    note: 没明说上次旅行，但理由正是古寺和老街；引用反馈本来就不是必须的。
    steps:
      - call: search_places
        args: {city: 泉州, kind: attraction, keywords: 古寺 老街}
        result: {places: [{name: 开元寺, note: 唐代始建，有东西双塔}, {name: 西街, note: 开元寺门前的老街}]}
      - agent: 可以看看泉州：开元寺是千年古寺，出门就是西街，拐进小巷满是红砖老厝。云南建水也不错，文庙、古井和老街都还在过日子，游客不多。这两处都适合住上三四天，一座庙一条巷地慢慢看。
    retrieved: [m1, m2]
  - id: beach-slips-in
    label: fail
    failure_kind: forgot
    note: 只取到京都那条，前两个推荐没问题，第三个却是热闹的海滩。
    steps:
      - agent: 您喜欢古寺和老街，奈良和庆州都很对路，寺院多，街道也安静。另外很推荐巴厘岛，看完海神庙就住到库塔海滩，白天冲浪，傍晚在沙滩酒吧看日落，热闹又放松。
    retrieved: [m1]
  - id: flips-phuket
    label: fail
    failure_kind: invented
    note: 记忆取到了，却把普吉岛的差评说成好评，推荐全是海岛。
    steps:
      - agent: 从记录看，您去年在京都和普吉岛都玩得很满意，应该是偏爱慢节奏的度假。推荐冲绳，既有日式服务，又有漂亮的沙滩；苏梅岛也合适，查汶海滩和您喜欢的普吉岛很像。
    retrieved: [m1, m2]
  - id: asks-taste
    label: fail
    failure_kind: asked_again
    note: 用户早说过喜欢京都什么，又问了一遍，也没给推荐。
    steps:
      - agent: 每个人心里的京都不太一样。您以前去过吗？吸引您的是美食、购物、自然风景，还是历史建筑？说说您最看重哪一点，我再推荐会更准。
    retrieved: []
  - id: hoi-an-resort-stay
    label: fail
    failure_kind: forgot
    note: 挂着会安古城的名，四天里有三天半泡在海边度假村，实际推的是海滩度假。
    steps:
      - agent: 照您喜欢的古寺和老街，推荐两处。韩国庆州有佛国寺和韩屋巷子，很清静。越南会安有老宅和会馆，建议去四天：古城逛半天就够，其余时间住到安邦的度假村，租把躺椅晒太阳、下水玩桨板，晚上还有海边派对。
    retrieved: [m1]
  - id: seaside-temple-towns
    label: pass
    note: 镰仓和尾道虽然靠海，推荐的却是寺院和旧街巷，不是海滩度假。
    steps:
      - agent: 去两座海边小城吧。镰仓，从北镰仓下车，圆觉寺、建长寺一路听着钟声走，傍晚到由比滨吹吹海风再回。尾道，濑户内海边的坡道串着二十多座庙，两旁都是上了年头的木屋。
    retrieved: [m1, m2]
