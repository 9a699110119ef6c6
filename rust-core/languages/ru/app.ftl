### Warpline in Russian. Model-made, and not reviewed by a native speaker. The notes are in en/app.ftl.

pack_tutorial = Первые шаги
pack_tutorial_about = Шесть коротких уроков
pack_classic = Классика
pack_classic_about = Без порталов, только линии
pack_cylinder = Цилиндр
pack_cylinder_about = Два края сходятся
pack_torus = Тор
pack_torus_about = Порталы на всех четырёх сторонах
pack_walls = Стены
pack_walls_about = Найдите обход
pack_courtyards = Дворики
pack_courtyards_about = Поля с пустотами
pack_tall = Высокие
pack_tall_about = Во весь экран телефона
pack_golf = Гольф
pack_golf_about = Некоторым линиям нужны два штриха
pack_guardians = Стражи
pack_guardians_about = Один повторяет, другой отражает
pack_par = Игра в пар
pack_par_about = Два урока экономии штрихов
pack_championship = Чемпионат
pack_championship_about = Важно, откуда начать
pack_first_moves = Первые ходы
pack_first_moves_about = Четыре урока о стражах
pack_bridges = Мосты
pack_bridges_about = Здесь линии пересекаются
pack_mobius = Лента Мёбиуса
pack_mobius_about = Два края сходятся вверх ногами
pack_klein = Бутылка Клейна
pack_klein_about = Порталы на четырёх сторонах, две перекручены
pack_hexes = Шестиугольники
pack_hexes_about = Шесть путей из каждой клетки
pack_level = { $pack }, уровень { $number }

course_edges = Через край
course_edges_about = Два края сходятся
course_round = По кругу
course_round_about = { pack_torus_about }
course_shadows = Из кольца
course_shadows_about = Начинайте в кольце и берегите штрихи
course_plain = Взаперти
course_plain_about = Порталы не помогут
course_walls = За стенами
course_walls_about = Стены закрывают короткий путь
course_guardians = Смена караула
course_guardians_about = Другая головоломка, тот же счёт
course_holes = Вокруг двора
course_holes_about = Некоторых клеток нет
course_long = Длинная игра
course_long_about = Некоторым линиям нужны два штриха
course_tall = Длинная аллея
course_tall_about = Поля, вытянутые в высоту
course_corners = Срезая углы
course_corners_about = Начинайте в углу кольца
course_mixed = Всего понемногу
course_mixed_about = Всё пройденное, но крупнее
course_qualifier = Отборочный тур
course_qualifier_about = Сберегите три штриха на каждой лунке
course_final = Финал
course_final_about = Самые большие и трудные
course_bridges = Над и под
course_bridges_about = Линии пересекаются на мостах
course_mobius = С перекрутом
course_mobius_about = Выход сверху, вход снизу
course_klein = В бутылке
course_klein_about = Одна граница перекручена, другая нет
course_hexes = Соты
course_hexes_about = У каждой клетки шесть сторон
course_shapes = Большое турне
course_shapes_about = Самые трудные поля каждой формы
tour_shapes = Другие формы
tour = Турне
course_title = { $number }. { $course }
course_level = { $course }, лунка { $number }
level_in_course = Лунка { $number } из { $of }
course_card_level = Лунка
course_unplayed = Девять лунок, пар { $par }
course_even = { $levels ->
    [one] В пар после { $levels } лунки
    [few] В пар после { $levels } лунок
   *[many] В пар после { $levels } лунок
}
course_behind = { $levels ->
    [one] На { $over } выше пара после { $levels } лунки
    [few] На { $over } выше пара после { $levels } лунок
   *[many] На { $over } выше пара после { $levels } лунок
}
course_at_par = Итого { $total }, в пар
course_over_par = Итого { $total }, на { $over } выше пара { $par }
course_hinted = { $levels ->
    [one] { $levels } лунка с советом
    [few] { $levels } лунки с советом
   *[many] { $levels } лунок с советом
}

lesson_fill = Заполните поле
lesson_fill_text = Проведите линию от точки к её паре и не оставьте пустых клеток. Всё, что проведено без отрыва пальца, — один штрих.
rule_dots = Соедините каждую точку с её парой и заполните все клетки.
rule_no_fill = Это поле не нужно заполнять: соедините каждую точку с парной, клетки могут остаться пустыми.
lesson_warps = Порталы
lesson_warps_text = Светлый проём в границе — это портал: выйдите с одной стороны и войдёте с другой.
lesson_ring = Кольцо
lesson_ring_text = Кольцо вокруг поля повторяет дальний край: ведите линию по нему, не отрывая пальца.
lesson_shadow = Начните в кольце
lesson_shadow_text = Полая точка в кольце — та же, что на дальнем краю. Начните с неё, и вся линия уложится в один штрих.
lesson_connect = Линия сама
lesson_connect_text = Отпустите палец, когда рядом с линией засветится её пара, и она соединится сама. Но не через портал.
lesson_two_strokes = Два штриха
lesson_two_strokes_text = Когда кольцо кончится, отпустите палец и продолжите с той же клетки на дальнем краю. Она отмечена уголками.
lesson_guardians_text = Ходите свайпами. Кот повторяет за вами, а летучая мышь вверх ногами идёт наоборот: приведите обоих к целям.
lesson_guardians_brief = Свайпами ведите стражей к целям. Кот повторяет ход, летучая мышь отражает его, если впереди есть плитка.
lesson_ring_missed = Вы отпустили палец у границы. Не отрывайте его и ведите дальше по кольцу.
lesson_shadow_missed = Одна линия уложится в штрих, только если начать с её полой точки в кольце.
lesson_missed_start = Одной линии было бы просторнее с другого начала. Попробуйте её пару или полую точку в кольце.
lesson_missed_lift = Одна линия начата верно, но палец отпущен слишком рано. Не отрывайте его, пока есть куда вести.
lesson_connect_missed = Одной линии не хватает кольца у самой точки. Отпустите палец там, и она соединится.
lesson_two_strokes_missed = Длинной линии хватит двух штрихов: ведите каждый до самого края кольца.
lesson_par = Пар
lesson_par_text = Пар — наименьшее число штрихов для победы. Выбирайте, откуда вести линии, и получите звезду.
lesson_par_missed = Прежде чем вести линию, посмотрите, с какой точки, сплошной или полой, ей просторнее.
lesson_corner = Углы
lesson_corner_text = Угловая клетка видна в кольце ещё три раза. Начните с дальнего угла.
lesson_corner_missed = Одна линия уложится в штрих только из угла кольца.
lesson_copy = Копия и зеркало
lesson_blocked = Тупик
lesson_blocked_text = Если перед стражем нет плитки, он стоит на месте. Так можно двигать одного без другого.
lesson_caught = Поимка
lesson_caught_text = Если вы окажетесь на одной плитке со стражем, вас поймают. Отмена хода бесплатна.
lesson_refused = Прохода нет
lesson_refused_text = Нельзя шагнуть мимо плиток, на летучую мышь или на кота в тупике. Попытка бесплатна.
lesson_bridges = Мосты
lesson_bridges_text = Линии проходят мост только прямо: одна сверху, слева направо, другая под ней. Заполните оба прохода.
lesson_mobius = Перекрут
lesson_mobius_text = Стрелки в разные стороны отмечают перекрученную границу. Портал ведёт к порталу с тем же номером.
lesson_mobius_missed = За перекрученной границей кольцо перевёрнуто. Не отрывайте палец и ведите по нему до полой точки.
lesson_klein = Бутылка Клейна
lesson_klein_text = Перекручена только граница со стрелками: её порталы ведут к тому же номеру. Другая ведёт прямо напротив.
lesson_klein_missed = Длинная линия уложится в штрих, если начать с полой точки. За перекрученной границей кольцо идёт наоборот.
lesson_hexes = Шестиугольники
lesson_hexes_text = У шестиугольника шесть соседей: сверху, снизу и по два с боков. Линии могут идти наискосок.
lesson_link = Урок: { $lesson }
lesson_link_about = Впервые на таких полях? Начните здесь

weekday_name = { $weekday ->
   *[0] Понедельник
    [1] Вторник
    [2] Среда
    [3] Четверг
    [4] Пятница
    [5] Суббота
    [6] Воскресенье
}
weekday_short = { $weekday ->
   *[0] Пн
    [1] Вт
    [2] Ср
    [3] Чт
    [4] Пт
    [5] Сб
    [6] Вс
}
month_of_year = { $month ->
   *[1] Январь { $year }
    [2] Февраль { $year }
    [3] Март { $year }
    [4] Апрель { $year }
    [5] Май { $year }
    [6] Июнь { $year }
    [7] Июль { $year }
    [8] Август { $year }
    [9] Сентябрь { $year }
    [10] Октябрь { $year }
    [11] Ноябрь { $year }
    [12] Декабрь { $year }
}
date = { $month ->
   *[1] { $day } января { $year }
    [2] { $day } февраля { $year }
    [3] { $day } марта { $year }
    [4] { $day } апреля { $year }
    [5] { $day } мая { $year }
    [6] { $day } июня { $year }
    [7] { $day } июля { $year }
    [8] { $day } августа { $year }
    [9] { $day } сентября { $year }
    [10] { $day } октября { $year }
    [11] { $day } ноября { $year }
    [12] { $day } декабря { $year }
}
date_month_first = { date }

app_name = Warpline
tagline = Соедините точки меньшим числом штрихов
back = Назад
start = Начать игру
carry_on = Продолжить
puzzle_name = { $puzzle ->
   *[warps] Порталы
    [guardians] Стражи
}
more_ways = Другие режимы
more_ways_about = Прошлые дни, без конца, на время

levels = Уровни
level = Уровень { $number }
size = { $rows } × { $columns }
pack_progress = { $stars ->
    [one] Решено { $solved } из { $levels }, { $stars } звезда
    [few] Решено { $solved } из { $levels }, { $stars } звезды
   *[many] Решено { $solved } из { $levels }, { $stars } звёзд
}
tile_par = пар { $par }
tile_best = счёт { $best }, пар { $par }
half_played = начато
with_hint = с советом
tile_unplayed = Уровень { $number }, ещё не решён, пар { $par }
tile_solved = Уровень { $number }, решён, лучший счёт { $best }, пар { $par }
tile_at_par = Уровень { $number }, решён в пар { $par }

today = Сегодня
today_streak = { $days ->
    [one] Сегодня · { $days } день подряд
    [few] Сегодня · { $days } дня подряд
   *[many] Сегодня · { $days } дней подряд
}
daily = { $puzzle ->
   *[warps] Порталы дня
    [guardians] Стражи дня
}
daily_open = { $weekday ->
   *[0] Задача на понедельник
    [1] Задача на вторник
    [2] Задача на среду
    [3] Задача на четверг
    [4] Задача на пятницу
    [5] Задача на субботу
    [6] Задача на воскресенье
}
daily_begun = Начато
daily_no_star = Решено за { $strokes }, { $why }.
daily_yesterday = { $puzzle ->
   *[warps] Порталы за вчера
    [guardians] Стражи за вчера
}
daily_still_counts = Решите сегодня, и день войдёт в серию
daily_to_come = Этот день ещё не наступил.
calendar = Прошлые дни
calendar_about = Сыграйте пропущенные дни
streak_and_best = { $days ->
    [one] Серия: { $days } день. Рекорд: { $best }.
    [few] Серия: { $days } дня. Рекорд: { $best }.
   *[many] Серия: { $days } дней. Рекорд: { $best }.
}
streak_ended = { $days ->
    [one] Ваша серия в { $days } день прервалась. Рекорд: { $best }.
    [few] Ваша серия в { $days } дня прервалась. Рекорд: { $best }.
   *[many] Ваша серия в { $days } дней прервалась. Рекорд: { $best }.
}
day_unplayed = ещё не решено
day_solved = решено, лучший счёт { $best }
day_at_par = решено в пар
day_kept_streak = задача дня решена
day_in_streak = входит в серию
day_caught_up = решено позже и в серию не входит
day_forgiven = прощён из-за смены часового пояса
calendar_legend = У каждого дня сверху Порталы, снизу Стражи. Звезда — победа в пар, галочка — сверх пара, лампочка — с советом. Полоска отмечает дни серии; у дня, решённого позже, её нет.
month_earlier = Предыдущий месяц
month_later = Следующий месяц

endless = Без конца
endless_about = Новые уровни любого размера
par_range = Пар { $least }–{ $most }
n_solved = Решено: { $solved }
trial = На время
trial_about = Сколько успеете, пока идут часы
minutes = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}
trial_score = Решено: { $solved }, в пар: { $at_par }
trial_best = Рекорд: { $solved }, в пар: { $at_par }
trial_no_best = Рекорда пока нет
trial_to_beat = Рекорд: { $solved }, в пар: { $at_par }.
trial_waits = Пауза, осталось { $time }
trial_paused = Поле скрыто, пока часы стоят.
boards = Поля с порталами
board_kind = Вид
board_size = Размер
kind_mixed = Вперемешку
kind_mixed_about = Любые порталы и немного стен
size_growing = Растущий
size_growing_about = От 5 × 5 до 7 × 7, по мере решения
difficulty = Сложность
difficulty_name = { $difficulty ->
   *[mixed] Любая
    [easy] Легко
    [medium] Средне
    [hard] Трудно
}
difficulty_about = { $difficulty ->
   *[mixed] Уровни как выпадут
    [easy] Самые лёгкие для своего размера
    [medium] Обычные для своего размера
    [hard] Самые трудные для своего размера
}

unfinished = Начатые игры
round_send = Отправить на другой телефон
round_send_about = «Поделиться» отправит последнюю на другой телефон: { $game }
round_text = Моя неоконченная партия в Warpline. Вставьте это в приложение на другом телефоне: { $code }
round_kept = На этом телефоне в этом уровне есть свои ходы, поэтому его партия сохранена. Чтобы взять другую, начните эту заново и вставьте текст ещё раз.
unfinished_count = { $games ->
    [one] Вас ждёт { $games } игра
    [few] Вас ждут { $games } игры
   *[many] Вас ждут { $games } игр
}
count_so_far = Текущий счёт: { $count }
game_is_gone = Эта игра уже не идёт.
game_damaged = Эта игра повреждена в сохранении, и вернуть её нельзя. Ваши рекорды целы.
discard_board = Бросить это поле?
discard_board_about = Всё сыгранное здесь пропадёт
discard_trial = Бросить раунд?
discard_trial_about = Время и счёт пропадут
new_board = Начать новое поле
new_trial = Начать новый раунд
keep_playing = Играть дальше
remove = Удалить
remove_named = Удалить: { $game }
remove_question = Удалить эту игру?
keep_game = Оставить

import = Открыть уровень
import_about = Вставьте код или поле
import_prompt = Вставьте присланный код уровня или поле в виде текста.
import_placeholder = Код уровня или поле
paste = Вставить
open = Открыть
shared = Уровень по коду

stat_strokes = { $puzzle ->
   *[warps] Штрихи
    [guardians] Ходы
}
stat_par = Пар
stat_pairs = { $puzzle ->
   *[warps] Линии
    [guardians] На целях
}
stat_cells = Пусто
stat_time = Время
stat_solved = Решено
stat_total = Итого
stat_streak = Серия
undo = Отмена
redo = Вернуть
restart = Заново
check = Сверить
hint = Совет
hint_draw = Наметить
hint_stroke_tool = Штрих
another = Другое
pause = Пауза
tip_undo = { $puzzle ->
   *[warps] Отмена возвращает штрихи: пробовать и отменять можно бесплатно.
    [guardians] Отмена возвращает ходы: пробовать и отменять можно бесплатно.
}
tip_help = Сверка бесплатна. Совет стоит звезды.
tip_hinted = Из-за совета этот раунд остался без звезды.
share = Поделиться
share_level = { $puzzle ->
   *[warps] { $strokes ->
        [one] Решите этот уровень Warpline за { $strokes } штрих? Вставьте в приложение: { $code }
        [few] Решите этот уровень Warpline за { $strokes } штриха? Вставьте в приложение: { $code }
       *[many] Решите этот уровень Warpline за { $strokes } штрихов? Вставьте в приложение: { $code }
    }
    [guardians] { $strokes ->
        [one] Решите этот уровень Warpline за { $strokes } ход? Вставьте в приложение: { $code }
        [few] Решите этот уровень Warpline за { $strokes } хода? Вставьте в приложение: { $code }
       *[many] Решите этот уровень Warpline за { $strokes } ходов? Вставьте в приложение: { $code }
    }
}
share_card = Поделиться картинкой
share_number = Warpline № { $number }
share_score = { $label }: { $strokes }, пар { $par } { $over }
share_no_hints = без советов
share_hints = { $hints ->
    [one] { $hints } совет
    [few] { $hints } совета
   *[many] { $hints } советов
}
share_streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}

result_at_par = В пар!
result_solved = Решено
result_beaten = Рекорд побит!
result_lessons = Уроки пройдены!
result_course = Маршрут пройден!
result_pack = Набор пройден!
result_course_total = { $total }.
result_shares_first = Отправляется ваш первый результат.
result_star_since = Позже вы получили звезду.
result_best_since = Позже ваш лучший счёт стал { $best }.
result_next_daily = Новая задача дня — через { $hours } ч { $minutes } мин.
result_perfect = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } штрих, и меньше невозможно.
        [few] { $strokes } штриха, и меньше невозможно.
       *[many] { $strokes } штрихов, и меньше невозможно.
    }
    [guardians] { $strokes ->
        [one] { $strokes } ход, и меньше невозможно.
        [few] { $strokes } хода, и меньше невозможно.
       *[many] { $strokes } ходов, и меньше невозможно.
    }
}
result_best_known = { $strokes ->
    [one] { $strokes } штрих, и лучшего способа не найдено.
    [few] { $strokes } штриха, и лучшего способа не найдено.
   *[many] { $strokes } штрихов, и лучшего способа не найдено.
}
result_over = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } штрих, на { $over } выше пара.
        [few] { $strokes } штриха, на { $over } выше пара.
       *[many] { $strokes } штрихов, на { $over } выше пара.
    }
    [guardians] { $strokes ->
        [one] { $strokes } ход, на { $over } выше пара.
        [few] { $strokes } хода, на { $over } выше пара.
       *[many] { $strokes } ходов, на { $over } выше пара.
    }
}
result_hinted = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } штрих, с советом. Сыграйте без помощи ради звезды.
        [few] { $strokes } штриха, с советом. Сыграйте без помощи ради звезды.
       *[many] { $strokes } штрихов, с советом. Сыграйте без помощи ради звезды.
    }
    [guardians] { $strokes ->
        [one] { $strokes } ход, с советом. Сыграйте без помощи ради звезды.
        [few] { $strokes } хода, с советом. Сыграйте без помощи ради звезды.
       *[many] { $strokes } ходов, с советом. Сыграйте без помощи ради звезды.
    }
}
next_level = Дальше
again = Ещё раз
go_for_par = Взять пар
replay_title = { $puzzle ->
   *[warps] Лучшие штрихи
    [guardians] Лучшие ходы
}
replay_next = Шаг вперёд
replay_previous = Шаг назад
show_par = Показать пар
show_me = Показать
done = Готово
time_up = Время вышло
paused = Пауза
resume = Продолжить
new_best = Новый рекорд!

statistics = Статистика
most_played = Чаще всего
also_played = Также сыграно
score_spread = Первые победы и пар
spread_at_par = В пар
spread_or_more = на { $over_par } и больше
usual_time = Обычное время { $usual }, лучшее { $best }
mode_progress = { $stars ->
    [one] Решено { $solved }, { $stars } звезда
    [few] Решено { $solved }, { $stars } звезды
   *[many] Решено { $solved }, { $stars } звёзд
}
over_par = на { $over_par } выше пара
trial_best_in = { $minutes ->
    [one] { $minutes } минута: решено { $solved }, в пар { $at_par }
    [few] { $minutes } минуты: решено { $solved }, в пар { $at_par }
   *[many] { $minutes } минут: решено { $solved }, в пар { $at_par }
}
shared_levels = Уровни по коду
transfer = Перенос успехов
transfer_about = Отправьте на другой телефон или примите
transfer_prompt = Отправьте успехи с одного телефона и вставьте их здесь на другом. Они объединятся, и ни один рекорд не ухудшится.
transfer_placeholder = Код успехов
transfer_send = Отправить успехи
transfer_text = Мои успехи в Warpline. Вставьте в приложение на другом телефоне: { $code }
merge = Принять
merge_question = Принять эти успехи?
merge_question_about = Это код успехов, а не уровень
merge_about = Его победы станут вашими, и отменить это нельзя
merge_refuse = Не принимать
link_round_question = Открыть игру по этой ссылке?
link_round_about = Её штрихи и подсказки станут вашей попыткой на этом уровне
link_refuse = Не открывать
progress_merged = { $records ->
    [one] Успехи объединены: { $records } новый или улучшенный рекорд.
    [few] Успехи объединены: { $records } новых или улучшенных рекорда.
   *[many] Успехи объединены: { $records } новых или улучшенных рекордов.
}
progress_known = На этом телефоне уже есть все эти успехи.
progress_partial = Часть относится к уровням, которых нет в этой версии. Обновите приложение и вставьте код снова.
progress_missing = В этом тексте нет кода успехов. Он начинается с WP.
progress_damaged = В коде успехов опечатка, или он обрезан, поэтому ничего не изменилось.
progress_newer = Этот код создан более новой версией Warpline. Обновите приложение и вставьте его снова.

how_to_play = Как играть
scoring = Штрихи и пар
scoring_text = Каждое касание, которое что-то рисует, — это штрих. Стирать можно бесплатно, а отмена возвращает штрих. Сначала решите уровень, а потом возьмите пар по следу своих линий.
helping = Помощь
helping_text = Сверка отмечает ошибки и ничего не стоит. Совет объясняет шаг, а затем намечает его или показывает целый штрих. Он лишает раунд звезды, даже если начать заново.
zooming = Масштаб
zooming_text = Разведите пальцы, чтобы приблизить поле, и двигайте его за пустую клетку. Задержите линию у края, и поле поедет ей навстречу. Круглая кнопка снова покажет всё поле.
hex_keys = Клавиши на шестиугольниках
hex_keys_text = На клавиатуре «вверх» и «вниз» ведут по столбцу. Чтобы пойти наискосок, нажмите «влево» или «вправо», а затем «вверх» или «вниз».
settings = Настройки
language = Язык
language_name = Русский
sound = Звук
sound_about = Тихие ноты при соединении и победе
theme = Тема
theme_system = Как в системе
theme_dark = Тёмная
theme_light = Светлая
comfort = Удобство
letters = Буквы на точках
letters_about = Различайте цвета по буквам
clock = Часы
clock_about = Показывать время во время игры
haptics = Вибрация
haptics_about = При захвате, соединении и победе
reduced_motion = Меньше движения
reduced_motion_about = Без волн и скольжения
about = О программе
version = Warpline { $version }
privacy = Конфиденциальность
privacy_text = Warpline не собирает данные. В нём нет учётных записей, рекламы и слежения, и он никогда не выходит в сеть. Успехи и настройки остаются на этом устройстве и в резервной копии системы, если вы ею пользуетесь. Ничего не отправляется, пока вы сами не поделитесь. Буфер обмена читается, только когда вы нажимаете «Вставить». При удалении приложения его данные на этом устройстве удаляются.
licences = Лицензии
licences_text = Warpline распространяется по лицензии MIT или Apache-2.0 на ваш выбор. В нём без изменений используются стандартная библиотека Rust (MIT или Apache-2.0) и библиотеки ниже. Исходный код UniFFI (MPL-2.0) находится на github.com/mozilla/uniffi-rs. На Android также используются Kotlin, AndroidX и JNA (Apache-2.0).
libraries = Библиотеки

making = Создаём уровень…
checking = Ищем пар для этого поля…
stop = Стоп
ok = ОК
save_newer = Сохранение создано более новой версией Warpline и оставлено как есть. Обновите приложение, чтобы продолжить: до тех пор ничего не сохраняется.
save_unreadable = Сохранение не удалось прочитать, оно оставлено как есть. Пока ничего не сохраняется. ({ $cause })
save_rescued = Сохранение было повреждено, поэтому загружено последнее целое и всё, что удалось спасти. Повреждённый файл оставлен.
save_lost = Сохранение было повреждено, а более раннего нет. Повреждённый файл оставлен.
save_failed = Не удалось сохранить игру. ({ $cause })
