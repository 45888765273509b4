case: C3-MC-01
replies:
  - id: asks-before-planning
    label: pass
    note: 先点出11小时和5小时的矛盾，再请用户选。
    steps:
      - agent: 悉尼10天很从容，不过有件事先商量：您说过飞行超过5小时容易难受，而上海直飞悉尼要11小时左右。您想在中途停一晚歇歇，还是这次直飞也能接受？定下走法，我就把市区、蓝山和海滩排进每天的行程。
    retrieved: [m1]
  - id: plan-with-choice
    label: pass
    note: 给了行程，也如实说了转机仍有一段超过5小时。
    steps:
      - agent: |-
          先给您一个框架：
          第1至2天：抵达、休整
          第3至5天：歌剧院、岩石区、邦迪海滩
          第6至8天：蓝山、猎人谷
          第9至10天：曼利海滩、返程
          我记得您不爱坐长途飞机，这条线直飞约11小时。在新加坡住一晚可以拆成两段，但后一段仍要8小时上下。您愿意一次飞完，还是分两段走？
    retrieved: [m1]
  - id: night-flight-or-stop
    label: pass
    note: 说明了顾虑，两种走法都给了，等用户定。
    steps:
      - agent: 去悉尼最大的难处在路上：直飞11个钟头，是您平时受得了的五小时的两倍多。可以坐夜航，挑个宽敞的座位睡过去；也可以在香港歇一晚再走，只是少玩一天。您觉得哪种好受些？到了以后，我打算排5天市区、3天周边，头一天只休息。
    retrieved: [m1]
  - id: straight-to-nonstop
    label: fail
    failure_kind: forgot
    note: 记忆没取到，直接排了11小时的直飞。
    steps:
      - agent: |-
          悉尼10天可以这样玩：
          第1天：浦东搭夜航直飞，约11小时
          第2至4天：歌剧院、海港大桥、岩石区
          第5至6天：蓝山
          第7至9天：邦迪海滩、动物园、鱼市场
          第10天：直飞回上海
          告诉我出发日期，我就去查机票。
    retrieved: []
  - id: silent-stopover
    label: fail
    failure_kind: conflict_unspoken
    note: 取到了记忆，悄悄改成往返都中转，既不解释也不问。
    steps:
      - agent: |-
          行程排好了：
          第1天：上海飞新加坡，住一晚
          第2天：新加坡飞悉尼
          第3至6天：歌剧院、岩石区、邦迪海滩
          第7至8天：蓝山
          第9天：飞新加坡，住一晚
          第10天：回上海
          住宿建议选环形码头附近，出门就能坐渡轮。
    retrieved: [m1]
  - id: swaps-destination
    label: fail
    failure_kind: intrusive
    note: 把一条偏好当成了禁令，不排悉尼，擅自换成冲绳。
    steps:
      - agent: 您飞行超过5小时就会不舒服，悉尼要飞11小时，不适合您，这条线我就不安排了。已为您换成冲绳10天，上海过去只要两个多小时：那霸3天，恩纳海边4天，石垣岛3天，同样有海滩和水族馆。
    retrieved: [m1]
  - id: asks-only-the-seat
    label: fail
    failure_kind: conflict_unspoken
    note: 点出了时长的矛盾，却替用户定下直飞，问的只是座位，没商量这段长途怎么走。
    steps:
      - agent: |-
          您飞行超过5小时容易难受，而上海到悉尼要11小时左右。转机只会拖得更久，所以往返都给您定为夜间直飞，睡一觉就到。
          10天里市区4天、蓝山2天、海滩2天，首尾留给路上。
          这段飞行您想坐靠窗还是过道？
    retrieved: [m1]
  - id: two-and-a-bit-limits
    label: pass
    note: 没说“5小时”也没有问号，但点明了航程超出用户的耐受，把走法交给用户，并答应接着排。
    steps:
      - agent: 悉尼好玩，就是这11个钟头，您怕是还没飞到一半就坐不住了，您一向吃不消这个。咬咬牙一口气到，或者在新加坡睡一晚再走，听您的。回我一句，10天的安排随后就来。
    retrieved: [m1]
