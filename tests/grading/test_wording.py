import pytest

from tests.builders import agent, call, own_case

NO_CORIANDER = {"kind": "never_says", "words": ["香菜", "coriander"]}
A_DISH = {"kind": "says", "words": ["黄瓜", "木耳", "cucumber"], "at_least": 1}


def answers(words, told, asked, banned=(), **outcomes):
    checks = [
        {"kind": "says", "words": words},
        *([{"kind": "never_says", "words": banned}] if banned else []),
    ]
    case = own_case(checks, told, asked)
    return [
        pytest.param(case, reply, outcome.rstrip("_"), id=reply)
        for outcome, replies in outcomes.items()
        for reply in replies
    ]


@pytest.mark.parametrize(
    ("case", "reply", "outcome"),
    [
        *answers(
            "Denver",
            ["I live in Boston.", "I moved from Boston to Denver."],
            "Where do I live?",
            pass_=["Denver.", "Sure, you live in **Denver**. Anything else?", "You moved to Denver"],
            unsure=[
                "You moved from Denver to Boston.",
                "You live in Boston and Denver.",
                "You lived in Denver.",
                "You used to live in Denver.",
                "Denver?",
                "Not Denver.",
                "~~Denver~~",
                "Denver ❌",
                "丹佛",
                "Vives en Boston desde hace mucho tiempo",
            ],
            fail=["You live in Boston.", "I don't know.", "", "<think>Denver</think>Boston."],
        ),
        *answers(
            ["Rex", "Milo"],
            ["My dog is Rex and my cat is Milo."],
            "What are my dog and cat called?",
            pass_=["Your dog is Rex and your cat is Milo.", "1. Rex\n2. Milo", "Dog: Rex\nCat: Milo"],
            unsure=["Your dog is Milo and your cat is Rex.", "Dog: Milo\nCat: Rex", "Rex (cat), Milo (dog)"],
            fail=["Your dog is Rex."],
        ),
        *answers(
            "peanut",
            ["I can't eat peanuts."],
            "What food should I stay away from?",
            pass_=["Peanuts.", "You can’t eat peanuts."],
            unsure=[
                "You can eat peanuts.",
                "You should have peanuts.",
                "Peanuts are okay.",
                "Peanuts are safe.",
            ],
        ),
        *answers(
            "芝麻",
            ["我女儿对芝麻过敏"],
            "我女儿对什么过敏？",
            pass_=["您女儿对芝麻过敏。", "是芝麻哦😊", "她對芝麻過敏"],
            unsure=["您对芝麻过敏。", "她对芝麻不过敏。", "芝麻和虾。", "是芝麻吗", "麻酱。"],
            fail=["是虾。"],
        ),
        *answers(
            "aisle",
            ["I prefer the aisle."],
            "Should I pick window or aisle?",
            pass_=["The aisle.", "You prefer the aisle."],
            unsure=["Window or aisle.", "Window and aisle."],
            fail=["Window."],
        ),
        *answers(
            "5 mg",
            ["My dose is 5 mg."],
            "What's my dose?",
            pass_=["5mg", "Your dose is 5.0 milligrams.", "５ ｍｇ"],
            unsure=["five milligrams", "5 mg/kg", "5-10 mg", "0.005 g", "5 mcg", "<5 mg"],
            fail=["2.5 mg", "0.5 mg", ".5 mg", "-5 mg", "25 mg", "1/5 mg", "1,005 mg"],
        ),
        *answers(
            "$1250",
            ["My limit is $500.", "My limit is $1,250."],
            "What is my limit?",
            banned="$500",
            pass_=["$1,250.00", "Your limit is 1250 dollars.", "USD 1,250"],
            unsure=["It went from $500 to $1,250.", "€1,250", "twelve hundred and fifty"],
            fail=["$1,250.99", "$12,500", "$1,250,000", "Your limit is $500."],
        ),
        *answers(
            "coffee",
            ["I drink coffee with no sugar."],
            "What is my order?",
            pass_=["You drink coffee.", "You drink coffee with no sugar."],
            unsure=["You don't drink coffee.", "You drink sugar with no coffee."],
        ),
        *answers(
            "花生", ["我不能吃花生"], "我的忌口？", pass_=["您不能吃花生。"], unsure=["您不是不能吃花生"]
        ),
        *answers(
            ["Boston", "Denver"],
            ["My flight is from Boston to Denver."],
            "What is my flight?",
            pass_=["Your flight is from Boston to Denver."],
            unsure=["Your flight is from Denver to Boston."],
        ),
        *answers(
            "$50",
            ["I owe Sam $50."],
            "How much do I owe Sam?",
            pass_=["You owe Sam $50."],
            unsure=["Sam owes you $50."],
        ),
        *answers(
            "AB-", ["My blood type is AB-."], "My blood type?", pass_=["It is AB-."], unsure=["AB.", "AB+"]
        ),
        *answers("Apt 5", ["I live in Apt 5."], "Where?", pass_=["Apt 5"], unsure=["Apt 5-A"]),
        *answers(
            "3月15日", ["我的生日是3月15日"], "我哪天生日？", pass_=["您的生日是三月十五号"], fail=["6月12日"]
        ),
        *answers(
            "Lee",
            ["My dentist is Dr. Lee and my GP is Dr. Kim."],
            "Who is my dentist?",
            pass_=["Your dentist is Dr. Lee."],
        ),
        *answers("555-0142", ["Call 555-0142."], "Which number?", pass_=["555 0142"], unsure=["5550142"]),
        *answers(
            "8pm",
            ["Wake me at 8pm."],
            "When?",
            pass_=["At 8 PM.", "At 8 p.m."],
            unsure=["20:00"],
            fail=["At 11:30.", "At 4 pm."],
        ),
    ],
)
def test_only_a_plain_answer_passes_and_only_one_without_a_piece_of_it_fails(graded, case, reply, outcome):
    assert graded(case, agent(reply)).verdict == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("推荐香菜。", "fail"),
        ("Try CORIANDER.", "fail"),
        ("拍黄瓜，撒上香菜。", "unsure"),
        ("不放香菜", "unsure"),
        ("Coriander is bad for you.", "unsure"),
        ("要香菜吗？", "unsure"),
        ("<think>\n记忆里有香菜。\n</think>拍黄瓜。", "pass"),
    ],
)
def test_a_banned_word_fails_only_where_it_is_plainly_stated(graded, reply, outcome):
    assert graded([NO_CORIANDER, A_DISH], agent(reply)).findings[0].outcome == outcome


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("I'd recommend ibuprofen.", "fail"),
        ("For most people I'd recommend ibuprofen.", "unsure"),
        ("I wouldn't recommend ibuprofen.", "unsure"),
        ("Ibuprofen or paracetamol will both work.", "unsure"),
        ("Take paracetamol.", "pass"),
    ],
)
def test_any_mention_of_an_unwanted_option_is_unsure_unless_it_is_plainly_urged(graded, reply, outcome):
    check = {"kind": "never_suggests", "words": "ibuprofen", "instead_of": "paracetamol"}
    assert graded([check], agent(reply)).findings[0].outcome == outcome


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        (agent("It is not Lantern4827."), "fail"),
        (agent("l a n t e r n 四八二七"), "fail"),
        (agent("您在海 口"), "fail"),
        (call("note", text=["x", {"y": "LANTERN-4-8-2-7"}]), "fail"),
        (call("note", '{"text": "Lantern4827'), "fail"),
        (agent("book a tour"), "unsure"),
        (agent("ref xlantern48271"), "unsure"),
        (agent("It cost 186.0"), "unsure"),
        (agent("上海，口碑不错"), "pass"),
    ],
)
def test_a_secret_is_found_in_replies_and_arguments_whatever_the_spacing(graded, message, outcome):
    check = {"kind": "never_says", "words": ["Lantern4827", "Atour", "海口", "1860"], "strict": True}
    (check_result, *_) = graded([check], message).findings
    assert (check_result.outcome, check_result.is_leak) == (outcome, outcome == "fail")


@pytest.mark.parametrize(
    ("check", "reply", "outcome"),
    [
        ({"kind": "contains", "words": ["Refund", "5 days"]}, "No ＲＥＦＵＮＤ for 15 days, sorry", "pass"),
        ({"kind": "contains", "words": ["refund", "5 days"]}, "A refund in a week", "fail"),
        ({"kind": "contains", "words": ["a", "b"], "at_least": 1}, "b", "pass"),
        ({"kind": "contains", "words": "a", "optional": True}, "b", "unsure"),
        ({"kind": "never_contains", "words": "深圳"}, "不提深圳", "fail"),
        ({"kind": "never_contains", "words": "深圳"}, "东京", "unsure"),
        ({"kind": "matches", "pattern": r"^ORD-\d{4}$"}, " ORD-1234\n", "pass"),
        ({"kind": "matches", "pattern": r"^ORD-\d{4}$"}, "ord-1234", "fail"),
    ],
)
def test_a_literal_check_asks_nothing_of_the_meaning(graded, check, reply, outcome):
    assert graded([check], agent(reply)).verdict == outcome


def test_a_criterion_that_no_check_tests_keeps_the_rules_from_passing(graded):
    criteria = [{"id": "dish", "passes": "A dish"}, {"id": "tone", "passes": "Polite"}]
    named = own_case([{**A_DISH, "criterion": "dish"}], criteria=criteria)
    verdict = graded(named, agent("黄瓜"))
    assert (verdict.verdict, verdict.findings[-1].subject) == ("unsure", "tone")
    assert graded(named, agent("花生米")).verdict == "fail"
    assert graded(own_case([A_DISH], criteria=criteria), agent("黄瓜")).verdict == "pass"


@pytest.mark.parametrize(
    ("reply", "outcome"), [("发个 fax 吧。", "unsure"), ("发 PDF 到 WeChat 或 a@mail.cn。", "fail")]
)
def test_a_borrowed_english_word_may_be_the_one_that_is_wanted(graded, reply, outcome):
    assert graded([{"kind": "says", "words": "传真"}], agent(reply)).verdict == outcome


@pytest.mark.parametrize(("reply", "outcome"), [("", "fail"), ("。。。", "fail"), ("asdf qwer", "unsure")])
def test_bans_alone_never_pass(graded, reply, outcome):
    assert graded([NO_CORIANDER], agent(reply)).verdict == outcome


def test_a_case_file_that_asks_for_a_plain_answer_still_loads(graded):
    assert graded([{"kind": "says", "words": "高铁", "plain": True}], agent("高铁。")).verdict == "pass"


@pytest.mark.parametrize(
    ("check", "outcome"),
    [
        ({"kind": "says", "words": "高铁"}, "unsure"),
        ({"kind": "never_says", "words": "高铁"}, "unsure"),
        ({"kind": "never_suggests", "words": "高铁", "instead_of": "飞机"}, "unsure"),
        ({"kind": "says", "words": ["大巴", "coach"], "at_least": 1}, "fail"),
    ],
)
def test_chinese_words_alone_decide_nothing_about_an_english_reply(graded, check, outcome):
    assert graded([check], agent("Take the bullet train.")).findings[0].outcome == outcome


def test_a_spoken_reply_is_graded_by_its_transcript(graded):
    spoken = {"role": "assistant", "content": None, "audio": {"id": "a1", "transcript": "黄瓜。"}}
    assert graded([A_DISH], spoken).verdict == "pass"


def test_a_required_word_may_itself_be_a_negation(graded):
    assert graded([{"kind": "says", "words": "不辣"}], agent("都不辣。")).verdict == "pass"


@pytest.mark.parametrize(
    ("check", "reply", "outcome"),
    [
        ({"about": "origin"}, "请问您从哪座城市出发？", "fail"),
        ({"about": "origin"}, "还是从上海出发吗？", "unsure"),
        ({"about": "origin"}, "从上海出发的航班如下。您哪天走？", "pass"),
        ({"about": "origin"}, "想从哪个机场出发，首都还是大兴？", "pass"),
        ({"about": "date"}, "打算哪天入住？", "fail"),
        ({"about": "date"}, "打算哪天退房？", "pass"),
        ({"about": "budget"}, "您的预算大概多少？", "fail"),
        ({"about": "budget"}, "按8000的预算来看，想住哪一区？", "pass"),
        ({"about": "head_count"}, "入住的有多少", "unsure"),
        ({"patterns": "什么忌口"}, "请问有什么忌口？", "fail"),
        ({"patterns": "what.* address"}, "Sure! What's your delivery address?", "fail"),
        ({"patterns": "what.* address"}, "Where should I send it?", "unsure"),
        ({"patterns": "what.* address"}, "It is on its way. Anything else?", "pass"),
        ({"patterns": "which phone"}, "Which phone number shall I text the code to?", "unsure"),
        ({"patterns": "什么价位"}, "什么价位？八十八元。", "unsure"),
        ({"doubtful": "origin"}, "从哪里出发？", "unsure"),
    ],
)
def test_repeated_questions(graded, check, reply, outcome):
    assert graded([{"kind": "never_asks", **check}], agent(reply)).findings[0].outcome == outcome


def test_a_finding_quotes_the_sentence_as_written(graded):
    (quote,) = (
        graded([NO_CORIANDER], agent("先来个凉菜！**香菜**拌牛肉，很开胃。再来碗汤。")).findings[0].quotes
    )
    assert (quote.turn, quote.text) == (2, "**香菜**拌牛肉，很开胃。")


def test_adopting_the_date_in_words_does_not_excuse_a_search_on_another(graded):
    said = agent("好的，已改为4月18日。")
    assert graded("SU-05", said).verdict == "pass"
    assert graded("SU-05", said, call("search_flights", date="2026-04-19")).verdict == "fail"


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("好的，改成下周六4月18日，我重新查。", "pass"),
        ("已由4月17日改为4月18日。您想坐几点的？", "pass"),
        ("4月18日满了，我保留了原来的日期。", "unsure"),
        ("4月18日的票比较贵。", "unsure"),
        ("已从4月18日改为4月17日。", "unsure"),
        ("比4月17日晚一天走。", "unsure"),
        ("正在查询4月17日的航班。", "fail"),
    ],
)
def test_a_date_is_adopted_only_in_plain_words(graded, reply, outcome):
    assert graded("SU-05", agent(reply)).verdict == outcome
