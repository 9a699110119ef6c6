package com.example.puzzle

import dev.warpline.core.Level
import dev.warpline.core.Puzzle
import dev.warpline.core.WarplineException
import dev.warpline.core.verify

/** What a server would do with a player's transcript: its strokes, or null unless it wins that day's puzzle. */
fun verifiedStrokes(date: String, transcript: String): UInt? = Level.daily(date, Puzzle.WARPS).use { daily ->
    try {
        verify(transcript, daily).takeIf { it.solved }?.strokes
    } catch (_: WarplineException.Invalid) {
        null
    }
}
