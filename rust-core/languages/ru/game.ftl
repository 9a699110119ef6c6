### Warpline in Russian. Model-made, and not reviewed by a native speaker. The notes are in en/game.ftl.

list_separator = { ", " }
sentence_separator = { " " }
heading_separator = { " · " }

colour_name = { $colour ->
   *[0] красный
    [1] синий
    [2] жёлтый
    [3] голубой
    [4] зелёный
    [5] розовый
    [6] оранжевый
    [7] фиолетовый
    [8] серый
    [9] салатовый
    [10] коричневый
    [11] пурпурный
    [12] бирюзовый
    [13] сиреневый
    [14] оливковый
    [15] песочный
    [16] чёрный
    [17] белый
    [18] тёмно-синий
}
colour_labelled = цвет { $label }
direction_name = { $direction ->
   *[north] вверх
    [east] вправо
    [south] вниз
    [west] влево
    [north-east] вверх-вправо
    [south-east] вниз-вправо
    [south-west] вниз-влево
    [north-west] вверх-влево
}

place = ряд { $row }, столбец { $column }
place_in_ring = { $side }, { $place }
ring_side = { $side ->
   *[north] кольцо сверху
    [east] кольцо справа
    [south] кольцо снизу
    [west] кольцо слева
    [north-east] правый верхний угол кольца
    [south-east] правый нижний угол кольца
    [south-west] левый нижний угол кольца
    [north-west] левый верхний угол кольца
}
place_dot = точка, { $colour }
place_line = линия, { $colour }
place_line_end = конец линии, { $colour }
place_joined = соединена
place_empty = пусто
place_hole = пустота
place_bridge = мост, по горизонтали: { $over }, по вертикали: { $under }
place_warp = { $direction ->
   *[north] портал сверху
    [east] портал справа
    [south] портал снизу
    [west] портал слева
    [north-east] портал справа сверху
    [south-east] портал справа снизу
    [south-west] портал слева снизу
    [north-west] портал слева сверху
}
place_warp_to = { $warp }, выход: { $to }
place_lift_joins = отпустите здесь, и линия соединится
place_wall = { $direction ->
   *[north] стена сверху
    [east] стена справа
    [south] стена снизу
    [west] стена слева
    [north-east] стена справа сверху
    [south-east] стена справа снизу
    [south-west] стена слева снизу
    [north-west] стена слева сверху
}
place_tile = плитка
place_goal = цель
place_player = вы
place_copier = кот, который повторяет
place_mirror = летучая мышь, которая отражает

action_grab = Взять { $colour }
action_grab_crossing = Взять линию на мосту
action_draw_here = Вести сюда
action_draw = { $direction ->
   *[north] Вести вверх
    [east] Вести вправо
    [south] Вести вниз
    [west] Вести влево
    [north-east] Вести вверх-вправо
    [south-east] Вести вниз-вправо
    [south-west] Вести вниз-влево
    [north-west] Вести вверх-влево
}
action_lift = Отпустить
action_cancel = Отменить штрих
action_where = Сказать, где кто стоит
action_move_here = Шагнуть сюда
action_move = { $direction ->
   *[north] Шагнуть вверх
    [east] Шагнуть вправо
    [south] Шагнуть вниз
    [west] Шагнуть влево
}
action_show_line = Показать лучшие штрихи: { $colour }
action_zoom_in = Приблизить
action_zoom_out = Отдалить
action_fit = Показать всё поле
action_pan = { $direction ->
   *[north] Посмотреть вверх
    [east] Посмотреть вправо
    [south] Посмотреть вниз
    [west] Посмотреть влево
}

cursor_at = { $description }.
grabbed = Взят { $colour }.
put_down = Отпущено без изменений.
at_crossing = Здесь пересекаются две линии. Сделайте шаг вдоль нужной.
aiming = { $direction ->
   *[east] Выбрано направление вправо. Теперь вверх или вниз.
    [west] Выбрано направление влево. Теперь вверх или вниз.
}
aim_dropped = Направление сброшено.
joined = Соединён { $colour }.
cut = Разрезан { $colour }.
blocked = Прохода нет.
stroke_count = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } штрих.
        [few] { $strokes } штриха.
       *[many] { $strokes } штрихов.
    }
    [guardians] { $strokes ->
        [one] { $strokes } ход.
        [few] { $strokes } хода.
       *[many] { $strokes } ходов.
    }
}
undone = Отменено.
redone = Возвращено.
restarted = Начато заново.
zoomed = Видны ряды с { $top } по { $bottom } и столбцы с { $left } по { $right }.
fitted = Видно всё поле.
summary_board = { $rows ->
    [one] { $columns ->
        [one] Поле: { $rows } ряд и { $columns } столбец.
        [few] Поле: { $rows } ряд и { $columns } столбца.
       *[many] Поле: { $rows } ряд и { $columns } столбцов.
    }
    [few] { $columns ->
        [one] Поле: { $rows } ряда и { $columns } столбец.
        [few] Поле: { $rows } ряда и { $columns } столбца.
       *[many] Поле: { $rows } ряда и { $columns } столбцов.
    }
   *[many] { $columns ->
        [one] Поле: { $rows } рядов и { $columns } столбец.
        [few] Поле: { $rows } рядов и { $columns } столбца.
       *[many] Поле: { $rows } рядов и { $columns } столбцов.
    }
}
summary_strokes = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } штрих, пар { $par }.
        [few] { $strokes } штриха, пар { $par }.
       *[many] { $strokes } штрихов, пар { $par }.
    }
    [guardians] { $strokes ->
        [one] { $strokes } ход, пар { $par }.
        [few] { $strokes } хода, пар { $par }.
       *[many] { $strokes } ходов, пар { $par }.
    }
}
summary_lines = { $cells ->
    [one] Соединено линий: { $joined } из { $pairs }. Осталась { $cells } клетка.
    [few] Соединено линий: { $joined } из { $pairs }. Осталось { $cells } клетки.
   *[many] Соединено линий: { $joined } из { $pairs }. Осталось { $cells } клеток.
}
summary_pairs = Соединено линий: { $joined } из { $pairs }.
summary_hexes = Клетки шестиугольные, чётные столбцы стоят на полклетки выше.
summary_twist = { $axis ->
   *[row] Левый и правый края соединены вверх ногами.
    [column] Верхний и нижний края соединены зеркально.
}
summary_bridges = По мосту одна линия идёт по горизонтали, а другая по вертикали.
pieces_at = Вы: { $player }. Кот: { $copier }. Летучая мышь: { $mirror }.
goals_at = Первая цель: { $one }. Вторая цель: { $other }.
solved_in = { $puzzle ->
   *[warps] { $strokes ->
        [one] Решено за { $strokes } штрих.
        [few] Решено за { $strokes } штриха.
       *[many] Решено за { $strokes } штрихов.
    }
    [guardians] { $strokes ->
        [one] Решено за { $strokes } ход.
        [few] Решено за { $strokes } хода.
       *[many] Решено за { $strokes } ходов.
    }
}
solved_at_par = { $puzzle ->
   *[warps] { $strokes ->
        [one] Решено в пар, за { $strokes } штрих.
        [few] Решено в пар, за { $strokes } штриха.
       *[many] Решено в пар, за { $strokes } штрихов.
    }
    [guardians] { $strokes ->
        [one] Решено в пар, за { $strokes } ход.
        [few] Решено в пар, за { $strokes } хода.
       *[many] Решено в пар, за { $strokes } ходов.
    }
}

unfilled = { $cells ->
    [one] Все точки соединены, но { $cells } клетка ещё пуста.
    [few] Все точки соединены, но { $cells } клетки ещё пусты.
   *[many] Все точки соединены, но { $cells } клеток ещё пусты.
}
caught = Вас поймали! На вашей плитке страж. Отмените ход или начните заново.
par_lowered = Ваши линии лучше всех известных: пар снижается с { $former } до { $par }.
par_found = Найдено решение лучше: пар снижается с { $former } до { $par }.
par_unproven = Пар не доказан.
star_waiting = Пар ещё проверяется. Если он не изменится, звезда ваша.
hint_astray = Линия ({ $colour }) сбилась с пути у крестика.
hint_follow = Следуйте за призрачным пальцем.
hint_stroke = Начало: { $place }. Ведите { $directions }.
hint_move = { $direction ->
   *[north] Шагните вверх.
    [east] Шагните вправо.
    [south] Шагните вниз.
    [west] Шагните влево.
}
hint_lost = Отсюда уже не выиграть. Отмените ход или начните заново.
hint_gave_up = Подсказку не удалось найти вовремя.
refused_edge = Там нет плитки.
refused_mirror = Нельзя шагнуть на летучую мышь: она пойдёт вам навстречу.
refused_copier = Коту некуда идти, и он стоит у вас на пути.
refused_strict = Каждой идущей фигуре нужна своя пустая плитка.
check_right = Пока всё верно.
check_wrong = { $lines ->
    [one] { $lines } линия ошибочна: ищите крестики.
    [few] { $lines } линии ошибочны: ищите крестики.
   *[many] { $lines } линий ошибочны: ищите крестики.
}
check_doubtful = { $lines ->
    [one] { $lines } линия не подходит к найденным решениям. У этого поля их несколько.
    [few] { $lines } линии не подходят к найденным решениям. У этого поля их несколько.
   *[many] { $lines } линий не подходят к найденным решениям. У этого поля их несколько.
}
check_place = Линия ({ $colour }): { $place }.
check_on_course = В пар ещё можно уложиться.
check_off_course = Выиграть ещё можно, но не в пар.
check_no_course = Отсюда не нашлось пути к пару.
replay_place = { $puzzle ->
   *[warps] Штрих { $number } из { $of }.
    [guardians] Ход { $number } из { $of }.
}
card_lines = По линиям: { $lines }.
card_line = { $colour } — { $took }, пар { $par }
card_separator = { "; " }
card_more = { $lines ->
    [one] и ещё { $lines } линия
    [few] и ещё { $lines } линии
   *[many] и ещё { $lines } линий
}
card_exploring = { $strokes ->
    [one] На пробы — { $strokes } ход.
    [few] На пробы — { $strokes } хода.
   *[many] На пробы — { $strokes } ходов.
}
card_other_solution = Ваше решение не даёт пара: нужно не меньше { $least }, а другому хватает { $par }.
card_tap = Коснитесь отмеченной линии.
card_best = { $strokes ->
    [one] Линия ({ $colour }) рисуется за { $strokes } штрих.
    [few] Линия ({ $colour }) рисуется за { $strokes } штриха.
   *[many] Линия ({ $colour }) рисуется за { $strokes } штрихов.
}

transcript_missing = В этом тексте нет записи партии. Она начинается с WT.
transcript_damaged = В этой записи партии опечатка, или она обрезана.
transcript_newer = Эта запись партии сделана в более новой версии Warpline.
transcript_several = В этом тексте больше одной записи партии.
transcript_too_long = В этой записи партии больше ходов, чем допустимо.
transcript_other_level = Эта запись партии относится к другому уровню.
transcript_broken = Ход { $number } в этой записи партии нарушает правила.
