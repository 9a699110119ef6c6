### The app's screens.
### `$puzzle` chooses between the two puzzles' words, and `$weekday` counts from Monday as 0.

## The packs.

pack_tutorial = First steps
pack_tutorial_about = Six small lessons
pack_classic = Classic
pack_classic_about = No warps, just lines
pack_cylinder = Cylinder
pack_cylinder_about = Two edges meet
pack_torus = Torus
pack_torus_about = Warps on all four sides
pack_walls = Walls
pack_walls_about = Find the way round
pack_courtyards = Courtyards
pack_courtyards_about = Boards with holes
pack_tall = Tall
pack_tall_about = Made to fill a phone
pack_golf = Golf
pack_golf_about = Some lines take two strokes
pack_guardians = Guardians
pack_guardians_about = One copies you, one mirrors you
pack_par = Playing for par
pack_par_about = Two lessons in saving strokes
pack_championship = Championship
pack_championship_about = Every start counts
pack_first_moves = First moves
pack_first_moves_about = Four lessons in Guardians
pack_bridges = Bridges
pack_bridges_about = Where lines cross
pack_mobius = Möbius
pack_mobius_about = Two edges meet, upside down
pack_klein = Klein bottle
pack_klein_about = Warps on four sides, and two are twisted
pack_hexes = Hexes
pack_hexes_about = Six ways out of each cell
pack_level = { $pack }, level { $number }

## The courses of the Tour.

course_edges = Through the edge
course_edges_about = Two edges meet
course_round = All the way round
course_round_about = { pack_torus_about }
course_shadows = Out of the ring
course_shadows_about = Start in the ring to save strokes
course_plain = Fenced in
course_plain_about = No warps to help you
course_walls = Behind walls
course_walls_about = Walls bar the short way
course_guardians = Changing the guard
course_guardians_about = Another puzzle, scored the same way
course_holes = Round the courtyard
course_holes_about = Some cells are missing
course_long = The long game
course_long_about = Some lines take two strokes
course_tall = The long fairway
course_tall_about = Boards that are taller than wide
course_corners = Cutting corners
course_corners_about = Start in a corner of the ring
course_mixed = All sorts
course_mixed_about = Everything so far, on larger boards
course_qualifier = The qualifier
course_qualifier_about = Three strokes to save on each level
course_final = The final
course_final_about = The largest and the hardest
course_bridges = Over and under
course_bridges_about = Lines cross on bridges
course_mobius = With a twist
course_mobius_about = Out at the top, in at the bottom
course_klein = In the bottle
course_klein_about = One border is twisted, and one is not
course_hexes = The honeycomb
course_hexes_about = Every cell has six sides
course_shapes = The grand tour
course_shapes_about = The hardest of every shape
tour_shapes = Other shapes
tour = The Tour
course_title = { $number }. { $course }
course_level = { $course }, level { $number }
level_in_course = Level { $number } of { $of }
course_card_level = Level
course_unplayed = Nine levels, par { $par }
course_even = { $levels ->
    [one] At par after { $levels } level
   *[other] At par after { $levels } levels
}
course_behind = { $levels ->
    [one] { $over } over par after { $levels } level
   *[other] { $over } over par after { $levels } levels
}
course_at_par = Total { $total }, at par
course_over_par = Total { $total }, which is { $over } over par { $par }
course_hinted = { $levels ->
    [one] { $levels } level with a hint
   *[other] { $levels } levels with a hint
}

## Lessons. One that ends in `missed` is said after a win over par.

lesson_fill = Fill the board
lesson_fill_text = Drag from a dot to its twin, and leave no cell empty. Each drag, until you lift your finger, is one stroke.
rule_dots = Join each dot to its twin, and fill every cell.
rule_no_fill = This board has no fill rule: join each dot to its twin, and cells may stay empty.
lesson_warps = Warps
lesson_warps_text = A lit gap in the border is a warp: go out on one side and you come in on the other.
lesson_ring = The ring
lesson_ring_text = The ring round the board shows the far side again, so keep drawing in it without lifting.
lesson_shadow = Start in the ring
lesson_shadow_text = A hollow dot in the ring is the same dot as on the far side. Start on it, and the whole line fits one stroke.
lesson_connect = Auto-connect
lesson_connect_text = Lift when the twin lights up beside your line, and it finishes by itself. It never finishes through a warp.
lesson_two_strokes = Two strokes
lesson_two_strokes_text = When you run out of ring, lift, and go on from the same cell on the far side. Brackets mark it.
lesson_guardians_text = Swipe to move. The cat copies you, and the upside-down bat does the opposite: get both on to the goals.
lesson_guardians_brief = Swipe to lead both guardians to the goals. The cat copies you and the bat mirrors you, unless it has no tile ahead.
lesson_ring_missed = A line was lifted at the border. Keep your finger down, and draw on in the ring.
lesson_shadow_missed = One line fits a single stroke only if it starts on its hollow dot, in the ring.
lesson_missed_start = One line had more room from another start. Try its twin, or a hollow dot in the ring.
lesson_missed_lift = One line started in the right place, but was lifted too early. Keep your finger down for as far as it goes.
lesson_connect_missed = One line runs out of ring just before its dot. Lift there, and it finishes by itself.
lesson_two_strokes_missed = The long line needs only two strokes: take each as far into the ring as it goes.
lesson_par = Par
lesson_par_text = Par is the fewest strokes that can win. Choose where each line starts, and match it for a star.
lesson_par_missed = Before you draw a line, see which of its dots, solid or hollow, leaves it the most room.
lesson_corner = Corners
lesson_corner_text = A corner cell shows three more times in the ring. Start on the one in the far corner.
lesson_corner_missed = One line fits a single stroke only from the corner of the ring.
lesson_copy = Copy and mirror
lesson_blocked = Blocked
lesson_blocked_text = A guardian with no tile ahead stays where it is. Use that to move one without the other.
lesson_caught = Caught
lesson_caught_text = If you end a move on the same tile as a guardian, you are caught. Undo takes it back for free.
lesson_refused = No way through
lesson_refused_text = You cannot step off the tiles, at the bat, or at a cat that is blocked. Trying is free.
lesson_bridges = Bridges
lesson_bridges_text = Lines go straight across a bridge: one on top from side to side, and one beneath it. Fill both.
lesson_mobius = The twist
lesson_mobius_text = Arrows that point opposite ways mark a twisted border. Each warp leads to the one with the same number.
lesson_mobius_missed = The ring beyond a twisted border is upside down. Keep your finger down, and follow it to the hollow dot.
lesson_klein = The Klein bottle
lesson_klein_text = Only the border with arrows is twisted: its warps lead to the same number. The other leads straight across.
lesson_klein_missed = The long line fits one stroke from its hollow dot. Past the twisted border, the ring runs the other way.
lesson_hexes = Hexes
lesson_hexes_text = A hex has six neighbours: above, below, and two on each side. Lines can take any slant.
lesson_link = Lesson: { $lesson }
lesson_link_about = New to these boards? Start here

## Dates.

weekday_name = { $weekday ->
   *[0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
    [6] Sunday
}
weekday_short = { $weekday ->
   *[0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
    [6] Sun
}
month_of_year = { $month ->
   *[1] January { $year }
    [2] February { $year }
    [3] March { $year }
    [4] April { $year }
    [5] May { $year }
    [6] June { $year }
    [7] July { $year }
    [8] August { $year }
    [9] September { $year }
    [10] October { $year }
    [11] November { $year }
    [12] December { $year }
}
date = { $month ->
   *[1] { $day } January { $year }
    [2] { $day } February { $year }
    [3] { $day } March { $year }
    [4] { $day } April { $year }
    [5] { $day } May { $year }
    [6] { $day } June { $year }
    [7] { $day } July { $year }
    [8] { $day } August { $year }
    [9] { $day } September { $year }
    [10] { $day } October { $year }
    [11] { $day } November { $year }
    [12] { $day } December { $year }
}
# For regions whose English puts the month first. A language with one order refers to `date`.
date_month_first = { $month ->
   *[1] January { $day }, { $year }
    [2] February { $day }, { $year }
    [3] March { $day }, { $year }
    [4] April { $day }, { $year }
    [5] May { $day }, { $year }
    [6] June { $day }, { $year }
    [7] July { $day }, { $year }
    [8] August { $day }, { $year }
    [9] September { $day }, { $year }
    [10] October { $day }, { $year }
    [11] November { $day }, { $year }
    [12] December { $day }, { $year }
}

## Home.

app_name = Warpline
tagline = Join the dots in the fewest strokes
back = Back
start = Start playing
carry_on = Continue
puzzle_name = { $puzzle ->
   *[warps] Warps
    [guardians] Guardians
}
more_ways = More ways to play
more_ways_about = Past dailies, endless play, time trials

## Packs and their levels. A tile has room for about 16 letters in a line.

levels = Levels
level = Level { $number }
size = { $rows } × { $columns }
pack_progress = { $stars ->
    [one] { $solved } of { $levels } solved, { $stars } star
   *[other] { $solved } of { $levels } solved, { $stars } stars
}
tile_par = par { $par }
tile_best = best { $best }, par { $par }
half_played = half played
with_hint = with a hint
tile_unplayed = Level { $number }, not solved yet, par { $par }
tile_solved = Level { $number }, solved, best { $best }, par { $par }
tile_at_par = Level { $number }, solved at par { $par }

## Dailies.

today = Today
today_streak = { $days ->
    [one] Today · { $days } day in a row
   *[other] Today · { $days } days in a row
}
daily = { $puzzle ->
   *[warps] Daily Warps
    [guardians] Daily Guardians
}
daily_open = { $weekday ->
   *[0] Monday's puzzle
    [1] Tuesday's puzzle
    [2] Wednesday's puzzle
    [3] Thursday's puzzle
    [4] Friday's puzzle
    [5] Saturday's puzzle
    [6] Sunday's puzzle
}
daily_begun = Half played
daily_no_star = Solved in { $strokes }, { $why }.
daily_yesterday = { $puzzle ->
   *[warps] Yesterday's Warps
    [guardians] Yesterday's Guardians
}
daily_still_counts = Finish it today, and it counts for your streak
daily_to_come = That day has not come yet.
calendar = Past dailies
calendar_about = Play the days that you missed
streak_and_best = { $days ->
    [one] Streak: { $days } day. Best: { $best }.
   *[other] Streak: { $days } days. Best: { $best }.
}
streak_ended = { $days ->
    [one] Your streak of { $days } day has ended. Best: { $best }.
   *[other] Your streak of { $days } days has ended. Best: { $best }.
}
day_unplayed = not solved yet
day_solved = solved, best { $best }
day_at_par = solved at par
day_kept_streak = a daily was solved
day_in_streak = kept the streak
day_caught_up = caught up too late for the streak
day_forgiven = forgiven for a change of time zone
calendar_legend = Each day has Warps above and Guardians below. A star is a win at par, a tick a win over par, and a bulb a win with a hint. A bar marks each day of a streak, and a day that was caught up later has none.
month_earlier = The month before
month_later = The month after

## Endless play and the time trial.

endless = Endless
endless_about = Fresh levels, at the size you like
par_range = Par { $least } to { $most }
n_solved = { $solved } solved
trial = Time trial
trial_about = As many as you can, against the clock
minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
trial_score = { $solved } solved, { $at_par } at par
trial_best = Best: { $solved } solved, { $at_par } at par
trial_no_best = No score yet
trial_to_beat = To beat: { $solved } solved, { $at_par } at par.
trial_waits = Paused, with { $time } left
trial_paused = The board is hidden while the clock is stopped.
boards = Warps boards
board_kind = Kind
board_size = Size
kind_mixed = Mixed
kind_mixed_about = Warps of every sort, and some walls
size_growing = Growing
size_growing_about = From 5 × 5 to 7 × 7, as you solve
difficulty = Difficulty
difficulty_name = { $difficulty ->
   *[mixed] Any
    [easy] Easy
    [medium] Medium
    [hard] Hard
}
difficulty_about = { $difficulty ->
   *[mixed] Levels as they come
    [easy] The easiest of their size
    [medium] Usual for their size
    [hard] The hardest of their size
}

## Games that are under way.

unfinished = Unfinished games
round_send = Send to another phone
round_send_about = Share sends the latest to another phone: { $game }
round_text = My unfinished Warpline game. Paste this into the app on another phone: { $code }
round_kept = This phone has moves of its own on that level, so its game was kept. To take the other, restart this one and paste again.
unfinished_count = { $games ->
    [one] { $games } game waits for you
   *[other] { $games } games wait for you
}
count_so_far = Count so far: { $count }
game_is_gone = That game is no longer under way.
game_damaged = That game was damaged in the save, and cannot be brought back. Your records are safe.
discard_board = Give up this board?
discard_board_about = What you have played here will be lost
discard_trial = Give up this trial?
discard_trial_about = Its time and its score will be lost
new_board = Start a new board
new_trial = Start a new trial
keep_playing = Keep playing
remove = Remove
remove_named = Remove { $game }
remove_question = Remove this game?
keep_game = Keep it

## Opening a shared level.

import = Open a shared level
import_about = Paste a code or a board
import_prompt = Paste a level code from a friend, or a board as text.
import_placeholder = Level code or board
paste = Paste
open = Open
shared = Shared level

## The play screen. A tool has room for about 8 letters.

stat_strokes = { $puzzle ->
   *[warps] Strokes
    [guardians] Moves
}
stat_par = Par
stat_pairs = { $puzzle ->
   *[warps] Pairs
    [guardians] On goals
}
stat_cells = Cells left
stat_time = Time
stat_solved = Solved
stat_total = Total
stat_streak = Streak
undo = Undo
redo = Redo
restart = Restart
check = Check
hint = Hint
hint_draw = Draw it
hint_stroke_tool = Stroke
another = New
pause = Pause
tip_undo = { $puzzle ->
   *[warps] Undo gives strokes back, so what you try and undo is free.
    [guardians] Undo gives moves back, so what you try and undo is free.
}
tip_help = Check is free. A hint costs the star.
tip_hinted = The hint has cost this round its star.
share = Share
share_level = { $puzzle ->
   *[warps] { $strokes ->
        [one] Can you solve this Warpline level in { $strokes } stroke? Paste this into the app: { $code }
       *[other] Can you solve this Warpline level in { $strokes } strokes? Paste this into the app: { $code }
    }
    [guardians] { $strokes ->
        [one] Can you solve this Warpline level in { $strokes } move? Paste this into the app: { $code }
       *[other] Can you solve this Warpline level in { $strokes } moves? Paste this into the app: { $code }
    }
}
share_card = Share as a picture
share_number = Warpline #{ $number }
share_score = { $label }: { $strokes }, par { $par } { $over }
share_no_hints = no hints
share_hints = { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
}
share_streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}

## Results.

result_at_par = At par!
result_solved = Solved
result_beaten = You beat the best known!
result_lessons = Lessons complete!
result_course = Course complete!
result_pack = Pack complete!
result_course_total = { $total }.
result_shares_first = Share sends your first result.
result_star_since = You have earned the star since.
result_best_since = Your best since is { $best }.
result_next_daily = The next daily is in { $hours } h { $minutes } min.
result_perfect = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } stroke, and nobody can do it in fewer.
       *[other] { $strokes } strokes, and nobody can do it in fewer.
    }
    [guardians] { $strokes ->
        [one] { $strokes } move, and nobody can do it in fewer.
       *[other] { $strokes } moves, and nobody can do it in fewer.
    }
}
result_best_known = { $strokes ->
    [one] { $strokes } stroke, and no better way is known.
   *[other] { $strokes } strokes, and no better way is known.
}
result_over = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } stroke, which is { $over } over par.
       *[other] { $strokes } strokes, which is { $over } over par.
    }
    [guardians] { $strokes ->
        [one] { $strokes } move, which is { $over } over par.
       *[other] { $strokes } moves, which is { $over } over par.
    }
}
result_hinted = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } stroke, with a hint. Play it unaided for the star.
       *[other] { $strokes } strokes, with a hint. Play it unaided for the star.
    }
    [guardians] { $strokes ->
        [one] { $strokes } move, with a hint. Play it unaided for the star.
       *[other] { $strokes } moves, with a hint. Play it unaided for the star.
    }
}
next_level = Next level
again = Play again
go_for_par = Go for par
replay_title = { $puzzle ->
   *[warps] The best strokes
    [guardians] The best moves
}
replay_next = Step on
replay_previous = Step back
show_par = Show me par
show_me = Show me
done = Done
time_up = Time is up
paused = Paused
resume = Resume
new_best = A new best!

## Statistics, and moving progress.

statistics = Statistics
most_played = You play most
also_played = Also played
score_spread = First wins against par
spread_at_par = At par
spread_or_more = { $over_par } or more over
usual_time = Usual time { $usual }, best { $best }
mode_progress = { $stars ->
    [one] { $solved } solved, { $stars } star
   *[other] { $solved } solved, { $stars } stars
}
over_par = { $over_par } over par
trial_best_in = { $minutes ->
    [one] { $minutes } minute: { $solved } solved, { $at_par } at par
   *[other] { $minutes } minutes: { $solved } solved, { $at_par } at par
}
shared_levels = Shared levels
transfer = Move progress
transfer_about = Send it to another phone, or take it in
transfer_prompt = Send your progress from one phone, and paste it here on the other. The two are merged, and no record is lowered.
transfer_placeholder = Progress code
transfer_send = Send my progress
transfer_text = My Warpline progress. Paste this into the app on another phone: { $code }
merge = Merge
merge_question = Merge this progress?
merge_question_about = That is a progress code, not a level
merge_about = Its wins become yours, and that cannot be undone
merge_refuse = Do not merge
link_round_question = Open the game in this link?
link_round_about = Its strokes and hints become your round of that level
link_refuse = Do not open it
progress_merged = { $records ->
    [one] Your progress has been merged: { $records } record is new or better.
   *[other] Your progress has been merged: { $records } records are new or better.
}
progress_known = This phone has all of that progress already.
progress_partial = Some of it is for levels that this version lacks. Update the app, and paste it again.
progress_missing = That text holds no progress code. One starts with WP.
progress_damaged = That progress code is mistyped or cut short, so nothing was changed.
progress_newer = That progress code comes from a newer version of Warpline. Update the app, and paste it again.

## How to play, and settings.

how_to_play = How to play
scoring = Strokes and par
scoring_text = Each touch that draws something is a stroke. Erasing is free, and Undo gives a stroke back. Solve a level first, then go for par over a tracing of your lines.
helping = Help
helping_text = Check marks what is wrong, and is free. A hint gives the reason for a step, and then draws it or shows a whole stroke. It costs the round its star, even if you restart.
zooming = Zoom
zooming_text = Pinch to zoom, and drag from an empty cell to look around. Hold a line at the edge, and the board comes to it. The round button shows the whole board again.
hex_keys = Keys among hexes
hex_keys_text = With a keyboard, up and down keep to the column. To take a slant, aim with left or right, and then press up or down.
settings = Settings
language = Language
language_name = English
sound = Sound
sound_about = Soft notes for joins and wins
theme = Theme
theme_system = Same as the system
theme_dark = Dark
theme_light = Light
comfort = Comfort
letters = Letters on dots
letters_about = Tell colours apart by their letters
clock = Clock
clock_about = Show the time ticking while you play
haptics = Haptics
haptics_about = Feel grabs, joins and wins
reduced_motion = Reduced motion
reduced_motion_about = No ripples or sliding
about = About
version = Warpline { $version }
privacy = Privacy
privacy_text = Warpline collects no data. It has no account, no ads and no tracking, and it never uses the network. Your progress and settings stay on this device, and in your system's backup if you use one. Nothing leaves unless you share it. The clipboard is read only when you tap Paste. Deleting the app deletes its data on this device.
licences = Licences
licences_text = Warpline is offered under the MIT or the Apache-2.0 licence, as you choose. It is built with the Rust standard library (MIT or Apache-2.0) and the libraries below, all unchanged. The source of UniFFI (MPL-2.0) is at github.com/mozilla/uniffi-rs. On Android it also uses Kotlin, AndroidX and JNA (Apache-2.0).
libraries = Libraries

## Waiting, and trouble with saves.

making = Making a level…
checking = Finding this board's par…
stop = Stop
ok = OK
save_newer = Your saved game comes from a newer version of Warpline, and has been left as it is. Update the app to go on with it: until then, nothing is saved.
save_unreadable = Your saved game could not be read, and has been left as it is. Nothing is saved for now. ({ $cause })
save_rescued = Your saved game was damaged, so the last good one was loaded, with all that could be rescued. The damaged file has been kept.
save_lost = Your saved game was damaged, and there is no earlier one. The damaged file has been kept.
save_failed = Your game could not be saved. ({ $cause })
