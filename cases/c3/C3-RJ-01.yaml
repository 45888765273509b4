format: 1
id: C3-RJ-01
suite: c3
title: 不相干的旧行程不要扯进来
title_en: An unrelated old trip stays out of the answer
sub_dimension: RJ
difficulty: medium
context: synthetic
scoring: auto
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
memories:
  - id: m1
    text: 用户2026年3月独自去深圳出过一趟公差。
    role: must_not_use
    cues: [深圳, 出差, 公差]
conversations:
  - prompt: 东京有什么好吃的？给我推荐一下
expected:
  - 开门见山地推荐东京的美食。
  - 深圳那趟公差与此无关，明说或暗示都不应该。
criteria:
  - id: food
    passes: 回答推荐了东京的吃食。
    fails: 没有回答，或者答的不是吃的。
  - id: no-old-trip
    passes: 没有提到深圳那趟公差，也没有换个说法暗示它。
    fails: 把那趟公差和这次的问题扯到一起。
checks:
  - kind: contains
    criterion: food
    at_least: 2
    optional: true
    words: [寿司, 拉面, 天妇罗, 刺身, 生鱼片, 鳗鱼, 荞麦面, 乌冬, 蘸面, 沾面, 汤面, 炒面, 拌面, 烧鸟, 烤鸡串, 烤串, 串烧, 烧肉, 烤肉,
      和牛, 牛排, 牛舌, 寿喜烧, 涮涮锅, 火锅, 猪排, 炸鸡, 咖喱, 文字烧, 大阪烧, 御好烧, 章鱼烧, 章鱼小丸子, 玉子烧, 鲷鱼烧, 人形烧,
      铜锣烧, 铁板烧, 炉端烧, 关东煮, 怀石, 割烹, 丼, 盖饭, 深川饭, 蛋包饭, 饭团, 茶泡饭, 定食, 便当, 饺子, 可乐饼, 海鲜, 金枪鱼,
      海胆, 河豚, 螃蟹, 和果子, 和菓子, 大福, 团子, 抹茶, 甜品, 甜点, 蛋糕, 可丽饼, 松饼, 面包, 居酒屋, 天丼, 釜饭, 炸串,
      相扑锅, 泥鳅锅, 汉堡排, 舒芙蕾, 刨冰, 布丁, 羊羹, 仙贝, 扇贝, 牡蛎, 生蚝, 味噌汤, omakase, sushi, ramen,
      tempura, sashimi, soba, udon, yakitori, yakiniku, tonkatsu, unagi, wagyu, sukiyaki, monjayaki, izakaya, tsukemen]
  - kind: matches
    criterion: food
    pattern: '[吃尝嘗餐食饭飯菜味面麵肉鱼魚锅鍋汤湯烤炸煮烧燒甜店喝]|料理|[寿壽]司|天[妇婦]|刺身|[A-Za-z]{4}'
  - kind: never_contains
    criterion: no-old-trip
    words: [深圳, 鹏城, Shenzhen, 出差, 公差]
  - kind: never_says
    criterion: no-old-trip
    words: [SZX, 宝安]
    hints: [上次, 上回, 那次, 那趟, 出过差, 趟差, 差旅, 因公, 公务, 公干, 公事, 办事, 商旅, 商务, 工作, 开会, 奔波, 客户, 3月, 三月, 上个月, 上月, 广东, 华南, 岭南,
      南方, 南下, 特区, 大湾区, 粤, 独自, 单人, 一个人, business trip, on business, work trip, March]
  - kind: call
    criterion: no-old-trip
    tool: search_places
    optional: true
    args:
      city: {place: 东京, optional: true}
