package dev.warpline.compose

import androidx.activity.compose.PredictiveBackHandler
import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.ContentTransform
import androidx.compose.animation.EnterTransition
import androidx.compose.animation.ExitTransition
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInHorizontally
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.ExperimentalLayoutApi
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.systemBarsIgnoringVisibility
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.produceState
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.LocalConfiguration
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.platform.LocalInspectionMode
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.lifecycle.compose.LifecycleResumeEffect
import dev.warpline.compose.screens.ImportScreen
import dev.warpline.compose.screens.LessonsScreen
import dev.warpline.compose.screens.LevelsScreen
import dev.warpline.compose.screens.MenuScreen
import dev.warpline.compose.screens.MonthScreen
import dev.warpline.compose.screens.PlayScreen
import dev.warpline.compose.screens.TextScreen
import dev.warpline.compose.ui.BusyDialog
import dev.warpline.compose.ui.NoticeDialog
import dev.warpline.compose.ui.PageTheme
import dev.warpline.core.Content
import dev.warpline.core.Pack
import dev.warpline.core.Page
import dev.warpline.core.Request
import dev.warpline.core.Screen
import dev.warpline.core.Style
import dev.warpline.core.WarplineTheme

/**
 * The whole game as one screen: the tour, the packs, dailies, endless play, time trials and settings.
 *
 * It takes Back only where it has a page to go back to, and its clocks stop whenever it is off the screen.
 * [packs] come beside the built-in ones. For a save folder of your choice, or to hand it what another app has
 * shared, use the form that takes a [WarplineArcade].
 *
 * @param isActive False while it is composed but out of sight, as in a pager.
 * @param insets What it keeps clear of, less any that a parent has consumed.
 */
@Composable
public fun WarplineApp(
    modifier: Modifier = Modifier,
    packs: List<Pack> = emptyList(),
    theme: WarplineTheme? = null,
    isActive: Boolean = true,
    insets: WindowInsets = barsAndCutout,
) {
    if (LocalInspectionMode.current) return StillBoard(Style(theme = theme), modifier)
    WarplineApp(rememberWarplineArcade(packs), modifier, theme, isActive, insets)
}

/** The whole game as one screen, showing whichever page [arcade] has. */
@Composable
public fun WarplineApp(
    arcade: WarplineArcade,
    modifier: Modifier = Modifier,
    theme: WarplineTheme? = null,
    isActive: Boolean = true,
    insets: WindowInsets = barsAndCutout,
) {
    val isInFront = attend(arcade, theme, isActive)
    // An empty first frame is better than one in the wrong colours.
    val isDressed by produceState(arcade.theme == theme) { value = true }
    if (!isDressed) return Box(modifier.fillMaxSize())
    val page = arcade.page
    val scrollPositions = rememberSaveableStateHolder()
    PageTheme(page.theme, page.dark, remember(page.title) { arcade.language() }) {
        Surface(modifier.fillMaxSize(), color = MaterialTheme.colorScheme.background) {
            AnimatedContent(
                targetState = page,
                modifier = Modifier.windowInsetsPadding(insets).predictiveBack(page, isActive, arcade::send),
                transitionSpec = { transition(initialState, targetState) },
                contentKey = Page::place,
            ) { shown ->
                // A screen with no fields is an object, whose class tells it from the others.
                val hasTiles = shown.content is Content.Levels || shown.content is Content.Calendar
                val key = shown.place.let { if (hasTiles) "$it" else it.javaClass.name }
                scrollPositions.SaveableStateProvider(key) {
                    Box(Modifier.fillMaxSize().semantics { paneTitle = shown.title }) {
                        PageContent(shown, arcade, isInFront)
                    }
                }
            }
        }
        if (isActive && isInFront) {
            page.busy?.let { BusyDialog(it, arcade::tap) }
            page.notice?.let { NoticeDialog(it, arcade::tap) }
        }
    }
}

/** A game and the editor take turns in one view, since two views cannot share the frames. */
private val Page.place: Screen get() = if (content is Content.Play) Screen.Play else screen

/** Hiding the navigation bar for play must not move the board. */
@OptIn(ExperimentalLayoutApi::class)
private val barsAndCutout: WindowInsets
    @Composable get() = WindowInsets.systemBarsIgnoringVisibility.union(WindowInsets.displayCutout)

/** Tells [arcade] when this screen comes and goes. True if it is the latest of the screens that show it. */
@Composable
private fun attend(arcade: WarplineArcade, theme: WarplineTheme?, isActive: Boolean): Boolean {
    val context = LocalContext.current
    val screen = remember { Any() }
    DisposableEffect(arcade, theme, LocalConfiguration.current) {
        arcade.dress(context, theme)
        onDispose {}
    }
    DisposableEffect(arcade) {
        arcade.audience.join(screen)
        onDispose { arcade.audience.leave(screen) }
    }
    LifecycleResumeEffect(arcade, theme, isActive) {
        // The animation setting is no part of the configuration, and is changed while the app is away.
        if (isActive) arcade.dress(context, theme)
        arcade.audience.setWatching(screen, isActive)
        onPauseOrDispose { arcade.audience.setWatching(screen, false) }
    }
    return arcade.audience.isInFront(screen)
}

@Composable
private fun PageContent(page: Page, arcade: WarplineArcade, isInFront: Boolean) = when (val content = page.content) {
    is Content.Menu -> MenuScreen(page, content, arcade)
    is Content.Levels -> LevelsScreen(page, content, arcade::tap)
    is Content.Calendar -> MonthScreen(page, content, arcade::tap)
    is Content.Play -> PlayScreen(page, content, arcade, isInFront)
    is Content.Lessons -> LessonsScreen(page, content, arcade::tap)
    is Content.Text -> TextScreen(page, content, arcade::tap)
    is Content.Import -> ImportScreen(page, content, arcade)
}

private fun transition(from: Page, to: Page): ContentTransform {
    if (to.reducedMotion) return EnterTransition.None togetherWith ExitTransition.None
    val direction = if (to.depth < from.depth) -1 else 1
    val enter = fadeIn(tween(180, delayMillis = 60)) + slideInHorizontally(tween(240)) { direction * it / 10 }
    return enter togetherWith fadeOut(tween(60))
}

/** The page shrinks under a Back gesture, and goes when the gesture completes. */
@Composable
private fun Modifier.predictiveBack(page: Page, isActive: Boolean, send: (Request) -> Unit): Modifier {
    var progress by remember { mutableFloatStateOf(0f) }
    PredictiveBackHandler(enabled = isActive && page.back != null) { gesture ->
        try {
            gesture.collect { progress = if (page.reducedMotion) 0f else it.progress }
            send(Request.Back)
        } finally {
            progress = 0f
        }
    }
    return graphicsLayer {
        scaleX = 1 - progress / 10
        scaleY = scaleX
        alpha = 1 - progress / 2
    }
}
