package dev.warpline.compose.screens

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.warpline.compose.ui.FittedText
import dev.warpline.compose.ui.fitting
import dev.warpline.compose.ui.icon
import dev.warpline.compose.ui.muted
import dev.warpline.compose.ui.scaledWithText
import dev.warpline.compose.ui.starIcon
import dev.warpline.core.Content
import dev.warpline.core.Control
import dev.warpline.core.Outcome
import dev.warpline.core.Request
import dev.warpline.core.Stat

/** Strokes against par, and what is left to do. */
@Composable
internal fun Stats(stats: List<Stat>, modifier: Modifier = Modifier) = Surface(modifier, MaterialTheme.shapes.large) {
    BoxWithConstraints(Modifier.height(32.dp + 26.dp.scaledWithText()).padding(4.dp), Alignment.Center) {
        val room = maxWidth / stats.size - 8.dp
        val valueStyle = MaterialTheme.typography.titleLarge.fitting(listOf(WIDEST_VALUE), room)
        val labelStyle = MaterialTheme.typography.labelMedium.fitting(stats.map { it.label }, room)
        Row {
            for (stat in stats) {
                Column(
                    modifier = Modifier.weight(1f).semantics(mergeDescendants = true) {},
                    horizontalAlignment = Alignment.CenterHorizontally,
                ) {
                    val ink = with(MaterialTheme.colorScheme) { if (stat.alert) error else onSurface }
                    FittedText(stat.value, valueStyle, colour = ink)
                    FittedText(stat.label, labelStyle, colour = muted)
                }
            }
        }
    }
}

/** Values are sized for this, so that they keep their size as they change. */
private const val WIDEST_VALUE = "00/0"

/** The note and the tools, or the result and what to do next, in the same room. */
@Composable
internal fun Footer(play: Content.Play, wordsHeight: Dp, send: (Request) -> Unit, modifier: Modifier = Modifier) =
    Column(modifier) {
        val outcome = play.outcome
        Box(Modifier.fillMaxWidth().height(wordsHeight).padding(horizontal = 4.dp, vertical = 2.dp), Alignment.Center) {
            if (outcome != null) Result(outcome) else play.note?.let { Words(it, MaterialTheme.typography.bodyLarge) }
        }
        Tools(outcome?.controls ?: play.tools, hasMain = outcome != null, send)
    }

@Composable
private fun Result(outcome: Outcome) = Column(horizontalAlignment = Alignment.CenterHorizontally) {
    ResultTitle(outcome)
    Words(outcome.detail, MaterialTheme.typography.bodyMedium, muted)
}

@Composable
internal fun ResultTitle(outcome: Outcome) =
    Row(Modifier.heightIn(max = 36.dp), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
        if (outcome.star) Icon(starIcon, null, Modifier.size(32.dp), MaterialTheme.colorScheme.tertiary)
        // Only the title is live: the board itself announces the count, the scorecard and each step of a replay.
        val live = Modifier.semantics { liveRegion = LiveRegionMode.Polite }
        FittedText(outcome.title, MaterialTheme.typography.titleLarge, live)
    }

@Composable
internal fun Words(text: String, style: TextStyle, colour: Color = Color.Unspecified) =
    FittedText(text, style.copy(textAlign = TextAlign.Center), colour = colour, maxLines = Int.MAX_VALUE)

@Composable
internal fun Tools(controls: List<Control>, hasMain: Boolean, send: (Request) -> Unit) =
    BoxWithConstraints(Modifier.padding(top = 4.dp, bottom = 10.dp)) {
        val gap = if (controls.size > 4) 4.dp else 8.dp
        val room = (maxWidth + gap) / controls.size - gap - 6.dp
        val style = MaterialTheme.typography.labelMedium.fitting(controls.map { it.label }, room)
        Row(horizontalArrangement = Arrangement.spacedBy(gap)) {
            controls.forEachIndexed { index, control ->
                Tool(control, isMain = control.chosen ?: (hasMain && index == 0), style, send, Modifier.weight(1f))
            }
        }
    }

@Composable
private fun Tool(control: Control, isMain: Boolean, style: TextStyle, send: (Request) -> Unit, modifier: Modifier) =
    Surface(
        onClick = { send(control.request) },
        modifier = modifier.height(46.dp + 14.dp.scaledWithText()).semantics {
            role = Role.Button
            control.chosen?.let { selected = it }
        },
        enabled = control.enabled,
        shape = MaterialTheme.shapes.large,
        color = with(MaterialTheme.colorScheme) { if (isMain && control.enabled) primary else surface },
    ) {
        Column(
            Modifier.padding(horizontal = 2.dp).alpha(if (control.enabled) 1f else 0.38f),
            Arrangement.spacedBy(2.dp, Alignment.CenterVertically),
            Alignment.CenterHorizontally,
        ) {
            Icon(control.icon.icon, contentDescription = null)
            FittedText(control.label, style)
        }
    }
