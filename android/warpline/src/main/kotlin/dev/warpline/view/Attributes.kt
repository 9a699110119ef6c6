package dev.warpline.view

import android.content.Context
import android.content.res.Configuration
import android.provider.Settings
import android.util.AttributeSet
import androidx.core.content.res.use
import androidx.core.content.withStyledAttributes
import dev.warpline.core.Style
import dev.warpline.core.SystemSettings

/** Whether the phone is in its dark theme. */
public val Context.prefersDark: Boolean
    get() = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK == Configuration.UI_MODE_NIGHT_YES

/** Whether the player has turned the phone's animations off. */
public val Context.prefersReducedMotion: Boolean
    get() = Settings.Global.getFloat(contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f

internal val Context.systemSettings: SystemSettings
    get() = SystemSettings(resources.configuration.locales.toLanguageTags(), prefersDark, prefersReducedMotion)

internal fun Context.styleFrom(attrs: AttributeSet?): Style =
    obtainStyledAttributes(attrs, R.styleable.WarplineView).use { given ->
        val colours = given.getResourceId(R.styleable.WarplineView_warpline_colours, 0)
        val background = R.styleable.WarplineView_warpline_background
        val dark = R.styleable.WarplineView_warpline_dark
        Style(
            dark = if (given.hasValue(dark)) given.getBoolean(dark, false) else null,
            letters = given.getBoolean(R.styleable.WarplineView_warpline_letters, false),
            haptics = given.getBoolean(R.styleable.WarplineView_warpline_haptics, true),
            colours = if (colours == 0) emptyList() else resources.getIntArray(colours).map(Int::toUInt),
            background = if (given.hasValue(background)) given.getColor(background, 0).toUInt() else null,
        )
    }

internal fun WarplineView.loadFrom(attrs: AttributeSet?) =
    context.withStyledAttributes(attrs, R.styleable.WarplineView) {
        getString(R.styleable.WarplineView_warpline_pack)?.let { pack ->
            load(pack, getInt(R.styleable.WarplineView_warpline_level, 1))
        }
        getString(R.styleable.WarplineView_warpline_board)?.let(::load)
        getString(R.styleable.WarplineView_warpline_daily)?.let { date ->
            load(if (date == "today") LevelSource.Daily.today() else LevelSource.Daily(date))
        }
    }
