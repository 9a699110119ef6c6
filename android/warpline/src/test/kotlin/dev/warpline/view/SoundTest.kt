package dev.warpline.view

import android.content.Intent
import android.media.AudioAttributes
import android.media.AudioManager
import android.provider.Settings
import android.view.View
import dev.warpline.core.GameOptions
import dev.warpline.fixtures.Fingers
import dev.warpline.fixtures.Speaker
import dev.warpline.fixtures.await
import dev.warpline.fixtures.strokes
import org.junit.Before
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertSame
import kotlin.test.assertTrue

@Config(shadows = [Speaker::class])
class SoundTest : ViewFixture() {
    private val audio = activity.getSystemService(AudioManager::class.java)

    /** As the system's audio service does: it stores the player's choice, and tells apps of another. */
    @Suppress("DEPRECATION")
    private fun setRinger(mode: Int, doNotDisturb: Boolean = false) {
        Settings.Global.putInt(activity.contentResolver, Settings.Global.MODE_RINGER, mode)
        audio.ringerMode = if (doNotDisturb) AudioManager.RINGER_MODE_SILENT else mode
        activity.sendStickyBroadcast(
            Intent(AudioManager.RINGER_MODE_CHANGED_ACTION).putExtra(AudioManager.EXTRA_RINGER_MODE, audio.ringerMode),
        )
    }

    @Before
    fun `forget earlier pools`() = Speaker.all.clear()

    @Test
    fun `a view is silent until it is asked, and then sounds as a game, without taking the focus`() {
        Fingers(board).play(plan().strokes().first())
        assertEquals(emptyList(), Speaker.all)

        game.setOptions(GameOptions(sound = true))
        board.refresh()
        val speaker = Speaker.awaitLoaded()
        Fingers(board).play(plan())
        assertWonAtPar()
        assertEquals("grab" to "par", speaker.played.first() to speaker.played.last())
        assertEquals(AudioAttributes.USAGE_GAME, speaker.attributes.usage)
        assertEquals(AudioAttributes.CONTENT_TYPE_SONIFICATION, speaker.attributes.contentType)
        assertNull(shadowOf(audio).lastAudioFocusRequest)
        assertEquals(emptyList(), activity.cacheDir.list()?.toList())
    }

    @Test
    fun `a phone that is silent or vibrating plays nothing`() {
        board.hasSound = true
        val speaker = Speaker.awaitLoaded()
        for (mode in listOf(AudioManager.RINGER_MODE_SILENT, AudioManager.RINGER_MODE_VIBRATE)) {
            setRinger(mode)
            Fingers(board).play(plan().strokes().first())
        }
        assertEquals(emptyList(), speaker.played)
        setRinger(AudioManager.RINGER_MODE_NORMAL)
        Fingers(board).play(plan().strokes().first())
        assertEquals("grab", speaker.played.first())
    }

    @Test
    fun `Do Not Disturb neither mutes the game nor unmutes it`() {
        board.hasSound = true
        val speaker = Speaker.awaitLoaded()
        setRinger(AudioManager.RINGER_MODE_VIBRATE, doNotDisturb = true)
        Fingers(board).play(plan().strokes().first())
        assertEquals(emptyList(), speaker.played)
        setRinger(AudioManager.RINGER_MODE_NORMAL, doNotDisturb = true)
        Fingers(board).play(plan().strokes().first())
        assertEquals("grab", speaker.played.firstOrNull())
    }

    @Test
    fun `the sounds last from level to level, and are released with the setting or the view`() {
        board.hasSound = true
        val first = Speaker.awaitLoaded()
        board.load("torus", 2)
        assertSame(first, Speaker.awaitLoaded())
        board.hasSound = false
        assertTrue(first.isReleased)

        board.hasSound = true
        val second = Speaker.awaitLoaded()
        show(View(activity))
        assertTrue(second.isReleased)
    }

    @Test
    fun `sounds that arrive after the view has gone are released`() {
        board.hasSound = true
        activity.setContentView(View(activity))
        await("the release") { Speaker.all.singleOrNull()?.isReleased == true }
    }
}
