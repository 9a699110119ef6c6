terminal_board_keys = Ziehen, oder Pfeiltasten. Leertaste nimmt auf und setzt ab. Esc bricht ab.
terminal_hex_keys = Leertaste nimmt auf und setzt ab. ← → zielen, dann ↑ ↓ schräg.
terminal_guardians_keys = Pfeiltasten oder Ziehen bewegen dich.
terminal_menu_keys = ↑ ↓ wählen · Enter öffnen · Esc zurück · Strg-C beenden
terminal_letters = Buchstaben
terminal_quit = Beenden
terminal_too_small = Das Fenster ist zu klein: Dieses Brett braucht { $needs }, es hat { $has }. Vergrößere es, oder drücke B für Zurück oder Q zum Beenden.
