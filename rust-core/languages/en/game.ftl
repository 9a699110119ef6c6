### One game: what is said on and beside its board.
### `$puzzle` chooses between the two puzzles' words.

## Between the items of a list, between sentences, and between headings that stand side by side.

list_separator = { ", " }
sentence_separator = { " " }
heading_separator = { " · " }

## Names.

colour_name = { $colour ->
   *[0] red
    [1] blue
    [2] yellow
    [3] cyan
    [4] green
    [5] pink
    [6] orange
    [7] purple
    [8] grey
    [9] lime
    [10] brown
    [11] magenta
    [12] teal
    [13] lavender
    [14] olive
    [15] sand
    [16] black
    [17] white
    [18] navy
}
colour_labelled = colour { $label }
direction_name = { $direction ->
   *[north] up
    [east] right
    [south] down
    [west] left
    [north-east] up-right
    [south-east] down-right
    [south-west] down-left
    [north-west] up-left
}

## A place on the board, for screen readers. Its description is a list of these.

place = row { $row }, column { $column }
place_in_ring = { $side }, { $place }
ring_side = { $side ->
   *[north] top of the ring
    [east] right of the ring
    [south] bottom of the ring
    [west] left of the ring
    [north-east] top right corner of the ring
    [south-east] bottom right corner of the ring
    [south-west] bottom left corner of the ring
    [north-west] top left corner of the ring
}
place_dot = { $colour } dot
place_line = { $colour } line
place_line_end = end of { $colour } line
place_joined = joined
place_empty = empty
place_hole = hole
place_bridge = bridge, across: { $over }, up and down: { $under }
place_warp = { $direction ->
   *[north] warp above
    [east] warp to the right
    [south] warp below
    [west] warp to the left
    [north-east] warp to the upper right
    [south-east] warp to the lower right
    [south-west] warp to the lower left
    [north-west] warp to the upper left
}
place_warp_to = { $warp }, leading to { $to }
place_lift_joins = a lift here finishes the line
place_wall = { $direction ->
   *[north] wall above
    [east] wall to the right
    [south] wall below
    [west] wall to the left
    [north-east] wall to the upper right
    [south-east] wall to the lower right
    [south-west] wall to the lower left
    [north-west] wall to the upper left
}
place_tile = tile
place_goal = goal
place_player = you
place_copier = the cat, which copies
place_mirror = the bat, which mirrors

## What a screen reader can do at a place.

action_grab = Pick up { $colour }
action_grab_crossing = Pick up a line on the bridge
action_draw_here = Draw to here
action_draw = { $direction ->
   *[north] Draw up
    [east] Draw right
    [south] Draw down
    [west] Draw left
    [north-east] Draw up-right
    [south-east] Draw down-right
    [south-west] Draw down-left
    [north-west] Draw up-left
}
action_lift = Lift
action_cancel = Cancel the stroke
action_where = Say where everything is
action_move_here = Move here
action_move = { $direction ->
   *[north] Move up
    [east] Move right
    [south] Move down
    [west] Move left
}
action_show_line = Show the best strokes for { $colour }
action_zoom_in = Zoom in
action_zoom_out = Zoom out
action_fit = Fit the board
action_pan = { $direction ->
   *[north] Look up
    [east] Look right
    [south] Look down
    [west] Look left
}

## What a screen reader says during play.

cursor_at = { $description }.
grabbed = Picked up { $colour }.
put_down = Put down, with no change.
at_crossing = Two lines cross here. Step along the one that you mean.
aiming = { $direction ->
   *[east] Aiming right. Now up or down.
    [west] Aiming left. Now up or down.
}
aim_dropped = No longer aiming.
joined = Joined { $colour }.
cut = Cut { $colour }.
blocked = Blocked.
stroke_count = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } stroke.
       *[other] { $strokes } strokes.
    }
    [guardians] { $strokes ->
        [one] { $strokes } move.
       *[other] { $strokes } moves.
    }
}
undone = Undone.
redone = Redone.
restarted = Restarted.
zoomed = Showing rows { $top } to { $bottom }, and columns { $left } to { $right }.
fitted = Showing the whole board.
summary_board = { $rows ->
    [one] { $columns ->
        [one] Board of { $rows } row and { $columns } column.
       *[other] Board of { $rows } row and { $columns } columns.
    }
   *[other] { $columns ->
        [one] Board of { $rows } rows and { $columns } column.
       *[other] Board of { $rows } rows and { $columns } columns.
    }
}
summary_strokes = { $puzzle ->
   *[warps] { $strokes ->
        [one] { $strokes } stroke, par { $par }.
       *[other] { $strokes } strokes, par { $par }.
    }
    [guardians] { $strokes ->
        [one] { $strokes } move, par { $par }.
       *[other] { $strokes } moves, par { $par }.
    }
}
summary_lines = { $cells ->
    [one] { $joined } of { $pairs } pairs joined, { $cells } cell left.
   *[other] { $joined } of { $pairs } pairs joined, { $cells } cells left.
}
summary_pairs = { $joined } of { $pairs } pairs joined.
summary_hexes = Cells are hexagons, and even columns stand half a cell higher.
summary_twist = { $axis ->
   *[row] The left and right edges meet upside down.
    [column] The top and bottom edges meet back to front.
}
summary_bridges = A bridge takes one line across and one up and down.
pieces_at = You are at { $player }. The cat is at { $copier }. The bat is at { $mirror }.
goals_at = Goals at { $one } and at { $other }.
solved_in = { $puzzle ->
   *[warps] { $strokes ->
        [one] Solved in { $strokes } stroke.
       *[other] Solved in { $strokes } strokes.
    }
    [guardians] { $strokes ->
        [one] Solved in { $strokes } move.
       *[other] Solved in { $strokes } moves.
    }
}
solved_at_par = { $puzzle ->
   *[warps] { $strokes ->
        [one] Solved at par, in { $strokes } stroke.
       *[other] Solved at par, in { $strokes } strokes.
    }
    [guardians] { $strokes ->
        [one] Solved at par, in { $strokes } move.
       *[other] Solved at par, in { $strokes } moves.
    }
}

## Notes beside the board.

unfilled = { $cells ->
    [one] Every pair is joined, but { $cells } cell is still empty.
   *[other] Every pair is joined, but { $cells } cells are still empty.
}
caught = Caught! You and a guardian are on one tile. Undo that move, or restart.
par_lowered = Your lines beat the best that were known, so par drops from { $former } to { $par }.
par_found = A better solution has been found, so par drops from { $former } to { $par }.
par_unproven = Par is not proven.
star_waiting = Par is still being proven. If it holds, the star is yours.
hint_astray = The { $colour } line has gone astray at the cross.
hint_follow = Follow the ghost finger.
hint_stroke = Start at { $place }, and draw { $directions }.
hint_move = { $direction ->
   *[north] Move up.
    [east] Move right.
    [south] Move down.
    [west] Move left.
}
hint_lost = There is no way to win from here. Undo, or restart.
hint_gave_up = No hint was found in time.
refused_edge = There is no tile that way.
refused_mirror = You cannot step at the bat, which would come straight at you.
refused_copier = The cat has no tile to go to, so it is in your way.
refused_strict = Each piece that moves needs an empty tile to itself.
check_right = Nothing is wrong so far.
check_wrong = { $lines ->
    [one] { $lines } line goes wrong, at the cross.
   *[other] { $lines } lines go wrong, at the crosses.
}
check_doubtful = { $lines ->
    [one] { $lines } line fits no solution that was found. This board has several.
   *[other] { $lines } lines fit no solution that was found. This board has several.
}
check_place = The { $colour } line, at { $place }.
check_on_course = Par is still within reach.
check_off_course = You can still win from here, but not at par.
check_no_course = No way to par was found from here.
replay_place = { $puzzle ->
   *[warps] Stroke { $number } of { $of }.
    [guardians] Move { $number } of { $of }.
}
card_lines = By line: { $lines }.
card_line = { $colour } took { $took }, par { $par }
card_separator = { "; " }
card_more = { $lines ->
    [one] and { $lines } more line
   *[other] and { $lines } more lines
}
card_exploring = { $strokes ->
    [one] { $strokes } move went on exploring.
   *[other] { $strokes } moves went on exploring.
}
card_other_solution = Your solution cannot reach par: it takes at least { $least }, and another takes { $par }.
card_tap = Tap a marked line to see how.
card_best = { $strokes ->
    [one] The { $colour } line takes { $strokes } stroke.
   *[other] The { $colour } line takes { $strokes } strokes.
}

transcript_missing = That text holds no transcript. One starts with WT.
transcript_damaged = That transcript is mistyped or cut short.
transcript_newer = That transcript comes from a newer version of Warpline.
transcript_several = That text holds more than one transcript.
transcript_too_long = That transcript has more moves than one may have.
transcript_other_level = That transcript is of another level.
transcript_broken = Move { $number } of that transcript breaks the rules.
