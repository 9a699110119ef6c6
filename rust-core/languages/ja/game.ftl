### Warpline in Japanese. Model-made, and not reviewed by a native speaker. The notes are in en/game.ftl.

list_separator = 、
sentence_separator = { "" }
heading_separator = ・

colour_name = { $colour ->
   *[0] 赤
    [1] 青
    [2] 黄色
    [3] 水色
    [4] 緑
    [5] ピンク
    [6] オレンジ
    [7] 紫
    [8] 灰色
    [9] 黄緑
    [10] 茶色
    [11] マゼンタ
    [12] 青緑
    [13] ラベンダー
    [14] オリーブ
    [15] ベージュ
    [16] 黒
    [17] 白
    [18] 紺
}
colour_labelled = 色{ $label }
direction_name = { $direction ->
   *[north] 上
    [east] 右
    [south] 下
    [west] 左
    [north-east] 右上
    [south-east] 右下
    [south-west] 左下
    [north-west] 左上
}

place = { $row }行{ $column }列
place_in_ring = { $side }、{ $place }
ring_side = { $side ->
   *[north] リングの上側
    [east] リングの右側
    [south] リングの下側
    [west] リングの左側
    [north-east] リングの右上の角
    [south-east] リングの右下の角
    [south-west] リングの左下の角
    [north-west] リングの左上の角
}
place_dot = { $colour }の点
place_line = { $colour }の線
place_line_end = { $colour }の線の先端
place_joined = 接続済み
place_empty = 空き
place_hole = 穴
place_bridge = 橋、横：{ $over }、縦：{ $under }
place_warp = { $direction ->
   *[north] 上にワープ
    [east] 右にワープ
    [south] 下にワープ
    [west] 左にワープ
    [north-east] 右上にワープ
    [south-east] 右下にワープ
    [south-west] 左下にワープ
    [north-west] 左上にワープ
}
place_warp_to = { $warp }、行き先は{ $to }
place_lift_joins = ここで離すと線がつながります
place_wall = { $direction ->
   *[north] 上に壁
    [east] 右に壁
    [south] 下に壁
    [west] 左に壁
    [north-east] 右上に壁
    [south-east] 右下に壁
    [south-west] 左下に壁
    [north-west] 左上に壁
}
place_tile = タイル
place_goal = ゴール
place_player = あなた
place_copier = まねするネコ
place_mirror = 逆に動くコウモリ

action_grab = { $colour }をつかむ
action_grab_crossing = 橋の上の線をつかむ
action_draw_here = ここまで描く
action_draw = { $direction ->
   *[north] 上へ描く
    [east] 右へ描く
    [south] 下へ描く
    [west] 左へ描く
    [north-east] 右上へ描く
    [south-east] 右下へ描く
    [south-west] 左下へ描く
    [north-west] 左上へ描く
}
action_lift = 離す
action_cancel = この筆をやめる
action_where = 全員の位置を読み上げる
action_move_here = ここへ動く
action_move = { $direction ->
   *[north] 上へ動く
    [east] 右へ動く
    [south] 下へ動く
    [west] 左へ動く
}
action_show_line = { $colour }の最善の描き方を見る
action_zoom_in = 拡大
action_zoom_out = 縮小
action_fit = 盤面全体を表示
action_pan = { $direction ->
   *[north] 上を見る
    [east] 右を見る
    [south] 下を見る
    [west] 左を見る
}

cursor_at = { $description }。
grabbed = { $colour }をつかみました。
put_down = 変更せずに離しました。
at_crossing = ここで2本の線が交差しています。つかみたい線に沿って1マス進んでください。
aiming = { $direction ->
   *[east] 右を向いています。次は上か下です。
    [west] 左を向いています。次は上か下です。
}
aim_dropped = 向きを解除しました。
joined = { $colour }がつながりました。
cut = { $colour }を切りました。
blocked = 進めません。
stroke_count = { $puzzle ->
   *[warps] { $strokes }筆。
    [guardians] { $strokes }手。
}
undone = 戻しました。
redone = 進めました。
restarted = 最初からにしました。
zoomed = { $top }行から{ $bottom }行、{ $left }列から{ $right }列を表示中。
fitted = 盤面全体を表示中。
summary_board = { $rows }行{ $columns }列の盤面。
summary_strokes = { $puzzle ->
   *[warps] { $strokes }筆、パー{ $par }。
    [guardians] { $strokes }手、パー{ $par }。
}
summary_lines = { $pairs }組中{ $joined }組が接続、残り{ $cells }マス。
summary_pairs = { $pairs }組中{ $joined }組が接続済み。
summary_hexes = マスは六角形で、偶数列は半マス高くなっています。
summary_twist = { $axis ->
   *[row] 左右の縁は上下逆さまにつながっています。
    [column] 上下の縁は左右逆につながっています。
}
summary_bridges = 橋には横と縦に1本ずつ線が通ります。
pieces_at = あなたは{ $player }。ネコは{ $copier }。コウモリは{ $mirror }。
goals_at = ゴールは{ $one }と{ $other }。
solved_in = { $puzzle ->
   *[warps] { $strokes }筆でクリア。
    [guardians] { $strokes }手でクリア。
}
solved_at_par = { $puzzle ->
   *[warps] { $strokes }筆、パーでクリア。
    [guardians] { $strokes }手、パーでクリア。
}

unfilled = すべてつながりましたが、空きが{ $cells }マス残っています。
caught = ガーディアンと同じタイルに入り、つかまりました！戻すか、最初からどうぞ。
par_lowered = これまでの最善を上回ったので、パーが{ $former }から{ $par }になります。
par_found = より良い解が見つかったので、パーが{ $former }から{ $par }になります。
par_unproven = パーは証明されていません。
star_waiting = パーを確認しています。変わらなければ星を獲得できます。
hint_astray = { $colour }の線は×印のところで道を外れています。
hint_follow = お手本の指をなぞりましょう。
hint_stroke = { $place }から始めて、{ $directions }の順に描きます。
hint_move = { $direction ->
   *[north] 上へ動きましょう。
    [east] 右へ動きましょう。
    [south] 下へ動きましょう。
    [west] 左へ動きましょう。
}
hint_lost = ここからはクリアできません。戻すか、最初からどうぞ。
hint_gave_up = 時間内にヒントが見つかりませんでした。
refused_edge = その先にタイルはありません。
refused_mirror = コウモリはこちらへ向かってくるので、その方へは進めません。
refused_copier = ネコに行き先がなく、道をふさいでいます。
refused_strict = 動く駒には、それぞれ空いたタイルが必要です。
check_right = ここまで間違いはありません。
check_wrong = { $lines }本の線が×印のところで間違っています。
check_doubtful = { $lines }本の線が、見つかった解に合いません。この盤面には解が複数あります。
check_place = { $colour }の線、{ $place }。
check_on_course = まだパーを狙えます。
check_off_course = まだクリアできますが、パーには届きません。
check_no_course = ここからパーに届く道は見つかりませんでした。
replay_place = { $puzzle ->
   *[warps] { $of }筆中{ $number }筆目。
    [guardians] { $of }手中{ $number }手目。
}
card_lines = 内訳：{ $lines }。
card_line = { $colour }は{ $took }筆（パー{ $par }）
card_separator = 、
card_more = ほか{ $lines }本
card_exploring = 試行錯誤に{ $strokes }手。
card_other_solution = この解ではパーに届きません。最少でも{ $least }回かかり、別の解なら{ $par }回です。
card_tap = 印のある線をタップすると描き方が見られます。
card_best = { $colour }の線は{ $strokes }筆で描けます。

transcript_missing = このテキストにはプレイ記録がありません。プレイ記録は WT で始まります。
transcript_damaged = このプレイ記録は誤入力があるか、途中で切れています。
transcript_newer = このプレイ記録は新しいバージョンの Warpline のものです。
transcript_several = このテキストにはプレイ記録が複数あります。
transcript_too_long = このプレイ記録は手数の上限を超えています。
transcript_other_level = このプレイ記録は別のレベルのものです。
transcript_broken = このプレイ記録の{ $number }手目はルールに反しています。
