terminal_board_keys = Arrastra, o usa las flechas. Espacio toma y suelta. Esc cancela.
terminal_hex_keys = Espacio toma y suelta. ← → apuntan, y luego ↑ ↓ en diagonal.
terminal_guardians_keys = Muévete con las flechas o arrastrando.
terminal_menu_keys = ↑ ↓ elegir · Intro abrir · Esc volver · Ctrl-C salir
terminal_letters = Letras
terminal_quit = Salir
terminal_too_small = La ventana es demasiado pequeña: este tablero necesita { $needs } y mide { $has }. Agrándala, o pulsa B para volver o Q para salir.
