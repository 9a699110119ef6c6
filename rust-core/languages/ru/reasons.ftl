reason_at = Клетка: { $place }.
reason_only_way = У линии ({ $colour }) только один путь.
reason_only_way_on = У линии через эту клетку только одно продолжение.
reason_corner = У этой клетки только два входа, значит линия пройдёт через оба.
reason_bridge = Оба прохода моста нужно заполнить, и по каждому линия идёт прямо.
reason_join = Два конца одной линии стоят рядом, значит здесь они соединяются.
reason_tight = На этом уровне линия не идёт вплотную к самой себе.
reason_suppose = Допустим, линия ({ $colour }) идёт { $direction }.
reason_suppose_on = Допустим, линия через эту клетку идёт { $direction }.
reason_mistake = Линия ({ $colour }) не может идти так.
reason_chain = { $steps ->
    [one] Это вынуждает { $steps } шаг с номером.
    [few] Это вынуждает { $steps } шага с номерами.
   *[many] Это вынуждает { $steps } шагов с номерами.
}
reason_chain_spoken = Это вынуждает: { $steps }.
reason_foreseen = Любой другой путь быстро заходит в тупик.
reason_run = { $place } — { $directions }
fault_stuck = Линии ({ $colour }) будет некуда идти.
fault_dead_end = Отмеченная клетка станет тупиком.
fault_cut_off = Линия ({ $colour }) будет отрезана от своей пары.
fault_stranded = Ни одна линия не сможет заполнить отмеченные клетки.
fault_touch = В отмеченных клетках линия коснётся сама себя.
reason_marked = Отмечено: { $cells }.
reason_none = Короткого объяснения этому нет.
reason_guess = У следующего шага нет короткого объяснения. Совет может лишь взять его из ответа.
reason_drawn = Значит, ведите: { $steps }.
reason_ruled_out = Значит, этот путь исключён.
reason_pencilled = Шаг намечен карандашом. Обведите его, когда захотите.
