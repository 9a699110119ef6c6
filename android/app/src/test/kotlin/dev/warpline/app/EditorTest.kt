package dev.warpline.app

import android.content.Intent
import androidx.compose.ui.test.assertIsNotSelected
import androidx.compose.ui.test.assertIsSelected
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasText
import androidx.core.content.IntentCompat
import androidx.core.net.toUri
import dev.warpline.core.BoardKind
import dev.warpline.core.Edit
import dev.warpline.core.Request
import dev.warpline.core.Screen
import org.robolectric.Shadows.shadowOf
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class EditorTest : AppFixture() {
    @Test
    fun `a level is drawn, mended and shared, and its link is won at par on a new phone`() {
        launch()
        openFromMore(Screen.MyLevels)
        tap(Request.Show(Screen.DraftKinds))
        tap(Request.Show(Screen.DraftSizes(BoardKind.CLASSIC)))
        tap(Request.Edit(Edit.New(BoardKind.CLASSIC, 4u, 4u)))
        assertContains(sketch("11 12 13 14 24 23 22 21", "31 32 33 34", "41 42 43 44"), "another way")
        killAndLaunch()
        assertContains(sketch("14"), "Tight")

        tap(hasContentDescription(assertNotNull(page.share).label))
        val chooser = shadowOf(activity).nextStartedActivity
        val sent = IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java)
        val link = assertNotNull(sent?.getStringExtra(Intent.EXTRA_TEXT)).split(' ').single { "warpline:" in it }
        tap(Request.Edit(Edit.Play))
        assertTrue(win().star)

        controller.close()
        saveFolder.deleteRecursively()
        val opening = Intent(Intent.ACTION_VIEW, link.toUri()).addCategory(Intent.CATEGORY_BROWSABLE)
        assertNotNull(opening.resolveActivity(phone.packageManager))
        launch(opening)
        assertTrue(win().star)
        assertEquals(4u, game.status().strokes)
    }

    @Test
    fun `a screen reader is told which tool is in use`() {
        launch()
        go(Request.Edit(Edit.New(BoardKind.TORUS, 5u, 5u)))
        tap(hasText("Walls"))
        compose.onNode(hasText("Walls") and hasClickAction()).assertIsSelected()
        compose.onNode(hasText("Pairs") and hasClickAction()).assertIsNotSelected()
    }

    @Test
    fun `a host's address is in the links that are shared, and they open`() {
        launch()
        activity.arcade.linkAddress = "https://example.com/play"
        go(Request.Open("torus", 2u))
        val (link, places) = assertNotNull(page.share).text.split(' ', '\n').last() to game.places()
        assertTrue(link.startsWith("https://example.com/play#WL1-"), link)
        go(Request.Open("classic", 1u))
        controller.newIntent(Intent(Intent.ACTION_VIEW, link.toUri()))
        settle()
        assertEquals(places.map { it.description }, game.places().map { it.description })
    }
}
