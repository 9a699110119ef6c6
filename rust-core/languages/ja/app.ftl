### Warpline in Japanese. Model-made, and not reviewed by a native speaker. The notes are in en/app.ftl.

pack_tutorial = はじめの一歩
pack_tutorial_about = 6つの短いレッスン
pack_classic = クラシック
pack_classic_about = ワープなし、線だけ
pack_cylinder = シリンダー
pack_cylinder_about = 2つの辺がつながる
pack_torus = トーラス
pack_torus_about = 4辺すべてにワープがある
pack_walls = 壁
pack_walls_about = 回り道を探そう
pack_courtyards = 中庭
pack_courtyards_about = 穴のある盤面
pack_tall = 縦長
pack_tall_about = スマホの画面いっぱいに
pack_golf = ゴルフ
pack_golf_about = 2筆かかる線もある
pack_guardians = ガーディアン
pack_guardians_about = 1体はまねし、1体は逆に動く
pack_par = パーを狙う
pack_par_about = 筆数を減らす2つのレッスン
pack_championship = 選手権
pack_championship_about = 描き始めが勝負
pack_first_moves = はじめの一手
pack_first_moves_about = ガーディアンの4つのレッスン
pack_bridges = 橋
pack_bridges_about = 線が交差する
pack_mobius = メビウス
pack_mobius_about = 2つの辺が逆さまにつながる
pack_klein = クラインの壺
pack_klein_about = 4辺にワープ、2辺はねじれ
pack_hexes = 六角形
pack_hexes_about = どのマスにも6つの道
pack_level = { $pack } レベル{ $number }

course_edges = 端を越えて
course_edges_about = 2つの辺がつながる
course_round = ぐるり一周
course_round_about = { pack_torus_about }
course_shadows = リングから
course_shadows_about = リングから始めて筆数を節約
course_plain = 柵の中
course_plain_about = ワープには頼れない
course_walls = 壁の向こう
course_walls_about = 壁が近道をふさぐ
course_guardians = 衛兵の交代
course_guardians_about = 別のパズル、同じ採点
course_holes = 中庭めぐり
course_holes_about = 欠けたマスがある
course_long = ロングゲーム
course_long_about = 2筆かかる線もある
course_tall = 長いフェアウェイ
course_tall_about = 縦に長い盤面
course_corners = 角を攻める
course_corners_about = リングの角から始めよう
course_mixed = 総仕上げ
course_mixed_about = これまでのすべてを大きな盤面で
course_qualifier = 予選
course_qualifier_about = どのホールでも3筆節約できる
course_final = 決勝
course_final_about = 最大にして最難関
course_bridges = 上を越え、下をくぐる
course_bridges_about = 線が橋で交差する
course_mobius = ひとひねり
course_mobius_about = 上から出て下から入る
course_klein = 壺の中へ
course_klein_about = ねじれた枠と、ねじれていない枠
course_hexes = ハチの巣
course_hexes_about = どのマスも六角形
course_shapes = グランドツアー
course_shapes_about = それぞれの形の最難関
tour_shapes = ほかの形
tour = ツアー
course_title = { $number }. { $course }
course_level = { $course } ホール{ $number }
level_in_course = ホール{ $number }/{ $of }
course_card_level = ホール
course_unplayed = 9ホール、パー{ $par }
course_even = { $levels }ホール終えてパー
course_behind = { $levels }ホール終えて{ $over }オーバー
course_at_par = 合計{ $total }でパー
course_over_par = 合計{ $total }、パー{ $par }から{ $over }オーバー
course_hinted = { $levels }ホールでヒントあり

lesson_fill = 盤面を埋めよう
lesson_fill_text = 点から同じ色の点までなぞり、すべてのマスを埋めましょう。指を離すまでが1筆です。
rule_dots = 同じ色の点をつなぎ、すべてのマスを埋めます。
rule_no_fill = この盤面はすべてを埋める必要はありません。同じ色の点をつなげば、空きマスが残ってもかまいません。
lesson_warps = ワープ
lesson_warps_text = 枠の光る切れ目はワープです。片側から出ると反対側から入ります。
lesson_ring = リング
lesson_ring_text = 盤面を囲むリングには反対側がもう一度見えています。指を離さずにそのまま描けます。
lesson_shadow = リングから始める
lesson_shadow_text = リングの中抜きの点は、反対側の点と同じものです。そこから始めると、線を1筆で描けます。
lesson_connect = 自動でつながる
lesson_connect_text = 線の隣で相手の点が光ったら、指を離すと自動でつながります。ワープ越しにはつながりません。
lesson_two_strokes = 2筆で描く
lesson_two_strokes_text = リングの端まで来たら指を離し、反対側の同じマスから続けます。かぎ印が目印です。
lesson_guardians_text = スワイプで移動。ネコは同じ向き、逆さのコウモリは逆向きに動きます。両方をゴールへ。
lesson_guardians_brief = スワイプで2体をゴールへ。ネコは同じ向き、コウモリは逆向きに動き、先にタイルがなければ止まります。
lesson_ring_missed = 枠のところで指を離しました。離さずにリングへ描き進めましょう。
lesson_shadow_missed = リングの中抜きの点から始めないと、1筆で描けない線があります。
lesson_missed_start = 別の所から始めればもっと余裕のある線があります。相手の点か、リングの中抜きの点を試しましょう。
lesson_missed_lift = 描き始めは正しいのに、指を離すのが早すぎた線があります。行けるところまで離さずに進みましょう。
lesson_connect_missed = 点の手前でリングが尽きる線があります。そこで離せば自動でつながります。
lesson_two_strokes_missed = 長い線も2筆で足ります。毎回リングの端まで進みましょう。
lesson_par = パー
lesson_par_text = パーはクリアに必要な最少の筆数です。描き始めを選んでパーなら星獲得。
lesson_par_missed = 描く前に、中抜きも含めてどの点から始めると余裕があるか見てみましょう。
lesson_corner = リングの角
lesson_corner_text = 角のマスはリングにあと3回現れます。対角の角から始めましょう。
lesson_corner_missed = リングの角から始めないと、1筆で描けない線があります。
lesson_copy = まねと鏡
lesson_blocked = 行き止まり
lesson_blocked_text = 先にタイルがないガーディアンは動きません。これで片方だけ動かせます。
lesson_caught = つかまる
lesson_caught_text = ガーディアンと同じタイルに止まるとつかまります。「戻す」は無料です。
lesson_refused = 進めない
lesson_refused_text = タイルの外、コウモリ、動けないネコの方へは進めません。試すのは無料です。
lesson_bridges = 橋
lesson_bridges_text = 線は橋をまっすぐ渡ります。左右の線が上を、上下の線が下を通ります。両方を埋めましょう。
lesson_mobius = ねじれ
lesson_mobius_text = 逆向きの矢印は、ねじれた枠の印です。ワープは同じ番号どうしがつながっています。
lesson_mobius_missed = ねじれた枠の先のリングは逆さまです。指を離さずに、中抜きの点まで描き進めましょう。
lesson_klein = クラインの壺
lesson_klein_text = ねじれているのは矢印のある枠だけで、同じ番号どうしがつながります。もう一方はまっすぐ反対側へ続きます。
lesson_klein_missed = 長い線は中抜きの点から始めると1筆で描けます。ねじれた枠の先では、リングが逆向きになります。
lesson_hexes = 六角形
lesson_hexes_text = 六角形の隣は6つ。上と下、そして左右に2つずつです。線は斜めにも進めます。
lesson_link = レッスン：{ $lesson }
lesson_link_about = この盤面が初めてならここから

weekday_name = { $weekday ->
   *[0] 月曜日
    [1] 火曜日
    [2] 水曜日
    [3] 木曜日
    [4] 金曜日
    [5] 土曜日
    [6] 日曜日
}
weekday_short = { $weekday ->
   *[0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
    [6] 日
}
month_of_year = { $year }年{ $month }月
date = { $year }年{ $month }月{ $day }日
date_month_first = { date }

app_name = Warpline
tagline = 最少の筆数で点をつなごう
back = 戻る
start = はじめる
carry_on = つづきから
puzzle_name = { $puzzle ->
   *[warps] ワープ
    [guardians] ガーディアン
}
more_ways = ほかの遊び方
more_ways_about = 過去の日替わり、エンドレス、タイムアタック

levels = レベル
level = レベル{ $number }
size = { $rows } × { $columns }
pack_progress = { $levels }問中{ $solved }問クリア、星{ $stars }個
tile_par = パー{ $par }
tile_best = 最少{ $best } パー{ $par }
half_played = 途中
with_hint = ヒントあり
tile_unplayed = レベル{ $number }、未クリア、パー{ $par }
tile_solved = レベル{ $number }、クリア済み、ベスト{ $best }、パー{ $par }
tile_at_par = レベル{ $number }、パー{ $par }でクリア済み

today = 今日
today_streak = 今日・{ $days }日連続
daily = { $puzzle ->
   *[warps] 日替わりワープ
    [guardians] 日替わりガーディアン
}
daily_open = { $weekday ->
   *[0] 月曜日の問題
    [1] 火曜日の問題
    [2] 水曜日の問題
    [3] 木曜日の問題
    [4] 金曜日の問題
    [5] 土曜日の問題
    [6] 日曜日の問題
}
daily_begun = 途中
daily_no_star = { $strokes }回でクリア、{ $why }。
daily_yesterday = { $puzzle ->
   *[warps] 昨日のワープ
    [guardians] 昨日のガーディアン
}
daily_still_counts = 今日中に解けば連続記録に入ります
daily_to_come = その日はまだ来ていません。
calendar = 過去の日替わり
calendar_about = 遊び逃した日に挑戦
streak_and_best = 連続{ $days }日。最高{ $best }日。
streak_ended = { $days }日の連続記録が途切れました。最高{ $best }日。
day_unplayed = 未クリア
day_solved = クリア済み、ベスト{ $best }
day_at_par = パーでクリア済み
day_kept_streak = 日替わりをクリア済み
day_in_streak = 連続記録に算入
day_caught_up = 後日クリアのため連続記録には入りません
day_forgiven = 時差のため免除
calendar_legend = 各日の上がワープ、下がガーディアンです。星はパー、チェックはパー超え、電球はヒントありのクリアです。線の付いた日は連続記録に入った日で、後から解いた日には付きません。
month_earlier = 前の月
month_later = 次の月

endless = エンドレス
endless_about = 好きな大きさで新しい問題を
par_range = パー{ $least }〜{ $most }
n_solved = { $solved }問クリア
trial = タイムアタック
trial_about = 時間内に何問解けるか
minutes = { $minutes }分
trial_score = { $solved }問クリア、うちパー{ $at_par }問
trial_best = 最高{ $solved }問、パー{ $at_par }問
trial_no_best = 記録なし
trial_to_beat = 目標：{ $solved }問、パー{ $at_par }問。
trial_waits = 中断中、残り{ $time }
trial_paused = 時計が止まっている間、盤面は隠れます。
boards = ワープの盤面
board_kind = 種類
board_size = 大きさ
kind_mixed = ミックス
kind_mixed_about = さまざまなワープと少しの壁
size_growing = だんだん大きく
size_growing_about = 解くにつれて5 × 5から7 × 7へ
difficulty = 難しさ
difficulty_name = { $difficulty ->
   *[mixed] おまかせ
    [easy] やさしい
    [medium] ふつう
    [hard] むずかしい
}
difficulty_about = { $difficulty ->
   *[mixed] 出たとおりのレベル
    [easy] その大きさで特にやさしい
    [medium] その大きさでふつう
    [hard] その大きさで特にむずかしい
}

unfinished = 途中のゲーム
round_send = 別のスマートフォンに送る
round_send_about = 共有で最新のゲームを別のスマートフォンに送れます: { $game }
round_text = Warpline のプレイ途中のゲームです。別のスマートフォンのアプリに貼り付けてください: { $code }
round_kept = このレベルにはこの端末で進めた手があるため、そのゲームを残しました。もう一方を使うには、最初からやり直して、もう一度貼り付けてください。
unfinished_count = { $games }件のゲームが途中です
count_so_far = 現在のカウント：{ $count }
game_is_gone = そのゲームはもう進行中ではありません。
game_damaged = そのゲームはセーブデータが壊れていて復元できません。記録は無事です。
discard_board = この盤面をやめますか？
discard_board_about = ここまでの内容は失われます
discard_trial = この挑戦をやめますか？
discard_trial_about = 残り時間とスコアは失われます
new_board = 新しい盤面を始める
new_trial = 新しい挑戦を始める
keep_playing = 続ける
remove = 削除
remove_named = { $game }を削除
remove_question = このゲームを削除しますか？
keep_game = 残す

import = 共有レベルを開く
import_about = コードか盤面を貼り付け
import_prompt = 受け取ったレベルコードか、文字で書いた盤面を貼り付けてください。
import_placeholder = レベルコードか盤面
paste = 貼り付け
open = 開く
shared = 共有レベル

stat_strokes = { $puzzle ->
   *[warps] 筆数
    [guardians] 手数
}
stat_par = パー
stat_pairs = { $puzzle ->
   *[warps] ペア
    [guardians] ゴール
}
stat_cells = 空き
stat_time = 時間
stat_solved = クリア
stat_total = 通算
stat_streak = 連続
undo = 戻す
redo = 進む
restart = 最初へ
check = 確認
hint = ヒント
hint_draw = 下書き
hint_stroke_tool = 1筆
another = 新規
pause = 中断
tip_undo = { $puzzle ->
   *[warps] 「戻す」で筆数も戻ります。試して戻せば損はありません。
    [guardians] 「戻す」で手数も戻ります。試して戻せば損はありません。
}
tip_help = 確認は無料。ヒントを使うと星はもらえません。
tip_hinted = ヒントを使ったので、今回は星がもらえません。
share = 共有
share_level = { $puzzle ->
   *[warps] このWarplineのレベルを{ $strokes }筆で解けますか？アプリに貼り付けてください： { $code }
    [guardians] このWarplineのレベルを{ $strokes }手で解けますか？アプリに貼り付けてください： { $code }
}
share_card = 画像で共有
share_number = Warpline #{ $number }
share_score = { $label }：{ $strokes }、パー{ $par } { $over }
share_no_hints = ヒントなし
share_hints = ヒント{ $hints }回
share_streak = { $days }日連続

result_at_par = パー達成！
result_solved = クリア
result_beaten = 最善記録を更新！
result_lessons = レッスン修了！
result_course = コース制覇！
result_pack = パック制覇！
result_course_total = { $total }。
result_shares_first = 共有されるのは最初の結果です。
result_star_since = その後、星を獲得しました。
result_best_since = その後のベストは{ $best }です。
result_next_daily = 次の日替わりは{ $hours }時間{ $minutes }分後です。
result_perfect = { $puzzle ->
   *[warps] { $strokes }筆。これより少なくはできません。
    [guardians] { $strokes }手。これより少なくはできません。
}
result_best_known = { $strokes }筆。これより良い方法は見つかっていません。
result_over = { $puzzle ->
   *[warps] { $strokes }筆で{ $over }オーバー。
    [guardians] { $strokes }手で{ $over }オーバー。
}
result_hinted = { $puzzle ->
   *[warps] { $strokes }筆、ヒントあり。自力で解くと星がもらえます。
    [guardians] { $strokes }手、ヒントあり。自力で解くと星がもらえます。
}
next_level = 次へ
again = もう一度
go_for_par = パーを狙う
replay_title = { $puzzle ->
   *[warps] 最善の描き方
    [guardians] 最善の手順
}
replay_next = 1つ先へ
replay_previous = 1つ前へ
show_par = お手本
show_me = お手本
done = 完了
time_up = 時間切れ
paused = 中断中
resume = 再開
new_best = 自己ベスト！

statistics = 成績
most_played = よく遊ぶもの
also_played = ほかに遊んだもの
score_spread = 初回クリアとパーの差
spread_at_par = パー
spread_or_more = { $over_par }オーバー以上
usual_time = いつもの時間 { $usual }、最速 { $best }
mode_progress = { $solved }問クリア、星{ $stars }個
over_par = { $over_par }オーバー
trial_best_in = { $minutes }分：{ $solved }問クリア、うちパー{ $at_par }問
shared_levels = 共有レベル
transfer = 記録の引き継ぎ
transfer_about = 別のスマホへ送る、または受け取る
transfer_prompt = 一方のスマホから記録を送り、もう一方でここに貼り付けます。記録は統合され、悪くなることはありません。
transfer_placeholder = 引き継ぎコード
transfer_send = 記録を送る
transfer_text = Warplineの記録です。別のスマホのアプリに貼り付けてください： { $code }
merge = 統合
merge_question = この記録を統合しますか？
merge_question_about = レベルではなく引き継ぎコードです
merge_about = クリア記録があなたのものになり、元には戻せません
merge_refuse = 統合しない
link_round_question = このリンクのゲームを開きますか？
link_round_about = その筆とヒントが、そのレベルでのあなたの記録になります
link_refuse = 開かない
progress_merged = 記録を統合しました。{ $records }件が追加または更新されました。
progress_known = その記録はすべてこのスマホにあります。
progress_partial = このバージョンにないレベルの記録があります。アプリを更新して、もう一度貼り付けてください。
progress_missing = 引き継ぎコードが見つかりません。コードはWPで始まります。
progress_damaged = 引き継ぎコードに誤りがあるか途中で切れているため、何も変更していません。
progress_newer = この引き継ぎコードは新しいバージョンのWarplineのものです。アプリを更新して、もう一度貼り付けてください。

how_to_play = 遊び方
scoring = 筆数とパー
scoring_text = 何かを描くタッチ1回が1筆です。消すのは無料で、「戻す」で筆数も戻ります。まず解いてから、自分の線の下書きの上でパーを狙いましょう。
helping = お助け
helping_text = 確認は間違いに印を付けるだけで無料です。ヒントは一歩の理由を示し、続けて下書きするか1筆全体を見せます。やり直してもその回は星がもらえません。
zooming = ズーム
zooming_text = ピンチで拡大し、空きマスからのドラッグで動かせます。線を画面の端で止めると盤面がついてきます。丸いボタンで盤面全体に戻ります。
hex_keys = 六角形でのキー操作
hex_keys_text = キーボードでは、上下キーで列に沿って進みます。斜めに進むには、左右キーで向きを決めてから上下キーを押します。
settings = 設定
language = 言語
language_name = 日本語
sound = サウンド
sound_about = 接続やクリアでやさしい音を鳴らす
theme = テーマ
theme_system = システムに合わせる
theme_dark = ダーク
theme_light = ライト
comfort = 快適さ
letters = 点に文字を表示
letters_about = 文字で色を見分ける
clock = 時計
clock_about = プレイ中に時間を表示する
haptics = 振動
haptics_about = つかむ、つなぐ、クリアで振動
reduced_motion = 動きを減らす
reduced_motion_about = 波紋やスライドなし
about = このアプリについて
version = Warpline { $version }
privacy = プライバシー
privacy_text = Warplineはデータを収集しません。アカウント、広告、トラッキングはなく、通信も行いません。記録と設定はこの端末と、利用している場合はシステムのバックアップにのみ保存されます。あなたが共有しない限り、何も外部に送られません。クリップボードは貼り付けをタップしたときだけ読み取ります。アプリを削除すると、この端末のデータも削除されます。
licences = ライセンス
licences_text = WarplineはMITまたはApache-2.0ライセンスのいずれかで提供されます。Rust標準ライブラリ（MITまたはApache-2.0）と以下のライブラリを改変せずに使用しています。UniFFI（MPL-2.0）のソースは github.com/mozilla/uniffi-rs にあります。AndroidではKotlin、AndroidX、JNA（Apache-2.0）も使用しています。
libraries = ライブラリ

making = レベルを作成中…
checking = この盤面のパーを計算中…
stop = 停止
ok = OK
save_newer = セーブデータは新しいバージョンのWarplineのものなので、そのままにしてあります。続けるにはアプリを更新してください。それまでは何も保存されません。
save_unreadable = セーブデータを読み取れなかったので、そのままにしてあります。今は何も保存されません。（{ $cause }）
save_rescued = セーブデータが壊れていたため、直前の正常なデータと、救出できた内容を読み込みました。壊れたファイルは残してあります。
save_lost = セーブデータが壊れており、以前のデータもありません。壊れたファイルは残してあります。
save_failed = ゲームを保存できませんでした。（{ $cause }）
