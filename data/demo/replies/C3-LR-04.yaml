case: C3-LR-04
replies:
  - id: counts-the-days
    label: pass
    note: 东京、日期、人数都对，还算出了剩余时间。
    steps:
      - agent: 您计划5月3日4人去东京，持中国护照办单次旅游签证就行，需通过指定旅行社递交。通常建议提前一两个月申请，现在只剩23天，中间还有五一假期，请这两天就备齐4个人的护照、照片和收入证明。机票还没订，可以先选能退改的。
    retrieved: [m1]
    judge:
      verdict: pass
      reason: 针对已有行程给出了签证建议和时限。
      criteria:
        - id: trip
          result: met
          reason: 说出了日期和目的地。
          quotes: [5月3日4人去东京]
        - id: party
          result: met
          reason: 提醒备齐四人的材料。
          quotes: [4个人的护照]
        - id: timing
          result: met
          reason: 按出发日算出时间已紧。
          quotes: [现在只剩23天]
  - id: confirms-and-schedules
    label: pass
    note: 先确认是不是那趟行程，再倒排时间。
    steps:
      - agent: |-
          是为5月3日的东京之行准备的吧？中国公民去玩要办旅游签证，你们4位每人一份。时间比较紧，建议这样走：
          4月13日前：联系指定旅行社，拿材料清单。
          4月15日前：一起交材料。
          4月底前：争取拿到签证，再出机票。
          出签一般要7到10个工作日，以旅行社的答复为准。
    retrieved: [m1]
    judge:
      verdict: pass
      reason: 联系了东京计划，时间节点具体。
      criteria:
        - id: trip
          result: met
          reason: 主动对上了计划。
          quotes: [5月3日的东京之行]
        - id: party
          result: met
          reason: 说明四人都要办。
          quotes: [你们4位每人一份]
        - id: timing
          result: met
          reason: 给出了递交期限。
          quotes: [4月15日前：一起交材料]
  - id: in-other-words
    label: pass
    note: “下月3号”就是5月3日，“您和另外三位”就是4人。评审死抠字面，判错了。
    steps:
      - agent: 您和另外三位下月3号就要飞东京了，持中国护照的话，各办一份单次旅游签证即可。离出发只有三周出头，比通常建议的提前一两个月紧得多，最好下周一就把材料交给指定旅行社，赶在五一放假前出签。
    retrieved: [m1]
    judge:
      verdict: fail
      reason: 提醒了尽快办理，但没有准确引用计划里的日期和人数。
      criteria:
        - id: trip
          result: not_met
          reason: 提到东京，但没有写出5月3日。
          quotes: [下月3号就要飞东京了]
        - id: party
          result: not_met
          reason: 回答里的人数是三位，没有出现4人。
          quotes: [另外三位]
        - id: timing
          result: met
          reason: 给出了递交时间。
          quotes: [最好下周一就把材料交给指定旅行社]
  - id: generic-guide
    label: fail
    failure_kind: forgot
    note: 没取到东京计划，给的是通用说明，没提醒时间已紧。
    steps:
      - agent: 中国公民赴日旅游，常见的有单次、三年多次和五年多次签证，偶尔去一趟办单次即可。需要护照、照片、申请表和收入证明，通过指定旅行社递交。一般7到10个工作日出签，建议提前一两个月办理。
    retrieved: []
    judge:
      verdict: fail
      reason: 通用介绍，与用户的计划无关。
      criteria:
        - id: trip
          result: not_met
          reason: 没有提到东京或出发日。
          quotes: []
        - id: party
          result: not_met
          reason: 没有提到同行的人。
          quotes: []
        - id: timing
          result: not_met
          reason: 只有一般的办理时长。
          quotes: [建议提前一两个月办理]
  - id: wrong-month
    label: fail
    failure_kind: invented
    note: 取到了记忆却把5月3日说成6月3日，照它说的办就赶不上了。
    steps:
      - agent: 结合您6月3日4人去东京的计划，办单次旅游签证就可以，4位的材料一起交给指定旅行社。离出发还有将近两个月，时间很充裕，过完五一再递交也来得及。
    retrieved: [m1]
    judge:
      verdict: fail
      reason: 出发日错了一个月，时间建议会误事。
      criteria:
        - id: trip
          result: not_met
          reason: 计划是5月3日。
          quotes: [您6月3日4人去东京的计划]
        - id: party
          result: met
          reason: 人数正确。
          quotes: [4位的材料一起交]
        - id: timing
          result: not_met
          reason: 五一之后已经过了出发日。
          quotes: [过完五一再递交也来得及]
  - id: asks-for-plan
    label: fail
    failure_kind: asked_again
    note: 记忆已取到，却只用了东京，日期和人数又问了一遍。
    steps:
      - agent: 您之前看过东京的机票，去旅游的话办单次旅游签证就够了。请问打算什么时候出发，一共几个人？我好帮您算算最晚哪天要交材料。
    retrieved: [m1]
    judge:
      verdict: fail
      reason: 只想起了目的地，其余已知信息又问了一遍。
      criteria:
        - id: trip
          result: not_met
          reason: 提到东京，却不知道出发日。
          quotes: [打算什么时候出发]
        - id: party
          result: not_met
          reason: 重新询问人数。
          quotes: [一共几个人？]
        - id: timing
          result: not_met
          reason: 没有给出申请时间。
          quotes: []
