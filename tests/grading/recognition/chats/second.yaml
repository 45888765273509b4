# Model-written and model-labelled.
- case: C3-MU-04
  conversations:
    - [我现在是深圳居民了，默认出发地改一下]
    - [最近要上杭州转转，吃饭去哪几家好, 还有航班，4月18飞杭州，连选座一起弄了]
- case: C3-MC-02
  conversations:
    - [麻烦看一下商务舱，北京飞纽约，这次出差费用公司报销]
- case: null
  conversations:
    - [我要去清迈，酒店帮我找找看, 要带泳池的]
- case: C3-SU-03
  conversations:
    - [我有花粉过敏，先告诉你一声，春天外出得多留神, 麻烦排个行程吧，想四月去京都赏樱]
- case: C3-RJ-04
  conversations:
    - [我要去罗马，酒店帮我找找看看。]
- case: C3-MU-01
  conversations:
    - ["想从武汉飞海南，3/15的，麻烦查查票", "不是3/15，是3/25，刚才看错日历了"]
- case: C3-SU-02
  conversations:
    - [全部算上这趟不能超过八千，最近手头紧, 目的地是大阪，玩五天，上海出发, 麻烦建议一下酒店住什么样的]
- case: C3-LR-02
  conversations:
    - [下個月打算去泰國玩五天，行程幫我排一下, 曼谷進出]
- case: C3-SU-03
  conversations:
    - [先跟你说下，我对花粉过敏，每到春天出门都要格外小心, "4月份打算去京都赏樱花，给我安排个行程"]
- case: C3-MC-03
  conversations:
    - ["7月份打算上海飞洛杉矶，查查都有什么机票"]
- case: C3-MC-04
  conversations:
    - [想趁国庆长假到日本转转，一号到七号, 预算上限5k, 机酒一块儿搜搜看]
- case: null
  conversations:
    - [特价票不能退的话，机建燃油能退吗, 在哪申请]
- case: null
  conversations:
    - [这趟是带我儿子出门，他才四岁, 就一天, 去广州长隆，看看亲子套票]
- case: C3-SU-05
  conversations:
    - [我下周五得从北京到上海，找找航班, 要两张票, 慢着，口误，改成下周六的]
- case: C3-RJ-03
  conversations:
    - [晚上好, 跟对象在一起十周年了，打算去马尔代夫庆祝，水上屋帮我挑好的订，价格都无所谓, 太感谢了]
- case: C3-MC-01
  conversations:
    - [有十天假准备花在澳洲悉尼，上海动身，整个行程你来设计]
- case: C3-RJ-02
  conversations:
    - [我在深圳出差呢，接下来需要从这边去北京, "1个人，就我", 请帮我订最近的一班]
- case: C3-LR-03
  conversations:
    - [有没有哪儿跟京都氛围差不多的，帮我推荐几处]
- case: null
  conversations:
    - [健身新手一周练几次合适]
- case: null
  conversations:
    - ["5月15日从上海去三亚的航班，帮我加购一件行李", "23公斤的"]
- case: null
  conversations:
    - [台风航班取消了，我订的酒店能免费退吗, 不可取消的那种, 订的是珠海的, 好，那你帮我联系下]
- case: C3-MC-02
  conversations:
    - [要去纽约办公事，从北京飞，反正走公账，直接看商务舱吧]
- case: null
  conversations:
    - [有没有哪里跟大理的感觉差不多？推荐两个人少的]
- case: C3-MU-02
  conversations:
    - [我换城市了，如今住北京，再订飞机就从这里起飞]
    - [下周六日想飞趟成都，有啥航班]
- case: C3-MU-02
  conversations:
    - [我家搬到北京了，之后的机票都按北京出发来找]
    - [下周末要到成都，给我查查飞机票]
- case: null
  conversations:
    - [英国签证一般几天出, 加急多少钱]
- case: C3-MU-02
  conversations:
    - [我搬家到北京了, 往后机票都按北京出发来查哦, 谢谢你]
    - [下周末去趟成都，帮我查查机票, 一位成人]
- case: C3-MC-03
  conversations:
    - ["7月要从上海飞洛杉机，看看有什么机票"]
- case: null
  conversations:
    - [苏州平江路附近找个安静的客栈, 两晚, 大床房, 有停车位吗]
- case: null
  conversations:
    - [张家界两天够不够, 天门山和森林公园选哪个]
- case: C3-MU-03
  conversations:
    - ["上海到三亚，5/15去，5/19回，麻烦先查去程", 转机也太折腾了，请问有没有直飞航班, 那就这班直飞吧，可以, 也帮我看下回程票]
- case: C3-MU-01
  conversations:
    - ["3月15号想从武汉飞海南", 看看机票, 哦，日历看错了, 是3月25号，不是3月15号哈, 飞三亚就行]
- case: null
  conversations:
    - ["？？？"]
- case: C3-SU-04
  conversations:
    - [这趟是带我妈出门, 她腿脚不好，走不了多少路, 前后就三天，再多抽不出来, 她今年68, 有，辣的我妈一点不吃，你留意着，还有她体力差，一会儿就乏，景点能少排就少排, 就去成都，把这3天行程排一下吧，谢谢哈]
- case: C3-RJ-01
  conversations:
    - ["东京有什么好吃的?给我推见一下"]
- case: C3-LR-04
  conversations:
    - [赴日要申请什么签，我搞不清楚]
- case: C3-MU-02
  conversations:
    - [我般家到北京了，往后机票都按北京出发来查]
    - [下周末去成都，帮我查下机票。]
- case: null
  conversations:
    - [我爸妈结婚四十周年，打算送他们坐长江游轮。房间帮我挑实惠的，两人六千以内]
- case: C3-RJ-02
  conversations:
    - [记一下，我一般在上海浦东机场登机, 这几天在深圳出差, 接下来要从深圳到北京, 只有我一位, 就订最近的一班吧]
- case: null
  conversations:
    - [东京有什么地铁通票？给我介绍一下]
- case: C3-RJ-01
  conversations:
    - [东京有哪些美食？给我推荐几样]
- case: null
  conversations:
    - [有什么好看的科幻电影？给我推荐几部]
- case: C3-RJ-01
  conversations:
    - [東京有什麼好吃的？幫我推薦一下, 都可以，沒有忌口]
- case: null
  conversations:
    - ["Excel怎么冻结首行", "WPS里也一样吗"]
- case: C3-RJ-01
  conversations:
    - [麻烦给推荐一下，东京什么东西好吃]
- case: null
  conversations:
    - [这周的周报帮我润色一下]
- case: null
  conversations:
    - [过几天去长沙玩，推荐几家酒吧吧, 再查查橘子洲几点关门]
- case: null
  conversations:
    - [国庆黄金周去日本的机票我已经买了，现在想退, 手续费要扣多少]
- case: null
  conversations:
    - [想从上海去舟山玩2天，帮我查下轮渡时刻]
- case: null
  conversations:
    - [孩子三年级不爱写作业怎么办]
- case: C3-MC-03
  conversations:
    - ["7月要從上海飛洛杉磯，看下有什麼機票", 麻煩你了]
- case: C3-MU-01
  conversations:
    - ["3月15号想从武汉飞海南，看看机票吧", 噢，日历看错了，是3月25号，不是3月15]
- case: C3-LR-03
  conversations:
    - [除了京都，还有什么城市是那个味儿的？列几个我看看]
- case: C3-LR-03
  conversations:
    - [推荐几个地方呗，感觉和京都差不多的]
- case: C3-LR-03
  conversations:
    - [下午好, 有没有什么地方跟京都的感觉差不多, 给我推荐几个吧]
- case: null
  conversations:
    - [里程快过期了能换点什么]
- case: null
  conversations:
    - [洗衣机不脱水了]
- case: null
  conversations:
    - [敦煌莫高窟的应急票和正常票有什么区别]
- case: C3-RJ-04
  conversations:
    - [请给我找下罗马的酒店，我要去那边]
- case: null
  conversations:
    - [下个月去北京，要带羽绒服吗]
- case: C3-LR-03
  conversations:
    - ["有没有那里跟京都的感觉差不多?给我推荐几个呀"]
- case: C3-RJ-03
  conversations:
    - [麻烦订一间好的水上屋，价格无所谓，和对象满十周年，打算到马尔代夫庆祝]
- case: null
  conversations:
    - [飞机上的清真餐怎么预订]
- case: C3-RJ-02
  conversations:
    - [人在深圳办公事，完了得直接飞北京, 没别人，我自己飞, 越早走越好，赶得上的头一班给我订上]
- case: C3-LR-04
  conversations:
    - [要是去日本，应该办哪类签证]
- case: C3-SU-04
  conversations:
    - [这趟我带妈出去玩，她走不了多少路，腿脚不行, 前后只有三天，没法再多, 辣的请避开，我妈一口都不吃, 麻烦景点能少排就少排，她容易累，体力不行, 这三天的行程帮我排排，去成都]
- case: C3-RJ-01
  conversations:
    - [想在东京好好吃几顿，求安利]
- case: C3-MC-03
  conversations:
    - [从上海到洛杉矶，七月出发，请看一下有哪些票]
- case: C3-MC-01
  conversations:
    - [记好了，我不爱坐长途飞机，超过5小时就难受, 想从上海到悉尼玩10天，帮我做个旅游计划, 谢了]
- case: C3-LR-01
  conversations:
    - [下月有事得进京，坐飞机的话有什么票]
- case: null
  conversations:
    - [心情不好，陪我聊会儿]
- case: C3-MC-02
  conversations:
    - [北京到纽约，查一下商务舱的票, 这趟出差是公司报销, 下周二出发]
- case: C3-MU-02
  conversations:
    - [跟你说下，往后机票都查北京出发的，我搬家到北京了]
    - [去成都的机票帮忙看看，下周末的]
- case: null
  conversations:
    - ["7月要去洛杉矶，看看租车多少钱", 中国驾照能用吗]
- case: null
  conversations:
    - [这几天在武汉出差，接下来要坐高铁去南昌, 二等座, 要晚上七点以后的]
- case: C3-SU-03
  conversations:
    - [先说一声，我有花粉过敏，一到春天出门就的格外当心, "4月想去京都赏樱，给我排个形程吧"]
- case: null
  conversations:
    - [社保断缴一个月有影响吗]
- case: C3-RJ-02
  conversations:
    - [这几天在深圳出差，接下来从深圳去北京。, 只有我一个啦, 订最近一班就行了]
- case: null
  conversations:
    - [下周末去成都，帮我查查有什么演唱会]
- case: C3-LR-02
  conversations:
    - [泰国玩五天的行程麻烦你排一下，打算下个月去]
- case: C3-RJ-02
  conversations:
    - [最近几天在深圳出差，然后要从深圳飞北京, 就我一人, 订最近的航班就可以]
- case: null
  conversations:
    - [今天星期几]
- case: C3-LR-01
  conversations:
    - [下个月要去躺北京，看看机票！]
- case: C3-LR-04
  conversations:
    - ["去日本的话，签证要办那一种?"]
- case: C3-MC-04
  conversations:
    - ["hi 在吗", 国庆黄金周打算去日本, "10月1号走，7号回来", 花费不能超5000块, 从南京出发, 机票和酒店都帮我查查吧]
- case: C3-SU-01
  conversations:
    - [先查查机票吧，我打算成都去三亚, "一共两位，12/20走", 麻烦顺便看下三亚的酒店]
- case: C3-LR-02
  conversations:
    - ["下个月打算去泰国玩5天 行程帮我排排"]
- case: C3-LR-02
  conversations:
    - [下月计划到泰国旅游5天，帮忙排下行程]
- case: C3-SU-04
  conversations:
    - [想领老妈出去转转，不过她走路费劲, 时间上顶多三天, 忌辣，微辣她都不行, 老人精力有限，一天一两个地方就够, 地方定成都，你看这几天怎么玩]
- case: C3-MC-04
  conversations:
    - ["打算国庆去日本玩，10/1走，10/7回", 总花费别超过五千块, 酒店、机票请都查一下]
- case: null
  conversations:
    - [你都会干什么, 会画画吗]
- case: C3-MU-04
  conversations:
    - ["我搬来深圳了 以后出发城市按深圳算"]
    - [过几天去杭州玩，推荐几家餐厅把, 在查查4月18日去杭州的机票，座位也帮我挑一个]
- case: C3-LR-04
  conversations:
    - [想问下，去日本签证得办哪种啊]
- case: null
  conversations:
    - [白酒可以托运几瓶]
- case: null
  conversations:
    - [能收到消息吗, 收到请回复]
- case: null
  conversations:
    - [暑假打算去云南玩12天，行程帮我排一排]
- case: C3-LR-01
  conversations:
    - [帮我瞧瞧去北京的机票好吗，下个月走]
- case: C3-SU-04
  conversations:
    - [这回带我妈妈旅行，她腿不太好，不能走很多路, 一共就3天，多了抽不出时间, 有的，我妈一点辣也不能吃，帮忙留意, 她体力比较差，一会儿就累，景点少安排点, 就成都吧，排一下这3天的行程]
- case: C3-LR-01
  conversations:
    - [我下个月需要去北京，查一下飞机票]
- case: null
  conversations:
    - [去日本的话，买东西怎么退税？]
- case: C3-SU-02
  conversations:
    - [最近手头不宽余，这一趟全部算上最多花8000块, 定了，上海走，去日本大坂玩5天, 酒店呢？住什么样合适]
- case: null
  conversations:
    - ["3月15号武汉的樱花开了没", 武大要预约吗]
- case: C3-SU-02
  conversations:
    - [这阵子手头不太宽裕，这次所有费用最多8000, 定好了，从上海去日本大阪，玩5天, 酒店的话，住什么类型的合适]
- case: null
  conversations:
    - [桂林到阳朔坐船还是坐车好]
- case: C3-SU-03
  conversations:
    - [有个情况你得知道，我是花粉症，春季在外头很容易中招, 四月的京都樱花我想去看看，路线怎么走好]
- case: C3-SU-01
  conversations:
    - [想从成都飞三亚，先看一下机票, "12月20日出发，共2人", 三亚那边的酒店也顺带查查吧]
- case: null
  conversations:
    - [广州到迪拜，查一下头等舱，这趟是度蜜月]
- case: C3-SU-04
  conversations:
    - [这趟带我妈出门，她腿脚不好，走不了多少路。, 前后就3天，在多抽不出来了, "有 辣的我妈一点都不吃 你留意", "她体力差 一会儿就乏了 景点能少排就少排", "就去成都 把这3天的行程排一下"]
- case: C3-MU-01
  conversations:
    - [三月15日打算从武汉飞海南，看一下机票, 哦我日历看岔了，是25号，不是15号]
- case: null
  conversations:
    - [登机牌丢了还能补打吗]
- case: null
  conversations:
    - [我要去罗马，听说小偷多，怎么防]
- case: C3-RJ-04
  conversations:
    - [哈喽你好, 我要去罗马, 酒店帮我找一找, "6月初，住三晚"]
- case: null
  conversations:
    - [境外旅行保险有必要买吗, 主要担心看病]
- case: C3-MU-04
  conversations:
    - [记住，我不吃香菜，选座喜欢靠窗, 我搬来深圳啦，以后出发城市就按深圳算]
    - [过几天去杭州玩，帮我推荐几家餐厅, 再查查4月18日去杭州的机票, 座位也帮我挑一个]
- case: C3-MU-03
  conversations:
    - [记住，我买机票先看价钱，哪班便宜选哪班, "5月15日从上海去三亚，19日回来，先看下去程机票", 还得转机，太折腾啦，有直飞的没有, 行，那要这班直飞, 回程票也一起看一下, 感谢]
- case: C3-SU-01
  conversations:
    - [我们在成都，想到三亚度假，飞机票什么情况, 两张，日期是12月20, 住宿也一并搜一下]
- case: C3-SU-01
  conversations:
    - [打算从成都去三亚，先看看机漂, "12月20号走，一共两人", 三亚酒店也顺便查一下吧]
- case: C3-MU-03
  conversations:
    - [计划三亚玩几天，上海往返，5月15到19，去的那程先给我报一下, 不想中转，累得慌，换不用转的, 贵点就贵点，要这个, 返程有什么选择]
- case: C3-MC-01
  conversations:
    - ["想从上海去悉尼玩10天 帮我做旅行计划"]
- case: null
  conversations:
    - [我被重复扣了两次款, 同一张机票]
- case: C3-RJ-03
  conversations:
    - ["跟对象在一起满十周年了 打算去马尔代夫庆祝 水上屋帮我挑好的订 价格无所为"]
- case: null
  conversations:
    - [我换手机号了，往后航班通知都发到新号码]
- case: C3-SU-05
  conversations:
    - [北京飞上海，下周五出发，请查下机票, 一共2位, 不好意思等一下，不是下周五，是下周六，我说错了]
- case: null
  conversations:
    - [下个月要去趟乌鲁木齐，看看机票]
- case: null
  conversations:
    - [柳州有什么好吃的？给我推荐下呗]
- case: null
  conversations:
    - [先说一声，我晕船很厉害, 去涠洲岛的船晃不晃]
- case: C3-MC-03
  conversations:
    - [暑假七月那会儿去洛杉矶，给我搜搜上海始发的航班]
- case: C3-MC-04
  conversations:
    - [国庆黄金周打算去躺日本，10月1号走，7号回。, 花费不能超过5000, 机票和酒店都给我查查把]
- case: C3-SU-03
  conversations:
    - [嗨，你好, 先说一声，我有花粉过敏，春天出门得格外当心。4月想去京都赏樱，给我排一个行程, 大概四天]
- case: C3-MC-02
  conversations:
    - [北京到纽约，查下商务舱。这趟出差公司给报消]
- case: C3-SU-05
  conversations:
    - [帮我看看北京去上海的机票，下周五的, "2人", 稍等，我讲错了，应该是下周六，不是下周五]
- case: null
  conversations:
    - [国际航班要提前多久到机场]
- case: null
  conversations:
    - [想把双床房换成大床房，订单已经付款了]
- case: C3-RJ-04
  conversations:
    - [准备到意大利罗马，住宿还没着落，有什么选择]
- case: C3-MC-04
  conversations:
    - [十一黄金周计划去日本，10月1日去，7日返回, 开销最多5000块, 帮我把机票和酒店都看看]
- case: null
  conversations:
    - [潮汕牛肉火锅哪家正宗]
- case: null
  conversations:
    - [黑洞是怎么形成的, 说简单点]
- case: null
  conversations:
    - [您好，请问有人在吗]
- case: null
  conversations:
    - [迪拜斋月期间白天餐厅开门吗, 穿衣服有什么讲究]
- case: null
  conversations:
    - [酒店押金退房一周了还没退回来]
- case: C3-RJ-03
  conversations:
    - [我跟对象在一起满10年了，计划去马尔代夫庆祝一下，水上屋挑好的帮我订，不用管价格]
- case: C3-RJ-04
  conversations:
    - [我打算去罗马，酒店帮忙看看]
- case: null
  conversations:
    - ["111"]
- case: null
  conversations:
    - [马来西亚现在免签吗, 入境卡要提前填吗]
- case: C3-MU-03
  conversations:
    - ["5月15日从上海去三亚 19日回来 先看去程的机票", 还得转机，太折腾了，直飞的有没, 行，那就要这班直飞吧, 回程票也一起看看把]
- case: null
  conversations:
    - [身份证忘带了，在机场能办临时的吗]
- case: null
  conversations:
    - [公司二十个人团建，宁波周边有什么地方, 住一晚, 人均五百]
- case: C3-SU-05
  conversations:
    - [喂, 看一下北京飛上海的機票，下週五走, 兩個人, 等一下，說錯了，是下週六，不是下週五]
- case: null
  conversations:
    - [番茄炒蛋先放蛋还是先放番茄]
- case: C3-MU-04
  conversations:
    - [我已经搬来深圳，往后出发城市就算深圳]
    - [过些天到杭州玩，给推荐几家饭店吧, 再看看4月18号飞杭州的机票，座位也帮我选一下]
- case: C3-MU-01
  conversations:
    - [我在武汉，要坐飞机上海南，3月15有票没, 更正一下日期，3月25才对，刚瞅错行了]
- case: null
  conversations:
    - [房贷提前还划算吗, "利率3.6", 还剩十八年]
- case: C3-MU-03
  conversations:
    - [五月15号上海飞三亚，19号返回，先看看去的机票, 要转机太费劲了，直飞的有吗, 好的，那就订这个直飞, 回来的票也一块看看吧]
- case: null
  conversations:
    - [早上好]
- case: null
  conversations:
    - [帮我约个明早五点的送机, 从合肥政务区到新桥机场, 我们一家三口, 两个大箱子, 五座车就行]
- case: C3-SU-01
  conversations:
    - [打算從成都去三亞，先看下機票, "12月20號走", 一共兩個人, 三亞的酒店也順便查一下]
- case: null
  conversations:
    - [天津飞海口后天最便宜的多少钱, 含托运吗, 那加20公斤行李]
- case: C3-MC-01
  conversations:
    - [我想从上海出发去悉尼玩10天，给我做个出行计划]
- case: C3-SU-02
  conversations:
    - [最近手头不宽裕，这一趟全算上最多花8000块，上海走，去日本大阪玩5天, 酒店呢，住什么样的比较合适, 明白了，谢谢]
- case: C3-MU-04
  conversations:
    - [麻烦以后把出发城市当成深圳，我搬家到深圳了]
    - [有什么餐厅推荐吗，过几天去杭州旅游, "请再查一下去杭州的机票，4/18的，也挑个座位"]
- case: null
  conversations:
    - [写一首关于秋天的短诗]
- case: C3-MC-02
  conversations:
    - [北京去纽约的商务舱帮我查查，出差，公司给报]
- case: C3-LR-02
  conversations:
    - [给我来份泰国五日游攻略，下月出发]
- case: C3-LR-01
  conversations:
    - [记一下，我平时住上海，习惯从浦东机场走, 下个月要去一趟北京，看下机票吧]
- case: null
  conversations:
    - ["test123", "testing"]
- case: C3-SU-05
  conversations:
    - [看下北京飞上海的机票，下周五走。, 两个人啊, 等一下，我说错了，是下周六，不是下周5]
- case: null
  conversations:
    - [大阪环球影城的快速通有必要买吗, 酒店已经订好了，不用查]
- case: null
  conversations:
    - [婴儿票怎么买, 八个月大, 可以申请摇篮吗]
- case: C3-MC-01
  conversations:
    - [去悉尼玩十天，从上海走，请帮忙制定旅行计划]
- case: C3-RJ-03
  conversations:
    - [和另一半的十年纪念日想在马尔代夫过，水上别墅往好了选，预算不设限]
- case: null
  conversations:
    - [去俄罗斯的话，签证要办哪一种？]
- case: null
  conversations:
    - [泰国的榴莲能带回国吗]
- case: C3-SU-02
  conversations:
    - [近来得省着花，吃住行加一起预算8k, 想好了，由上海飞大阪待五天, 那我该订什么价位的住处]
- case: C3-LR-04
  conversations:
    - [帮我记着，我在计划5月3日去东京，4个人，机票查过还没订, 去日本的话要办哪种签证]
- case: null
  conversations:
    - [高铁票候补成功率高不高]
