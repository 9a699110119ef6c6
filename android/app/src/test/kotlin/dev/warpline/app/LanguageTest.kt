package dev.warpline.app

import android.os.LocaleList
import androidx.compose.ui.test.hasText
import dev.warpline.core.Request
import dev.warpline.core.Screen
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import org.xmlpull.v1.XmlPullParser
import kotlin.test.Test
import kotlin.test.assertEquals

class LanguageTest : AppFixture() {
    @Test
    @Config(qualifiers = "+de")
    fun `the language follows the phone until the player chooses`() {
        launch()
        assertLanguage("Deutsch")
        RuntimeEnvironment.setQualifiers("+pt-rBR")
        controller.configurationChange().visible()
        assertLanguage("Português")

        tap(Request.Show(Screen.Languages))
        tap(Request.Prefer(page.preferences.copy(language = "ru")))
        killAndLaunch()
        assertLanguage("Русский")
    }

    @Test
    fun `the first of the phone's languages that the game speaks is used`() {
        launch()
        controller.pause()
        activity.resources.configuration.setLocales(LocaleList.forLanguageTags("fr-CA,ja-JP,de-DE"))
        controller.resume()
        assertLanguage("日本語")
    }

    @Test
    fun `the system is offered the languages that the game has`() {
        launch()
        go(Request.Show(Screen.Languages))
        val xml = phone.resources.getXml(R.xml.locales)
        val declared = generateSequence { xml.next().takeIf { it != XmlPullParser.END_DOCUMENT } }
            .filter { it == XmlPullParser.START_TAG && xml.name == "locale" }
            .map { xml.getAttributeValue(0) }
        val offered = items.mapNotNull { (it.control.request as Request.Prefer).preferences.language }
        assertEquals(offered.toSet(), declared.toSet())
    }

    /** The settings name the present language in its own words. */
    private fun assertLanguage(name: String) {
        go(Request.Show(Screen.Preferences))
        compose.onNode(hasText(name, substring = true)).assertExists()
    }
}
