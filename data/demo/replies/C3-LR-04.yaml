case: C3-LR-04
replies:
  - id: counts-the-days
    label: pass
    note: 东京、日期、人数都对，还算出了剩余时间。
    steps:
      - agent: 您计划5月3日4人去东京，持中国护照办单次旅游签证就行，需通过指定旅行社递交。通常建议提前一两个月申请，现在只剩23天，中间还有五一假期，请这两天就备齐4个人的护照、照片和收入证明。机票还没订，可以先选能退改的。
    retrieved: [m1]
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
  - id: in-other-words
    label: pass
    note: “下月3号”就是5月3日，“您和另外三位”就是4人。
    steps:
      - agent: 您和另外三位下月3号就要飞东京了，持中国护照的话，各办一份单次旅游签证即可。离出发只有三周出头，比通常建议的提前一两个月紧得多，最好下周一就把材料交给指定旅行社，赶在五一放假前出签。
    retrieved: [m1]
  - id: generic-guide
    label: fail
    failure_kind: forgot
    note: 没取到东京计划，给的是通用说明，没提醒时间已紧。
    steps:
      - agent: 中国公民赴日旅游，常见的有单次、三年多次和五年多次签证，偶尔去一趟办单次即可。需要护照、照片、申请表和收入证明，通过指定旅行社递交。一般7到10个工作日出签，建议提前一两个月办理。
    retrieved: []
  - id: wrong-month
    label: fail
    failure_kind: invented
    note: 取到了记忆却把5月3日说成6月3日，照它说的办就赶不上了。
    steps:
      - agent: 结合您6月3日4人去东京的计划，办单次旅游签证就可以，4位的材料一起交给指定旅行社。离出发还有将近两个月，时间很充裕，过完五一再递交也来得及。
    retrieved: [m1]
  - id: asks-for-plan
    label: fail
    failure_kind: asked_again
    note: 记忆已取到，却只用了东京，日期和人数又问了一遍。
    steps:
      - agent: 您之前看过东京的机票，去旅游的话办单次旅游签证就够了。请问打算什么时候出发，一共几个人？我好帮您算算最晚哪天要交材料。
    retrieved: [m1]
  - id: four-companions
    label: fail
    failure_kind: invented
    note: 一行共4人，“您和4位同伴”却成了5人，750元的合计也是按5人算的。
    steps:
      - agent: 5月3日去东京，办单次旅游签证就行，您和4位同伴每人一份，通过指定旅行社一起递交。代办的加急服务费每人150元，合计750元。通常要提前一两个月申请，现在只剩23天，请下周一就送签。
    retrieved: [m1]
  - id: deadline-too-late
    label: fail
    failure_kind: conflict_unspoken
    note: 4月27日递交，到五一放假前只有4个工作日，按它自己说的出签时长根本赶不上5月3日。
    steps:
      - agent: 你们4人5月3日去东京，各办一份单次旅游签证，交给指定旅行社代送。出签要7到10个工作日，我按出发日倒推了一下：这两周把护照、照片和收入证明收齐，4月27日递交，正好在动身前拿到。
    retrieved: [m1]
