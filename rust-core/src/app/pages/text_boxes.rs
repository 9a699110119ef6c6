//! The screens that take pasted text: a level, or progress from another phone.

use super::context::{Body, PageContext};
use crate::app::page::Content;
use crate::app::progress::progress_code;
use crate::text::{Message, message};

/// More would also overflow an Android activity's saved state.
const LONGEST_IN_A_BOX: u32 = 20_000;

pub(super) fn import(cx: &PageContext) -> Body {
    let content =
        text_box(cx, message!(import_prompt), message!(import_placeholder), message!(open));
    Body::new(message!(import), None, content)
}

pub(super) fn transfer(cx: &PageContext) -> Body {
    let content =
        text_box(cx, message!(transfer_prompt), message!(transfer_placeholder), message!(merge));
    let text =
        message!(transfer_text, code = cx.app.links.to(&progress_code(cx.progress, &cx.app.packs)));
    let share = Some(cx.share(message!(transfer_send), text));
    Body { share, ..Body::new(message!(transfer), None, content) }
}

fn text_box(cx: &PageContext, prompt: Message, placeholder: Message, open: Message) -> Content {
    Content::Import {
        prompt: cx.text(prompt),
        placeholder: cx.text(placeholder),
        paste_label: cx.text(message!(paste)),
        open_label: cx.text(open),
        max_length: LONGEST_IN_A_BOX,
    }
}
