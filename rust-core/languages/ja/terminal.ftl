terminal_board_keys = ドラッグか矢印キーで操作。スペースでつかむ・離す。Escで中止。
terminal_hex_keys = スペースでつかむ・離す。← →で向け、↑ ↓で斜めに進みます。
terminal_guardians_keys = 矢印キーかドラッグで移動。
terminal_menu_keys = ↑ ↓ 選択 · Enter 開く · Esc 戻る · Ctrl-C 終了
terminal_letters = 文字
terminal_quit = 終了
terminal_too_small = ウィンドウが小さすぎます。この盤面には{ $needs }が必要ですが、今は{ $has }です。広げるか、Bで戻るか、Qで終了してください。
