### Warpline in Japanese. Model-made, and not reviewed by a native speaker. The notes are in en/board.ftl.

bad_size = { $rows }x{ $columns }の盤面は、1x1から{ $side }x{ $side }の範囲外です
bad_colours = { $colours }色は上限の{ $limit }色を超えています
bad_no_dots = 盤面に点がありません
bad_label = { $label }は色の名前に使えません。'.'と'#'以外の表示できる文字を使ってください
bad_dots = 色{ $label }の点が{ $dots }個あります。必要なのは2個です
bad_outside = マス{ $cell }は盤面の外です
bad_crowded = マス{ $cell }で、点が穴または別の点と重なっています
bad_wall = マス{ $one }と{ $other }は隣り合っていないので、壁を置けません
bad_warp_outside = { $axis ->
   *[row] ワープを置く{ $at }行目がありません
    [column] ワープを置く{ $at }列目がありません
}
bad_warp_short = { $axis ->
   *[row] ワープには3マス以上必要ですが、{ $at }行目は{ $length }マスです
    [column] ワープには3マス以上必要ですが、{ $at }列目は{ $length }マスです
}
