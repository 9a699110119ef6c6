terminal_board_keys = Arraste, ou use as setas. Espaço pega e solta. Esc cancela.
terminal_hex_keys = Espaço pega e solta. ← → miram, e depois ↑ ↓ na diagonal.
terminal_guardians_keys = Mova-se com as setas ou arrastando.
terminal_menu_keys = ↑ ↓ escolher · Enter abrir · Esc voltar · Ctrl-C sair
terminal_letters = Letras
terminal_quit = Sair
terminal_too_small = A janela é pequena demais: este tabuleiro precisa de { $needs }, e ela tem { $has }. Aumente-a, ou aperte B para voltar ou Q para sair.
