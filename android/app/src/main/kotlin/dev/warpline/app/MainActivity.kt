package dev.warpline.app

import android.content.Intent
import android.graphics.Color
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.DisposableEffect
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsControllerCompat
import dev.warpline.compose.WarplineApp
import dev.warpline.compose.WarplineArcade
import dev.warpline.core.Content

class MainActivity : ComponentActivity() {
    internal val arcade: WarplineArcade by lazy {
        WarplineArcade.of(this, this, saveFolder = filesDir.resolve("saves"))
            .apply { linkAddress = getString(R.string.link_address).ifEmpty { null } }
    }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val isRelaunch = savedInstanceState != null || intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (!isRelaunch) arcade.openShared(intent)
        setContent {
            val dark = arcade.page.dark
            val playing = arcade.page.content is Content.Play
            DisposableEffect(dark, playing) {
                dressSystemBars(dark, playing)
                onDispose {}
            }
            WarplineApp(arcade)
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        arcade.openShared(intent)
    }

    /** Only with the navigation bar hidden may the board keep its whole height from the Back gesture. */
    private fun dressSystemBars(dark: Boolean, playing: Boolean) {
        val clear = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { dark }
        enableEdgeToEdge(clear, clear)
        with(WindowCompat.getInsetsController(window, window.decorView)) {
            systemBarsBehavior = WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
            val navigation = WindowInsetsCompat.Type.navigationBars()
            if (playing) hide(navigation) else show(navigation)
        }
    }
}
