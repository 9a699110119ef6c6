package com.example.puzzle

import dev.warpline.core.Standing
import dev.warpline.testing.strokeByTouch
import dev.warpline.testing.winByTouch
import dev.warpline.view.WarplineView
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

@RunWith(RobolectricTestRunner::class)
class PuzzleActivityTest {
    private val controller = Robolectric.buildActivity(PuzzleActivity::class.java).setup()
    private val board: WarplineView get() = controller.get().findViewById(R.id.board)

    @Test
    fun `the board made in code is won at par, with a rotation on the way`() {
        board.strokeByTouch()
        controller.recreate()
        assertEquals(1u, board.game?.status()?.strokes)
        assertEquals(true, board.game?.options()?.sound)
        board.winByTouch()
        assertEquals("Won in ${board.status?.par}, par ${board.status?.par}", controller.get().title)
    }

    @Test
    fun `the board made in XML is won at par`() {
        controller.get().setContentView(R.layout.puzzle)
        board.winByTouch()
        assertEquals(Standing.AT_PAR, board.status?.standing)
    }

    @Test
    fun `the manual shows this very code`() {
        val manual = File("../../docs/android.md").readText()
        val activity = File("src/main/kotlin/com/example/puzzle/PuzzleActivity.kt").readText()
        assertContains(manual, activity.substring(activity.indexOf("class ")))
        assertContains(manual, File("src/main/res/layout/puzzle.xml").readText())
    }
}
