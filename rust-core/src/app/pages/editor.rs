//! The editor's screen. To a shell it is one more play screen.

use super::context::{Body, PageContext};
use crate::app::glyph::Glyph;
use crate::app::page::{Content, Control, Stat};
use crate::app::request::{Edit, Request};
use crate::author::Appraisal;
use crate::game::{Command, Editor, EditorTool, Puzzle};
use crate::text::message;

pub(super) fn editor(cx: &PageContext, number: u32, editor: &Editor) -> Body {
    let (board, status) = (editor.history.now.board(), cx.app.games.game.status());
    let content = Content::Play {
        stats: stats(cx, editor),
        note: status.note,
        tools: tools(cx, editor),
        outcome: None,
        lesson: Some(cx.text(match editor.tool {
            EditorTool::Pairs => message!(tool_pairs_about),
            EditorTool::Walls => message!(tool_walls_about),
            EditorTool::Holes => message!(tool_holes_about),
            EditorTool::Bridges => message!(tool_bridges_about),
        })),
    };
    let step = |label, icon, command, enabled| Control {
        enabled,
        ..cx.control(label, icon, Request::Play { command })
    };
    let tools = vec![
        step(message!(undo), Glyph::Undo, Command::Undo, status.can_undo),
        step(message!(redo), Glyph::Redo, Command::Redo, status.can_redo),
    ];
    let share = (!board.pairs().is_empty()).then(|| board.code()).map(|code| {
        cx.share(message!(share), message!(draft_share, link = cx.app.links.to(&code), code))
    });
    let size = message!(size, rows = board.grid().rows(), columns = board.grid().cols());
    Body { tools, share, ..Body::new(message!(draft_name, number), size, content) }
}

fn stats(cx: &PageContext, editor: &Editor) -> Vec<Stat> {
    let (par, difficulty) = match editor.appraisal() {
        Some(&Appraisal::Tight { par, difficulty }) => (Some(par), difficulty),
        _ => (None, None),
    };
    let if_known = |figure: Option<u32>| figure.map_or("–".into(), |it| it.to_string());
    vec![
        cx.stat(message!(stat_pairs, puzzle = Puzzle::Warps), editor.shown().lines().len()),
        cx.stat(message!(stat_cells), editor.shown().cells_left()),
        cx.stat(message!(stat_par), if_known(par)),
        cx.stat(message!(difficulty), if_known(difficulty)),
    ]
}

fn tools(cx: &PageContext, editor: &Editor) -> Vec<Control> {
    let control = |label, icon, edit, enabled| Control {
        enabled,
        ..cx.control(label, icon, Request::Edit { edit })
    };
    let tool = |label, icon, tool| Control {
        chosen: Some(tool == editor.tool),
        ..control(label, icon, Edit::Choose { tool }, true)
    };
    let takes_bridges = editor.shown().board().grid().shape().facts().takes_bridges_and_twists;
    let tighten = if editor.has_offer() { message!(tighten_apply) } else { message!(tighten) };
    let tools = [
        Some(tool(message!(stat_pairs, puzzle = Puzzle::Warps), Glyph::Pencil, EditorTool::Pairs)),
        Some(tool(message!(tool_walls), Glyph::Wall, EditorTool::Walls)),
        Some(tool(message!(tool_holes), Glyph::Hole, EditorTool::Holes)),
        takes_bridges.then(|| tool(message!(tool_bridges), Glyph::Bridge, EditorTool::Bridges)),
        Some(control(tighten, Glyph::Wand, Edit::Tighten, editor.can_tighten())),
        Some(control(
            message!(draft_play),
            Glyph::Play,
            Edit::Play,
            !editor.history.now.lines().is_empty(),
        )),
    ];
    tools.into_iter().flatten().collect()
}
