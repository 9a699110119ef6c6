terminal_board_keys = Мышь или стрелки. Пробел берёт и отпускает. Esc отменяет.
terminal_hex_keys = Пробел берёт и отпускает. ← → задают сторону, затем ↑ ↓ наискось.
terminal_guardians_keys = Ходите стрелками или мышью.
terminal_menu_keys = ↑ ↓ выбор · Enter открыть · Esc назад · Ctrl-C выход
terminal_letters = Буквы
terminal_quit = Выход
terminal_too_small = Окно слишком мало: полю нужно { $needs }, а сейчас { $has }. Увеличьте его или нажмите B, чтобы вернуться, или Q, чтобы выйти.
