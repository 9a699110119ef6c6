package dev.warpline.compose

import android.content.res.Configuration
import android.content.res.Resources
import android.os.LocaleList
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import kotlin.test.Test
import kotlin.test.assertEquals

@RunWith(RobolectricTestRunner::class)
class PhoneTest {
    @Test
    fun `the first tag carries the phone's region and first weekday, whatever the app's own language`() {
        fun tags(system: String, app: String): String {
            val own = Configuration().apply { setLocales(LocaleList.forLanguageTags(app)) }
            val context = RuntimeEnvironment.getApplication().createConfigurationContext(own)
            Resources.getSystem().configuration.setLocales(LocaleList.forLanguageTags(system))
            return context.localeTags()
        }
        assertEquals("de-u-rg-uszzzz,en-US", tags("en-US", app = "de,en-US"))
        assertEquals("pt-BR-u-fw-mon-rg-uszzzz", tags("en-US-u-fw-mon-mu-celsius", app = "pt-BR"))
        assertEquals("en-US-u-rg-gbzzzz", tags("en-US-u-rg-gbzzzz", app = "en-US-u-rg-gbzzzz"))
        assertEquals("es-u-rg-419zzzz", tags("es-419", app = "es"))
        assertEquals("ja-u-fw-sat", tags("eo", app = "ja-u-fw-sat"))
        assertEquals("ja", tags("eo", app = "ja"))
    }
}
