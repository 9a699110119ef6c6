package dev.warpline.app

import android.app.Application
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.graphics.BitmapFactory
import android.graphics.Rect
import android.net.Uri
import androidx.activity.BackEventCompat
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasText
import androidx.core.content.IntentCompat
import androidx.core.content.res.use
import dev.warpline.core.Content
import dev.warpline.core.Mark
import dev.warpline.core.Puzzle
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.fixtures.strokes
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

/** Where the app meets the rest of the phone. */
class SystemTest : AppFixture() {
    @Test
    @Config(application = Application::class)
    fun `a process that was started for a backup, with the plain Application, can be played in`() {
        launch()
        openLevel("torus", 1)
        assertTrue(win().star)
    }

    @Test
    fun `a shared level opens as the same board`() {
        launch()
        openLevel("torus", 2)
        val places = game.places()
        tap(hasContentDescription(assertNotNull(page.share).label))
        val chooser = shadowOf(activity).nextStartedActivity
        openLevel("classic", 1)

        controller.newIntent(IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java))
        settle()
        assertEquals(places, game.places())
    }

    @Test
    fun `a daily's card is shared as a picture that the other app may read`() {
        launch()
        tap(Request.Daily(Puzzle.WARPS))
        win()
        tap(hasContentDescription(assertNotNull(page.share?.card).label))
        val chooser = shadowOf(activity).nextStartedActivity
        val sent = assertNotNull(IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java))
        assertTrue(sent.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)

        val address = assertNotNull(IntentCompat.getParcelableExtra(sent, Intent.EXTRA_STREAM, Uri::class.java))
        assertEquals(1080, phone.contentResolver.openInputStream(address).use(BitmapFactory::decodeStream).width)
    }

    @Test
    fun `a round is sent to a new phone, and finished there`() {
        launch()
        openLevel("torus", 2)
        draw(plan().strokes().first())
        val lines = game.lines()
        go(Request.Show(Screen.Unfinished))
        tap(hasContentDescription(assertNotNull(page.share).label))
        val chooser = shadowOf(activity).nextStartedActivity

        controller.close()
        saveFolder.deleteRecursively()
        launch(IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java))
        assertEquals(lines, game.lines())
        assertTrue(win().star)
    }

    @Test
    fun `a pasted board is played, and one with no solution is explained`() {
        launch(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, "AB\nBA"))
        val notice = assertNotNull(page.notice)
        compose.onNode(hasText(notice.text)).assertExists()
        tap(notice.control)
        controller.recreate()
        settle()
        assertNull(page.notice, "the same text is not opened twice")

        openFromMore(Screen.Import)
        val form = assertIs<Content.Import>(page.content)
        phone.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText("", "A..A\r\nB..B"))
        tap(hasText(form.pasteLabel))
        tap(hasText(form.openLabel))
        assertTrue(win().star)
    }

    @Test
    fun `progress goes through the share sheet, and is pasted into a new phone`() {
        launch()
        openLevel("torus", 1)
        win()
        go(Request.Show(Screen.Transfer))
        tap(hasText("Send my progress"))
        val chooser = shadowOf(activity).nextStartedActivity
        val sent = IntentCompat.getParcelableExtra(chooser, Intent.EXTRA_INTENT, Intent::class.java)
        // As long as the progress of many years.
        val text = assertNotNull(sent?.getStringExtra(Intent.EXTRA_TEXT)).padStart(15_000, '-')

        controller.close()
        saveFolder.deleteRecursively()
        launch()
        tap(Request.Show(Screen.Statistics))
        tap(Request.Show(Screen.Transfer))
        val form = assertIs<Content.Import>(page.content)
        phone.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText("", text))
        tap(hasText(form.pasteLabel))
        tap(hasText(form.openLabel))
        tap(assertNotNull(page.notice).control)
        openPack("torus")
        assertEquals(Mark.AT_PAR, tiles.first().mark)
    }

    @Test
    fun `the Back gesture keeps off the board, can be taken back, and is the system's at home`() {
        launch()
        val back = activity.onBackPressedDispatcher
        assertFalse(back.hasEnabledCallbacks())
        openLevel("torus", 1)
        assertEquals(listOf(Rect(0, 0, board.width, board.height)), board.systemGestureExclusionRects)

        back.dispatchOnBackStarted(BackEventCompat(0f, 0f, 0f, BackEventCompat.EDGE_LEFT))
        back.dispatchOnBackProgressed(BackEventCompat(90f, 0f, 0.5f, BackEventCompat.EDGE_LEFT))
        back.dispatchOnBackCancelled()
        settle()
        assertEquals(Screen.Play, page.screen)
        back.onBackPressed()
        settle()
        assertEquals(Screen.Levels("torus"), page.screen)
    }

    @Test
    fun `the theme follows the phone until the player chooses`() {
        launch()
        assertTrue(page.dark)
        RuntimeEnvironment.setQualifiers("+notnight")
        controller.configurationChange().visible()
        settle()
        assertFalse(page.dark)

        tap(Request.Show(Screen.Preferences))
        tap(items.single { it.control.label == "Dark" })
        killAndLaunch()
        assertTrue(page.dark)
    }

    @Test
    fun `the window's theme is dark at night, or Android could invert colours that are dark already`() {
        fun isLightTheme() =
            activity.obtainStyledAttributes(intArrayOf(android.R.attr.isLightTheme)).use { it.getBoolean(0, true) }
        launch()
        assertFalse(isLightTheme())
        RuntimeEnvironment.setQualifiers("+notnight")
        controller.configurationChange().visible()
        assertTrue(isLightTheme())
    }
}
