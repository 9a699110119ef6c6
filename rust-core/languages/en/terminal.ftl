### What only `warpline play` says.

terminal_board_keys = Drag, or use the arrows. Space picks up and lifts. Esc cancels.
terminal_hex_keys = Space picks up and lifts. ← → aim, and then ↑ ↓ slant.
terminal_guardians_keys = Arrows or a drag move you.
terminal_menu_keys = ↑ ↓ choose · Enter open · Esc back · Ctrl-C quit
terminal_letters = Letters
terminal_quit = Quit
terminal_too_small = The window is too small: this board needs { $needs }, and it is { $has }. Enlarge it, or press B to go back or Q to quit.
