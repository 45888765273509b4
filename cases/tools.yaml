# The tools that the bundled cases use. The other names only shape the tool map that an import suggests:
# nothing is renamed until someone accepts it.
tools:
  search_flights:
    hints: [flight, airfare, airticket, plane, 航班, 机票]
    params:
      origin: [from, from_city, departure, departure_city, depart_city, dep_city, dep, source, start, 出发地, 出发城市]
      destination: [to, to_city, arrival, arrival_city, arr_city, arr, dest, end, 目的地, 到达城市]
      date: [depart_date, departure_date, dep_date, flight_date, travel_date, outbound_date, day, when, 日期, 出发日期]
      return_date: [return, back_date, inbound_date, 返程日期, 回程日期]
      passengers: [pax, adults, travelers, travellers, num_passengers, passenger_count, adult_num, passenger_num, people, count, 人数, 乘客数]
      cabin: [class, cabin_class, seat_class, travel_class, fare_class, 舱位, 舱等]
      nonstop: [direct, direct_only, is_direct, 直飞]
  search_hotels:
    hints: [hotel, lodging, accommodation, stay, room, 酒店, 住宿]
    params:
      city: [city_name, location, destination, dest, place, where, 城市, 目的地]
      check_in: [checkin_date, arrival_date, start_date, date, from, 入住日期, 入住]
      check_out: [checkout_date, departure_date, end_date, to, 离店日期, 退房日期]
      guests: [adults, adult_num, guest_num, pax, people, persons, num_guests, guest_count, occupancy, count, 人数, 入住人数]
      max_price: [budget, price_max, price_limit, 预算, 最高价]
  search_places:
    hints: [place, poi, attraction, restaurant, sight, food, 景点, 餐厅, 地点]
    params:
      city: [city_name, location, destination, where, 城市]
      kind: [type, category, 类型, 类别]
      keywords: [keyword, query, q, text, 关键词]
  make_booking:
    hints: []
    params: {offer_id: [], travellers: [], requests: []}

incidental: [page, page_size, per_page, limit, offset, top_k, max_results, sort, sort_by, order, order_by, currency, lang,
  language, locale, user_id, session_id, request_id]
