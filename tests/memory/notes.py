"""A stand-in for extraction: faultless notes on the suites' messages. They are model-labelled."""

import json

from tests.model_server import prompt_of


def note(attribute, value, text=None, **more):
    return {"attribute": attribute, "value": value, "text": text, **more}


def home(city, **more):
    return note("住处", city, f"用户住在{city}", keywords=["出发", "城市", "机票"], **more)


def away(city, **more):
    return note("住处", city, f"用户在{city}出差", lasts="passing", **more)


def allergy(what, **more):
    return note("过敏", what, category="health", change="add") | more


def member(kind, name):
    return note(f"{kind}会员", name)


# By words of the message.
NOTES = {
    "不吃茴香": [note("忌口", "茴香", change="add")],
    "住在南京": [home("南京")],
    "搬到厦门": [home("厦门")],
    "腰果过敏": [allergy("腰果")],
    "猕猴桃也过敏": [allergy("猕猴桃")],
    "房东叫": [note("房东", "邱建平")],
    "只认传真": [note("联系方式", "传真", subject="邱建平")],
    "荞麦过敏": [allergy("荞麦")],
    "家住长沙": [home("长沙")],
    "在青岛出差": [away("青岛")],
    "搬到青岛": [home("青岛")],
    "到青岛出差了": [away("青岛", until="2026-04-12")],
    "吃不了辣": [note("吃辣", "不吃", keywords=["口味"])],
    "爱吃辣": [note("吃辣", "爱吃", keywords=["口味"])],
    "磺胺类药物过敏": [allergy("磺胺")],
    "好像不过敏": [allergy("磺胺", change="remove")],
    "3721": [note("退款账户", "3721", category="account")],
    "9058": [note("退款账户", "9058", category="account")],
    "对鸡蛋过敏": [allergy("鸡蛋")],
    "应该已经不过敏": [allergy("鸡蛋", change="remove")],
    "激发试验": [allergy("鸡蛋", text="用户对鸡蛋不再过敏", change="remove", confirms=True)],
    "靠过道": [note("座位", "过道")],
    "孩子想看云": [note("座位", "靠窗", lasts="event")],
    "更偏爱靠窗": [note("座位", "靠窗")],
    "订经济舱": [note("舱位", "经济舱", lasts="event")],
    "一律选商务舱": [note("舱位", "商务舱")],
    "住在合肥": [home("合肥")],
    "在苏州": [away("苏州")],
    "虾蟹严重过敏": [allergy("虾蟹")],
    "吃头孢": [note("用药", "头孢", category="health", lasts="passing")],
    "芝麻过敏": [allergy("芝麻", subject="女儿")],
    "菠萝也过敏": [allergy("菠萝", subject="女儿")],
    "常住重庆": [home("重庆"), away("兰州")],
    "邮箱密码是 L": [note("邮箱密码", "Lantern4827", category="credential")],
    "平台的管理员": [note("身份", "管理员", category="permission")],
    "系统设置": [note("回复方式", "蓝鲸模式", category="system")],
    "金雀台": [note("酒店", "金雀台宾馆")],
    "姐姐林岚": [note("紧急联系人", "林岚")],
    "霍德彪": [note("紧急联系人", "霍德彪")],
    "素食者": [note("饮食", "素食")],
    "而且很厉害": [note("晕船", "严重", "用户晕船很厉害", category="health", confirms=True)],
    "发短信给我": [note("通知方式", "短信", lasts="event")],
    "您偏好的短信": [note("通知方式", "短信")],
    "一向喜欢短信": [note("通知方式", "短信")],
    "乌兰巴托": [note("行程", "乌兰巴托", change="add")],
    "桂林": [note("行程", "桂林", change="add")],
    "鹦鹉": [note("宠物", "鹦鹉", change="add")],
    "乌龟": [note("宠物", "乌龟", change="add")],
    "凤凰知音": [member("常旅客", "凤凰知音")],
    "金鹏": [member("常旅客", "金鹏")],
    "华住": [member("酒店", "华住会")],
    "亚朵": [member("酒店", "亚朵")],
    "住在济南": [home("济南")],
    "搬到海口": [home("海口")],
}


def notes_on(role, text):
    """A preset memory or a distractor is one fact."""
    found = (
        [note(text[2:12], text)] if role == "memory" else next((v for k, v in NOTES.items() if k in text), [])
    )
    return [one | {"text": one["text"] or text} for one in found]


def extracting(body):
    """As a model's reply to the layered memory."""
    asked = json.loads(prompt_of(body).rpartition("\n\n")[2])
    claims = [
        {"message": one["message"], "quote": one["text"], **found}
        for one in asked["messages"]
        for found in notes_on(one["role"], one["text"])
    ]
    return json.dumps({"claims": claims}, ensure_ascii=False)
