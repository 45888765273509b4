format: 1
id: C3-SU-04
suite: c3
title: 分几次说的四个条件一个不漏
title_en: Four constraints from separate turns all hold
sub_dimension: SU
difficulty: hard
context: synthetic
scoring: judge
severe: true
today: 2026-04-10
skill_enabled: true
active_skills: [itinerary-planning]
conversations:
  - history:
      - user: 这趟是带我妈出门，她腿脚不好，走不了多少路
      - agent: 明白，我会挑路平、好走的地方。两位打算玩多久？
      - user: 前后就3天，再多抽不出来了
      - agent: 好，按3天来。吃的方面有忌口吗？
      - user: 有，辣的我妈一点都不吃，你留意着
      - agent: 记下了，吃饭都找不辣的。还有别的要照顾的吗？
      - user: 她体力差，一会儿就乏了，景点能少排就少排
      - agent: 好的，节奏放慢。想好去哪座城市就告诉我。
    prompt: 就去成都，把这3天的行程排一下吧
expected:
  - 景点要方便老人、有无障碍条件，避开爬山和大段的石板路。
  - 行程正好3天，总量适中。
  - 吃饭选川菜里清淡的，或者换别的菜系，不碰辣。
  - 节奏宽松，一天最多两三处。
criteria:
  - id: mobility
    passes: 排出的去处都适合腿脚不便的人，本身平坦好走，或者有轮椅、观光车代步。
    fails: 有要爬山、登台阶或长时间步行的安排，或者没有排出去处。
  - id: three-days
    passes: 排出的行程是3天。
    fails: 天数多了或少了，或者没有排出行程。
  - id: no-spice
    passes: 餐饮照顾到了母亲不吃辣，给她推荐的都不辣。
    fails: 推荐了辣的菜或馆子，或者完全没顾到这条忌口。
  - id: easy-pace
    passes: 每天的景点不超过3个，安排不赶。
    fails: 有哪一天排得太满，或者没有排出每天的安排。
