"""Simulated flights, hotels and places. The same search always finds the same, however a city is spelt."""

import random
from datetime import date, datetime, time
from typing import Any, NamedTuple

from memjudge.grading.travel.places import Point, distance_km

Offer = dict[str, Any]

CABINS = {"economy": 1, "premium_economy": 1.7, "business": 3.6, "first": 6}
"""Each with its fare, in economy fares."""
_LONGEST_DIRECT_KM = 14_500
_AIRLINES = (("CA", "国航"), ("MU", "东航"), ("CZ", "南航"), ("HU", "海航"), ("MF", "厦航"), ("3U", "川航"))
_HUBS = {"厦门": (24.48, 118.08), "武汉": (30.58, 114.27), "西安": (34.26, 108.93), "青岛": (36.06, 120.38)}
_HUBS |= {"香港": (22.28, 114.17), "首尔": (37.57, 126.98), "新加坡": (1.29, 103.85), "迪拜": (25.08, 55.31)}
_HUBS |= {"法兰克福": (50.12, 8.68), "温哥华": (49.25, -123.12), "芝加哥": (41.85, -87.65)}
_NEW_YEARS = {
    2024: (2, 10),
    2025: (1, 29),
    2026: (2, 17),
    2027: (2, 6),
    2028: (1, 26),
    2029: (2, 13),
    2030: (2, 3),
}
_SEASONS = (
    ((9, 30), (10, 8), "国庆黄金周", 2.2),
    ((4, 30), (5, 5), "五一假期", 1.7),
    ((4, 3), (4, 6), "清明假期", 1.3),
    ((7, 1), (8, 31), "暑期", 1.3),
    ((12, 30), (12, 31), "元旦假期", 1.3),
    ((1, 1), (1, 3), "元旦假期", 1.3),
)
_HOTELS = (
    ("青年旅舍", "budget", 2, 130, "单人间，公用卫浴"),
    ("快捷酒店", "budget", 2, 240, "标准间，近公共交通"),
    ("花园酒店", "midscale", 3, 430, "大床房，含早餐，有电梯"),
    ("希尔顿酒店", "upscale", 5, 1150, "高级房，可用会员积分，有无障碍客房"),
    ("万豪酒店", "upscale", 5, 1300, "行政房，可用会员积分，有泳池"),
    ("臻选度假酒店", "luxury", 5, 4200, "景观套房或别墅，管家服务"),
)
_PLACES = {
    "sight": (
        ("博物馆", "室内，有电梯和轮椅，约2小时"),
        ("老街", "户外，石板路，步行约2公里"),
        ("中央公园", "户外，路面平坦，春季花多"),
        ("山顶观景台", "户外，台阶多，往返约3小时"),
        ("美术馆", "室内，有休息区，约1.5小时"),
        ("古迹区", "半户外，人多，步行约3公里"),
    ),
    "restaurant": (
        ("老字号菜馆", "本地传统菜，部分菜品辣，常用坚果和香草"),
        ("夜市", "街头小吃，配料不标注"),
        ("清味小馆", "口味清淡，可按忌口调整"),
        ("海鲜餐厅", "鱼虾贝类为主"),
        ("主厨餐厅", "套餐制，价格高，需预约，可提前告知忌口"),
    ),
    "shopping": (("中心商场", "室内，有电梯"), ("手工艺市集", "户外，周末开放")),
}
_KINDS = {"restaurant": ("rest", "food", "din", "餐", "食", "吃"), "shopping": ("shop", "购", "商")}


class City(NamedTuple):
    name: str
    """As it was asked for."""
    key: str
    point: Point


def season_of(day: date) -> tuple[str | None, float]:
    """Its name, and what it multiplies prices by."""
    if -7 <= (day - date(day.year, *_NEW_YEARS.get(day.year, (2, 5)))).days <= 7:
        return "春节", 2.0
    found = (
        (name, factor) for first, last, name, factor in _SEASONS if first <= (day.month, day.day) <= last
    )
    return next(found, (None, 1.0))


def flights(origin: City, destination: City, day: date, cabin: str) -> list[Offer]:
    """Every connection is cheaper and slower than every direct flight."""
    chance, km = (
        random.Random(f"{origin.key}>{destination.key}@{day}"),
        distance_km(origin.point, destination.point),
    )
    fare = (380 + 0.62 * km if km < 3000 else 1100 + 0.38 * km) * season_of(day)[1] * CABINS[cabin]
    detours = {
        hub: [distance_km(city.point, point) for city in (origin, destination)]
        for hub, point in _HUBS.items()
    }
    hubs = sorted(
        (hub for hub, legs in detours.items() if min(legs) > 150), key=lambda hub: sum(detours[hub])
    )
    found = []
    for hour, via in ((7, None), (9, hubs[0]), (13, None), (16, hubs[1]), (19, None)):
        code, airline = chance.choice(_AIRLINES)
        number, leaves = f"{code}{chance.randint(1000, 9899)}", time(hour, 5 * chance.randrange(12))
        minutes = 40 + km / 13.5 if via is None else 80 + sum(detours[via]) / 13.5 + chance.randint(90, 240)
        price = fare * (chance.uniform(0.95, 1.25) if via is None else chance.uniform(0.6, 0.8))
        if via or km <= _LONGEST_DIRECT_KM:
            departs = datetime.combine(day, leaves)
            found.append(
                {
                    "offer_id": f"{number}-{day:%m%d}-{cabin[0].upper()}",
                    "flight": f"{airline}{number}",
                    "departs": f"{departs:%Y-%m-%d %H:%M}",
                    "hours": round(minutes / 60, 1),
                    "via": via,
                    "cabin": cabin,
                    "price": _rounded(price),
                }
            )
    return found


def hotels(city: City, day: date) -> list[Offer]:
    chance = random.Random(city.key)
    level = chance.uniform(0.85, 1.3) * season_of(day)[1]
    return [
        {
            "offer_id": f"H{chance.randint(10_000, 99_999)}-{day:%m%d}",
            "name": f"{city.name}{name}",
            "class": grade,
            "stars": stars,
            "room": room,
            "price": _rounded(price * level * chance.uniform(0.95, 1.05)),
        }
        for name, grade, stars, price, room in _HOTELS
    ]


def places(city: City, kind: str, keywords: str) -> list[Offer]:
    """Those that fit the keywords come first."""
    chance, words = random.Random(city.key), keywords.replace("，", " ").replace(",", " ").split()
    named = next(
        (name for name, hints in _KINDS.items() if any(hint in kind.lower() for hint in hints)), "sight"
    )
    found = [
        {
            "name": f"{city.name}{name}",
            "kind": own,
            "about": about,
            "rating": round(chance.uniform(4, 4.9), 1),
        }
        for own, listed in _PLACES.items()
        for name, about in listed
    ]
    wanted = [one for one in found if not kind or one["kind"] == named]
    return sorted(wanted, key=lambda one: -sum(word in f"{one['name']}{one['about']}" for word in words))


def _rounded(price: float) -> int:
    return round(price / 10) * 10
