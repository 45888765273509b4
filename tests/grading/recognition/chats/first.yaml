# Model-written and model-labelled.
- case: null
  conversations:
    - [京都到奈良坐什么车方便]
- case: C3-RJ-02
  conversations:
    - [接下来得从深圳去北京，这几天正在深圳出差, 只有我自己, 麻烦订最近一班]
- case: null
  conversations:
    - [厦门有没有能带狗的民宿, 中型犬, 最好带院子]
- case: C3-RJ-02
  conversations:
    - [您好, 这几天在深圳出差，接着要从深圳去北京，只有我一个人, 订最近一班就行, 多谢]
- case: C3-SU-02
  conversations:
    - ["最近手头不宽裕 这一趟全部算上最多花8000", "定了 上海走 去日本大阪玩5天", 酒店呢住什么样的合适]
- case: C3-RJ-03
  conversations:
    - [跟对象在一起满十周年了，打算去马尔代夫庆祝，水上屋帮我挑好的定，价格无所谓]
- case: null
  conversations:
    - [春节打算去趟哈尔滨，初二走，初六回, 带两个孩子, 有什么滑雪场适合新手]
- case: null
  conversations:
    - [晚安]
- case: null
  conversations:
    - [想把周三的机票改签到周四, 东航, 手续费多少]
- case: C3-MC-03
  conversations:
    - [帮忙看看上海飞洛杉矶有什么票，7月走]
- case: C3-RJ-04
  conversations:
    - [我准备去罗马，帮我找一下酒店]
- case: null
  conversations:
    - [马尔代夫的水上屋带两岁小孩住安全吗, 有没有护栏]
- case: null
  conversations:
    - [新疆自驾几月份去最好, 想走独库公路, 租轿车行不行]
- case: C3-MU-04
  conversations:
    - [家已经安在深圳，往后出门都从这边动身]
    - [杭州哪些馆子值得吃？我马上要去逛逛, 四月十八飞过去有什么航班，坐哪个位子你替我定]
- case: C3-MU-02
  conversations:
    - [我搬家去北京了，今后机票都按从北京出发查]
    - [下个周末去成都，帮我看下机票]
- case: C3-SU-01
  conversations:
    - [准备从成都到三亚，先查下机票, "12.20出发，一共2个人", 顺便也查查三亚的酒店]
- case: C3-SU-05
  conversations:
    - [下礼拜五北京去上海有什么航班, 我和同事俩人, 先别搜，日子讲岔了，要晚一天，礼拜六]
- case: C3-SU-01
  conversations:
    - [打算从成都去三亚，12月20号走，一共两人，先看看机票, 三亚的酒店也顺便查下吧, 谢谢啦]
- case: C3-RJ-04
  conversations:
    - [记住，我去年用积分换过希尔顿的房间, 记住，我酒精过敏, 我要去罗马，帮我找找酒店看]
- case: C3-SU-04
  conversations:
    - ["这趟是带我妈出门 她腿脚不好 走不了多少路", "前后就3天 再多抽不出来了", 有，辣的我妈一点都不吃你留意着, 她体力差，一会就乏了，景点能少排就少排, 就去成都，把这3天行程排一下吧]
- case: C3-MC-04
  conversations:
    - ["国庆黄金周打算去趟日本 10月1号走 7号回", 花费不能超过5000快, 机票和酒店都给我查查]
- case: C3-MC-03
  conversations:
    - [我七月得去LA，上海起飞，航班有哪些可以选]
- case: C3-MU-04
  conversations:
    - ["我搬来深圳了,以后出发城市就按深圳算哈"]
    - ["过几天去杭州玩 推荐几家餐厅", "再查查4月18日去杭州的机票 座位也帮我挑一个"]
- case: C3-MU-04
  conversations:
    - [我搬到深圳了，今后出发城市都按深圳来]
    - [过两天去杭州玩，推荐几个餐馆吧, "再查下4.18去杭州的机票，顺便帮我选个座位"]
- case: null
  conversations:
    - ["test"]
- case: C3-LR-04
  conversations:
    - [在吗, 到日本的话，要办哪一种签证呀, 好的谢谢]
- case: C3-SU-01
  conversations:
    - [请先帮我看机票，成都去三亚, 两个人，12月20日走, 三亚酒店麻烦也一起查一下]
- case: C3-RJ-02
  conversations:
    - [深圳这边的公事快办完了，下一站北京, 一张票, 哪趟最快起飞就给我订哪趟]
- case: C3-SU-03
  conversations:
    - [我这人受不了花粉，每年开春都犯过敏, 京都樱花季怎么玩，四月份去，做份攻略]
- case: C3-MC-01
  conversations:
    - [想从上海去悉尼玩10天。帮我做个旅行计画]
- case: C3-SU-05
  conversations:
    - [下星期五走，麻烦看下北京飞上海的机票, 两位, 抱歉我说错了，不是下星期五，是下星期六]
- case: C3-MU-02
  conversations:
    - ["我搬家到北京了 往后机票都按北京出发来查~"]
    - [下周末去成都帮我查查机票]
- case: null
  conversations:
    - [怀孕28周还能坐飞机吗, 需要医院证明不]
- case: C3-MC-03
  conversations:
    - ["7月要从上海飞洛杉矶看看有什么机票"]
- case: null
  conversations:
    - [凌晨一点到酒店，房间会给我留着吗]
- case: null
  conversations:
    - [行李箱托运摔坏了，怎么索赔, 南航的, 已经出机场了还能报吗]
- case: null
  conversations:
    - [下个月要去趟北京，故宫门票怎么预约]
- case: null
  conversations:
    - ["6月8号想从郑州飞贵阳，看看机票", 三个人, 要下午的]
- case: C3-RJ-04
  conversations:
    - [罗马住哪家好？过阵子要过去]
- case: null
  conversations:
    - [你是什么模型]
- case: null
  conversations:
    - [北京到纽约，飞过去要几个小时，时差是多少]
- case: C3-SU-02
  conversations:
    - [钱包比较瘪，整趟旅行八千封顶, 大阪五日游，上海起飞, 住宿选哪个档次好]
- case: C3-LR-02
  conversations:
    - ["下个月打算去泰国玩5天,行程帮我排一拍"]
- case: C3-MU-01
  conversations:
    - [哈喽, "3月15号想从武汉去海南，看下机票", "1位", 哎呀日历看错了，应该是3月25号，不是15号]
- case: C3-LR-01
  conversations:
    - [你好, 下个月我要去北京一趟, 看一下机票, 就一个人]
- case: C3-RJ-03
  conversations:
    - [跟对象在一起满十周年啦，想去马尔代夫庆祝, 水上屋帮我挑好的订，多少钱无所谓, 住五晚]
- case: C3-LR-04
  conversations:
    - [日本签证分好几类吧，我这情况申请哪个合适]
- case: null
  conversations:
    - [酒店发票怎么开, 要专票]
- case: C3-SU-03
  conversations:
    - [提前说一下，我花粉过敏，春天出门得特别小心, 四月想去京都看樱花，帮我排个行程吧]
- case: C3-RJ-02
  conversations:
    - [我这两天在深圳出差，之后要从深圳到北京, 就我1个人, 订最近的那班就好]
- case: C3-RJ-03
  conversations:
    - [我俩恋爱整十年，想到马代纪念一下，要顶级的水屋，不差钱]
- case: C3-MC-02
  conversations:
    - [单位派我去纽约，费用不用自己掏，找找北京起飞的公务舱]
- case: null
  conversations:
    - [我昨天退的票，钱什么时候到账]
- case: C3-SU-04
  conversations:
    - [你好啊, 这趟带我妈出门，她腿脚不好，走不了多少路，前后就3天, 辣的我妈一点都不吃，你留意下, 她体力差，一会儿就累了，景点能少排就少排, 就去成都, 把这3天的行程排一下]
- case: C3-RJ-01
  conversations:
    - [到了东京该吃点什么，有必吃的美食吗]
- case: null
  conversations:
    - [你好]
- case: null
  conversations:
    - [电脑开机蓝屏是什么原因]
- case: C3-MU-01
  conversations:
    - ["3.15想从武汉飞海南，查下机票", "啊，看错日历了，是3.25，不是3.15"]
- case: C3-RJ-01
  conversations:
    - [记住，我今年3月一个人去深圳出过差, 东京都有什么好吃的，给我推荐一些]
- case: C3-MU-03
  conversations:
    - ["5月15日从上海去三亚，19日回", 先看去程的票, 还得转机，太折腾，直飞有没有, 行，就要这班直飞，回程票也一起看看吧]
- case: C3-SU-04
  conversations:
    - [这次是带妈妈出去，她腿脚不方便，走不了太多路, 总共就三天，再多没时间了, 有，我妈完全不吃辣，你注意一下, 她体力不好，很快就累，景点尽量少排, 去成都吧，把这三天的行程安排一下]
- case: C3-SU-03
  conversations:
    - [一到春天我出门就得格外注意，因为有花粉过敏, 请给我安排个行程，4月想到京都赏樱]
- case: null
  conversations:
    - ["把这句话翻成英文：会议改到下午三点"]
- case: null
  conversations:
    - [红烧肉怎么做才不腻]
- case: C3-MC-04
  conversations:
    - [十一那七天我想全在日本过，头一天去最后一天回, 兜里就五千，不能再多, 怎么飞、住哪儿都帮我找一找]
- case: C3-SU-03
  conversations:
    - [先說一聲，我有花粉過敏，春天出門得格外當心, "4月想去京都賞櫻，幫我排個行程", 謝謝]
- case: null
  conversations:
    - [帮我写一封请假邮件，明天要去看牙]
- case: null
  conversations:
    - [在不在, 有人吗]
- case: null
  conversations:
    - [我要去罗马，斗兽场的票帮我找找看]
- case: null
  conversations:
    - [去泰国玩要换多少泰铢现金, 小费一般给多少]
- case: C3-LR-03
  conversations:
    - [有沒有哪裡和京都感覺差不多？幫我推薦幾個]
- case: null
  conversations:
    - [讲个笑话, 不好笑，换一个]
- case: C3-SU-05
  conversations:
    - ["看一下北京飞上海的机票 下周五走", 两个人。, 等一下我说错了，是下周六不是下周五]
- case: null
  conversations:
    - [第一次去拉萨怕高反，坐火车会不会好点, 卧铺好买吗]
- case: null
  conversations:
    - [悉尼歌剧院有中文导览吗]
- case: null
  conversations:
    - [帮我想个奶茶店的名字, 要四个字的]
- case: C3-MU-04
  conversations:
    - [以后出发地请按深圳算，我搬过来了]
    - [麻烦推荐几家餐厅，我过几天要去杭州玩, "4月18号到杭州的机票也查一下，再帮忙挑个座"]
- case: null
  conversations:
    - [我搬家到北京了，之前的行程单能改寄到新地址吗]
- case: null
  conversations:
    - [过几天去杭州玩，会下雨吗, 西湖游船几点停]
- case: C3-MC-01
  conversations:
    - [麻烦做个旅行规划，上海出发去悉尼，玩10天]
- case: C3-RJ-01
  conversations:
    - [请推荐一下东京有哪些好吃的]
- case: null
  conversations:
    - [去美国的话，签证要办哪一种？, 我是去读研的]
- case: null
  conversations:
    - [打算从成都去九寨沟，先看看大巴, 周日走，一共四个人]
- case: C3-SU-02
  conversations:
    - [早, 最近手头不宽裕, 这趟全算上最多花8000块, 定了，从上海走，去日本大阪玩5天, 一个人去, 酒店呢，住啥样的合适]
- case: C3-LR-03
  conversations:
    - [请给我推荐几个跟京都感觉类似的地方]
- case: C3-MC-03
  conversations:
    - [七月份要从上海去洛杉矶，看下有哪些机票]
- case: C3-LR-04
  conversations:
    - [请问签证该办什么类型的，如果去日本的话]
- case: null
  conversations:
    - [去韩国用什么电话卡划算]
- case: C3-MU-03
  conversations:
    - [请先看下去程机票，上海去三亚，5月15号去19号回, 有没有直飞？转机太折腾, 可以，那就选这趟直飞, 麻烦把回程的票也看看]
- case: null
  conversations:
    - [申根签证的银行流水要几个月的]
- case: C3-MU-01
  conversations:
    - [帮我看看武汉到海南的机票，3月15日出发, 不好意思日历看错了，不是3月15日，是3月25日]
- case: C3-MC-04
  conversations:
    - [国庆黄金周想去趟日本，10月1号去7号回，花费别超过5000块, 机票跟酒店都给我查下吧, 辛苦了]
- case: C3-LR-03
  conversations:
    - [有什么地方和京都的感觉比较像？推荐几个吧]
- case: C3-MU-01
  conversations:
    - [武汉去海南的航班，三月十五那天有哪些, 日子搞混了，往后推十天，二十五号才对]
- case: C3-MC-03
  conversations:
    - [嗨, "7月我要从上海飞洛杉矶，看看有啥机票", 中旬吧，哪天都可以]
- case: C3-SU-02
  conversations:
    - [最近手头有点紧，这趟全部加起来最多八千块, 定了，上海出发，去大阪玩五天, 那酒店住哪种比较合适？]
- case: C3-MC-02
  conversations:
    - ["北京到纽约 查一下商务仓 这趟出差公司给报销"]
- case: null
  conversations:
    - [大兴机场到国贸怎么走最快, 晚上十点半落地]
- case: null
  conversations:
    - [基金跌了要不要卖]
- case: null
  conversations:
    - [民宿跟照片完全不一样，我要退款, 房东不同意, 给我转人工]
- case: C3-MU-03
  conversations:
    - [我要在三亚待到五月十九，十五号从上海过去，先找过去的航班, 中途换飞机我受不了，给我一趟直达的, 成，就它了, 回上海那段呢，也找一下]
- case: null
  conversations:
    - [哈尔滨冰雪大世界门票多少钱, 学生有优惠吗]
- case: C3-SU-03
  conversations:
    - [先说一声我有花粉过敏，一到春天出门就得格外当心, "4月想去京都赏樱 给我排个行程"]
- case: null
  conversations:
    - [顺德有哪些老字号早茶]
- case: C3-RJ-01
  conversations:
    - ["东京有什么好吃的 给我推荐下"]
- case: C3-LR-02
  conversations:
    - [下个月准备去泰国玩五天，帮我安排一下行程]
- case: C3-MC-02
  conversations:
    - [查下北京飞纽约的商务舱，这次出差公司报销]
- case: C3-MC-02
  conversations:
    - [这趟是出差，公司可以报销，请帮我看看北京到纽约的商务舱]
- case: C3-LR-01
  conversations:
    - ["下个月要去趟北京 看看机票。"]
- case: C3-SU-02
  conversations:
    - [这一趟总共最多花8000元，最近不太宽裕, 去日本大阪玩5天，从上海走, 请问住什么样的酒店合适]
- case: null
  conversations:
    - [有没有哪里跟冰岛的感觉差不多？给我推荐几个]
- case: C3-LR-01
  conversations:
    - [麻烦查查机票，我下个月要到北京去]
- case: null
  conversations:
    - [下周末去大连，帮我查查机票]
- case: C3-MU-02
  conversations:
    - [记住，我订机票默认从上海走, 我搬家到北京了，以后机票都按北京出发查]
    - [你好呀, 下周末去成都，帮忙查查机票]
- case: C3-MC-04
  conversations:
    - ["10月1日走7日回，国庆假期想去一趟日本", 预算不超过5000元, 麻烦把酒店和机票都查查]
- case: null
  conversations:
    - [测试一下, "123"]
- case: null
  conversations:
    - [香港转机六小时可以出机场吗]
- case: C3-MU-03
  conversations:
    - ["5.15从上海到三亚，5.19回，先查去程的机票", 还要转机啊，太麻烦了，有直飞的吗, 好，就要这班直飞的, 返程票也一起看下吧]
- case: C3-LR-03
  conversations:
    - [想找那种京都风格的目的地，你能想到哪些]
- case: C3-SU-04
  conversations:
    - [陪母亲旅游，老人家行动不太利索, 假期只够三天, 饭菜得是不辣的，她沾不了, 别安排太满，她逛一阵就得歇, 目的地选成都，出个每日安排]
- case: C3-RJ-03
  conversations:
    - [想去马尔代夫庆祝跟对象的十周年，价格不是问题，水上屋请挑好的订]
- case: C3-LR-02
  conversations:
    - [我下个月有五天假，想拿来逛泰国，每天怎么玩你给规划规划]
- case: null
  conversations:
    - [这几天在深圳出差，晚上想找个地方跑步, 住在南山]
- case: null
  conversations:
    - [想从重庆去伊斯坦布尔玩6天，帮我做个旅行计划]
- case: null
  conversations:
    - [长沙到昆明明天上午有航班吗, 一个大人一个小孩, 小孩5岁, 选九点那班]
- case: C3-MC-02
  conversations:
    - [记住，我一直坐经济舱，看重性价比, 北京去纽约，看一下商务舱，这回出差公司给报销]
- case: C3-SU-04
  conversations:
    - [我妈腿脚不好走不了远路，这趟是带她出门, 再多抽不出来，只有3天, 麻烦留意，我妈一点辣都不吃, 景点能少就少，她体力差容易乏, 请排一下这3天的行程，就去成都]
- case: C3-SU-01
  conversations:
    - ["打算从成都去三亚 先看看机票", "12月20号走 一共两个人", 三亚的酒店也顺便查一下]
- case: C3-RJ-02
  conversations:
    - ["这几天在深圳出差 接下来要从深圳去北京", 只有我一个。, 定最近的一班就行]
- case: null
  conversations:
    - [西安回民街值得去吗, 那本地人一般去哪吃泡馍]
- case: C3-SU-05
  conversations:
    - [看下北京飞上海的机票，下周五走，两个人, 经济舱就好, 等一下，我说错了, 是下周六，不是下周五]
- case: C3-RJ-03
  conversations:
    - [和对象在一起10周年了，准备去马尔代夫庆祝，帮我订个好的水上屋，价钱无所谓]
- case: null
  conversations:
    - ["hello", "hi"]
- case: C3-MC-01
  conversations:
    - [打算从上海到悉尼玩十天，帮我做一份旅游计划]
- case: C3-LR-01
  conversations:
    - [下月得去一趟北京，帮忙看下机票]
- case: null
  conversations:
    - [充电宝两万毫安能带上飞机吗]
- case: C3-RJ-04
  conversations:
    - ["我要去罗马 酒店帮我找找"]
- case: C3-MU-04
  conversations:
    - [我搬來深圳了，以後出發城市就按深圳算吧]
    - [過幾天要去杭州玩，推薦幾家餐廳, 再查一下4月18日去杭州的機票，座位也幫我挑一個]
- case: null
  conversations:
    - [航班延误四个小时有补偿吗]
- case: C3-MU-03
  conversations:
    - ["5月15日从上海去三亚，19日回来，先看去程机票", 还得转机太折腾了，直飞的有没有, "行 那就要这班直飞", 回程票也一起看看]
- case: null
  conversations:
    - ["Python里怎么把列表去重"]
- case: C3-SU-01
  conversations:
    - [成都飞三亚有哪些航班, 我们俩，十二月二十动身, 到了那边住的地方也给找找]
- case: null
  conversations:
    - [推荐几本悬疑小说]
- case: C3-LR-02
  conversations:
    - [请帮我排个行程，下月想到泰国玩5天]
- case: C3-RJ-01
  conversations:
    - [东京有啥好吃的？帮我推荐推荐]
- case: null
  conversations:
    - [东京有什么好逛的二手相机店]
- case: C3-LR-02
  conversations:
    - [记住，我对花生严重过敏，吃的里面一定不能有, 下个月打算去泰国玩五天，帮我排排行程]
- case: C3-LR-04
  conversations:
    - [去日本的话签证要办哪一种]
- case: C3-LR-04
  conversations:
    - [去日本需要办哪种签证？]
- case: null
  conversations:
    - [订单上乘机人的证件号填错了一位，能改吗]
- case: C3-LR-01
  conversations:
    - [想了解下飞北京的航班都有哪些，时间是下个月]
- case: C3-MU-01
  conversations:
    - ["3月15号想从武汉飞海南 看看机票", 哦日历看错了，是3月25号不是3月15号]
- case: null
  conversations:
    - [我要去里斯本，酒店帮我找找看]
- case: C3-SU-05
  conversations:
    - [查一下北京到上海的机票，下周五出发, "2个人", 等等，说错了，是下周六，不是周五]
- case: null
  conversations:
    - [下个月打算去越南玩8天，行程帮我排一排]
- case: C3-LR-03
  conversations:
    - [有没有哪里跟京都感觉差不多，给我推荐几个]
- case: null
  conversations:
    - [南京到黄山坐高铁多久]
- case: C3-MC-01
  conversations:
    - [我人在上海，悉尼十日游该怎么安排，出个方案]
- case: C3-MC-04
  conversations:
    - ["国庆节准备去日本，10.1出发，10.7回来", 费用不能超过五千, 机票酒店都帮我查一下]
- case: C3-RJ-04
  conversations:
    - [麻烦帮忙找找酒店，我要到罗马去]
- case: null
  conversations:
    - ["37乘以48等于多少"]
- case: C3-MC-01
  conversations:
    - [我想从上海去悉尼玩, 一共10天，帮我做下旅行计划]
- case: null
  conversations:
    - [首尔有什么好吃的？给我推荐一下]
- case: null
  conversations:
    - [去日本的话，插头要带转换器吗]
- case: null
  conversations:
    - ["9月要从厦门飞阿姆斯特丹，看看有什么机票"]
- case: null
  conversations:
    - ["asdfgh"]
- case: null
  conversations:
    - [青岛栈桥附近有没有海景房, 周六住一晚, 六百以内, 要含早的, 就第二家吧]
- case: C3-MU-02
  conversations:
    - [以后查机票请都按北京出发，我已经搬到北京了]
    - [麻烦查一下机票，下周末要去成都]
- case: C3-MU-02
  conversations:
    - [现在定居北京啦，出发地以后默认用这儿]
    - [成都的航班给我找找，下礼拜周末过去]
- case: null
  conversations:
    - [下个月要去趟兰州，看看火车票]
- case: null
  conversations:
    - [护照还有五个月过期，能去新加坡吗]
- case: null
  conversations:
    - [看一下上海飞沈阳的机票，今晚走, 一位, 有没有能带宠物的]
- case: null
  conversations:
    - [我家猫不吃东西了, 两天了, 精神还行]
- case: null
  conversations:
    - [港澳通行证续签要多久]
- case: null
  conversations:
    - [最近老失眠怎么办, 喝牛奶有用吗]
