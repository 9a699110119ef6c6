package dev.warpline.compose

import android.content.Context
import android.os.SystemClock
import androidx.core.app.LocaleManagerCompat
import dev.warpline.core.Now
import java.util.TimeZone

// What the whole game needs from the phone.

internal fun now(): Now {
    val unixMs = WarplineArcade.wallClock()
    return Now(SystemClock.uptimeMillis(), unixMs, TimeZone.getDefault().getOffset(unixMs) / 60_000)
}

/**
 * The app's languages, the favourite first. That one carries the phone's region and first weekday, by which
 * the game lays out dates. A per-app language may have neither.
 */
internal fun Context.localeTags(): String {
    val languages = resources.configuration.locales
    val phone = LocaleManagerCompat.getSystemLocales(this)[0] ?: languages[0]
    val weekday = phone.getUnicodeLocaleType("fw") ?: languages[0].getUnicodeLocaleType("fw")
    val region = phone.getUnicodeLocaleType("rg") ?: phone.country.ifEmpty { null }?.let { it.lowercase() + "zzzz" }
    val choices = listOfNotNull(weekday?.let { "-fw-$it" }, region?.let { "-rg-$it" }).joinToString("")
    val first = languages[0].toLanguageTag().substringBefore("-u-") + if (choices.isEmpty()) "" else "-u$choices"
    return (listOf(first) + languages.toLanguageTags().split(',').drop(1)).joinToString(",")
}
