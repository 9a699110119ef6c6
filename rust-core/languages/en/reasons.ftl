### The reasons that hints give. A supposition or a wrong line is followed by its chain and its fault.

reason_at = At { $place }.
reason_only_way = The { $colour } line has only one way to go.
reason_only_way_on = The line through this cell has only one way on.
reason_corner = This cell has only two ways in, so a line must use both.
reason_bridge = Both ways over a bridge must be filled, and a line goes straight along each.
reason_join = The two ends of one line are side by side, so they join here.
reason_tight = On this level, no line runs beside itself.
reason_suppose = Suppose the { $colour } line goes { $direction }.
reason_suppose_on = Suppose the line through this cell goes { $direction }.
reason_mistake = The { $colour } line cannot be right.
reason_chain = { $steps ->
    [one] That forces the numbered step.
   *[other] That forces the { $steps } numbered steps.
}
reason_chain_spoken = That forces: { $steps }.
reason_foreseen = Every other way soon fails.
reason_run = from { $place }, { $directions }
fault_stuck = The { $colour } line would have nowhere to go.
fault_dead_end = The marked cell would be a dead end.
fault_cut_off = The { $colour } line would be shut off from its twin.
fault_stranded = No line could fill the marked cells.
fault_touch = A line would touch itself at the marked cells.
reason_marked = Marked: { $cells }.
reason_none = No short reason shows why.
reason_guess = No short reason shows the next step. The hint can only take it from the answer.
reason_drawn = So draw: { $steps }.
reason_ruled_out = So that way is ruled out.
reason_pencilled = The step is pencilled in. Draw over it when you are ready.
