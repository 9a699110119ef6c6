package dev.warpline.compose.screens

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Button
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.MaterialTheme.typography
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import dev.warpline.compose.WarplineArcade
import dev.warpline.compose.ui.FittedText
import dev.warpline.compose.ui.fitting
import dev.warpline.compose.ui.muted
import dev.warpline.compose.ui.openShareSheet
import dev.warpline.compose.ui.shareIcon
import dev.warpline.compose.ui.starIcon
import dev.warpline.compose.ui.toColor
import dev.warpline.core.CourseColumn
import dev.warpline.core.LineChip
import dev.warpline.core.Outcome
import dev.warpline.core.Page
import dev.warpline.core.Share
import dev.warpline.core.WinCard

/** A won level's card, which scrolls if it must, over what to do next. */
@Composable
internal fun WinPanel(page: Page, outcome: Outcome, card: WinCard, arcade: WarplineArcade, modifier: Modifier) =
    Column(modifier) {
        val share = page.share?.takeIf { card.hasShare }
        Surface(Modifier.weight(1f, fill = false).padding(bottom = 4.dp), MaterialTheme.shapes.large) {
            Column(
                Modifier.verticalScroll(rememberScrollState()).fillMaxWidth().padding(10.dp),
                Arrangement.spacedBy(4.dp),
                Alignment.CenterHorizontally,
            ) {
                ResultTitle(outcome)
                Stats(card.figures)
                if (card.course.isEmpty()) Chips(card.chips) else Course(card.course)
                Text(outcome.detail, color = muted, textAlign = TextAlign.Center, style = typography.bodyMedium)
            }
        }
        share?.let { LargeShare(it, arcade) }
        Tools(outcome.controls, hasMain = share == null, arcade::tap)
    }

@Composable
private fun Chips(chips: List<LineChip>) = FlowRow(
    horizontalArrangement = Arrangement.spacedBy(4.dp, Alignment.CenterHorizontally),
    verticalArrangement = Arrangement.spacedBy(4.dp),
) {
    for (chip in chips) {
        Text(
            text = chip.label,
            modifier = Modifier.clearAndSetSemantics { contentDescription = chip.description }
                .background(chip.colour.toColor(), CircleShape).padding(horizontal = 10.dp, vertical = 3.dp),
            color = chip.ink.toColor(),
            style = typography.labelLarge,
        )
    }
}

@Composable
private fun Course(columns: List<CourseColumn>) = BoxWithConstraints {
    val room = maxWidth / (columns.size + CAPTIONS_WIDTH - 1)
    val style = typography.labelLarge.fitting(columns.drop(1).flatMap { it.cells }, room - 4.dp)
        .fitting(columns.first().cells, room * CAPTIONS_WIDTH)
    Row {
        for (column in columns) {
            val said = column.description
            Column(
                Modifier.weight(if (said == null) CAPTIONS_WIDTH else 1f)
                    .clearAndSetSemantics { said?.let { contentDescription = it } },
                horizontalAlignment = if (said == null) Alignment.Start else Alignment.CenterHorizontally,
            ) {
                column.cells.dropLast(1).forEach { FittedText(it, style, colour = muted) }
                FittedText(column.cells.last(), style)
                if (column.star) Icon(starIcon, null, Modifier.size(14.dp), MaterialTheme.colorScheme.tertiary)
            }
        }
    }
}

/** In columns of figures. */
private const val CAPTIONS_WIDTH = 2.4f

@Composable
private fun LargeShare(share: Share, arcade: WarplineArcade) {
    val context = LocalContext.current
    val modifier = Modifier.padding(vertical = 4.dp).fillMaxWidth().height(52.dp)
    Button({ if (arcade.takesTaps) context.openShareSheet(share) }, modifier, shape = MaterialTheme.shapes.large) {
        Icon(shareIcon, null, Modifier.padding(end = 10.dp))
        FittedText(share.label, typography.titleMedium)
    }
}
