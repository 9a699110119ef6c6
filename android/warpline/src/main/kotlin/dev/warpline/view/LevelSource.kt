package dev.warpline.view

import dev.warpline.core.Canceller
import dev.warpline.core.Game
import dev.warpline.core.Level
import dev.warpline.core.Pack
import dev.warpline.core.Puzzle
import java.text.SimpleDateFormat
import java.util.Date
import java.util.Locale

/** Names something to play. Making one runs no search, and does not load the native library. */
public sealed interface LevelSource {
    /** The puzzle of a [date] such as `2027-01-31`, which is the same for every player. */
    public data class Daily(val date: String, val puzzle: Puzzle = Puzzle.WARPS) : LevelSource {
        public companion object {
            /** That of the phone's date. Keep what it gives, or the level will change at midnight. */
            public fun today(puzzle: Puzzle = Puzzle.WARPS): Daily =
                Daily(SimpleDateFormat("yyyy-MM-dd", Locale.US).format(Date()), puzzle)
        }
    }

    /** A level of a built-in [pack], counted from 1. */
    public data class BuiltIn(val pack: String, val number: Int) : LevelSource

    /** A level of a [pack] from `readPack`, counted from 1. Keep the pack: one that is read again is another source. */
    public data class InPack(val pack: Pack, val number: Int) : LevelSource

    /** The [text] of a board file, or a level code. */
    public data class Text(val text: String) : LevelSource

    /** A round as its [transcript] left it. */
    public data class Transcript(val transcript: String) : LevelSource

    /** The level itself. It may block, and throws `WarplineException` if there is none. */
    public fun level(canceller: Canceller? = null): Level = when (this) {
        is Daily -> Level.daily(date, puzzle, canceller)
        is BuiltIn -> Level.builtIn(pack, number.toUInt())
        is InPack -> pack.level(number.toUInt())
        is Text -> Level.parse(text, canceller)
        is Transcript -> game(canceller).use(Game::level)
    }

    /**
     * A game of it, which is yours to close. It may block, and throws as [level] does. That of a text or a transcript
     * comes before its par is proven.
     */
    public fun game(canceller: Canceller? = null): Game = when (this) {
        is Transcript -> Game.resume(transcript, null, canceller)
        is Text -> Level.open(text, canceller).use { Game(it) }
        else -> level(canceller).use { Game(it) }
    }
}
