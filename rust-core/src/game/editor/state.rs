//! The editor's draft, and what is known of it.

use std::sync::Arc;

use super::history::DraftHistory;
use super::proving::{Asking, Finding, Question};
use super::sketch::Sketch;
use super::tool::EditorTool;
use crate::Cancel;
use crate::author::{Appraisal, Draft, MOST_PAIRS, Mending};
use crate::board::{BoardError, Spot};
use crate::game::aim::Aim;
use crate::game::changes::Changes;
use crate::game::frame::{GameEvent, Haptic};
use crate::point::Point;
use crate::text::{Message, message};
use crate::touch::Drag;

#[derive(Debug)]
pub(crate) struct Editor {
    pub history: DraftHistory,
    pub tool: EditorTool,
    /// Each of these three is of the present draft, and goes when that does.
    pub(super) appraisal: Option<Appraisal>,
    pub(super) offer: Option<Box<Mending>>,
    pub(super) asking: Option<Asking>,
    /// Why the last thing that was tried did nothing.
    pub(super) refusal: Option<Message>,
    pub(super) gesture: Option<Gesture>,
    /// What the stroke in progress would leave, once that differs.
    pub(super) preview: Option<Draft>,
    pub(super) cursor: Option<Spot>,
    pub(super) aim: Aim,
    is_unsaved: bool,
}

#[derive(Debug)]
pub(super) enum Gesture {
    /// By a pointer, or else by commands.
    Stroke(Sketch, Option<(i32, Box<Drag>)>),
    /// A pointer came down here.
    Tap(i32, Point),
    /// The next arrow picks a side of the cursor's cell.
    ChoosingSide,
}

impl Editor {
    pub fn new(history: DraftHistory) -> Self {
        Self {
            asking: first_question(&history.now),
            history,
            tool: EditorTool::default(),
            appraisal: None,
            offer: None,
            refusal: None,
            gesture: None,
            preview: None,
            cursor: None,
            aim: Aim::default(),
            is_unsaved: false,
        }
    }

    /// With the stroke in progress, or with the change that is on offer.
    pub fn shown(&self) -> &Draft {
        let offered = self.offer.as_ref().map(|offer| &offer.draft);
        self.preview.as_ref().or(offered).unwrap_or(&self.history.now)
    }

    /// What is known of the draft that is shown.
    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.appraisal.as_ref().filter(|_| self.preview.is_none() && self.offer.is_none())
    }

    pub fn is_tight(&self) -> bool {
        matches!(self.appraisal, Some(Appraisal::Tight { .. }))
    }

    pub fn has_offer(&self) -> bool {
        self.offer.is_some()
    }

    pub fn can_tighten(&self) -> bool {
        self.appraisal.is_some() && !self.is_tight() && self.asking.is_none()
    }

    /// Whether the draft, or its being tight, has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub fn choose(&mut self, tool: EditorTool, changes: &mut Changes) {
        self.tool = tool;
        self.let_go(changes);
    }

    /// Looks for a change that makes the draft tight, or takes the one that is on offer.
    pub fn tighten(&mut self, changes: &mut Changes) {
        if let Some(offer) = self.offer.take() {
            self.change_to(Ok(offer.draft), changes);
        } else if self.can_tighten() {
            self.let_go(changes);
            self.asking = Some(Asking::new(Question::Tighten(self.history.now.clone())));
        }
    }

    pub(in crate::game) fn announce_work(&mut self) -> bool {
        self.asking.as_mut().is_some_and(|it| it.errand.announce())
    }

    pub(in crate::game) fn take_work(&mut self) -> Option<(Question, Cancel)> {
        self.asking.as_mut()?.take()
    }

    pub(in crate::game) fn deliver(&mut self, finding: Finding, changes: &mut Changes) {
        match finding {
            Finding::Appraisal(appraisal) => {
                self.appraisal = Some(appraisal);
                self.is_unsaved |= self.is_tight();
            }
            Finding::Mending(None) => self.refusal = Some(message!(tighten_none)),
            // A stroke that has begun since is on the draft as it was.
            Finding::Mending(offer) => self.offer = offer.filter(|_| self.gesture.is_none()),
        }
        self.asking = None;
        changes.say(self.note(true));
        changes.repaint();
    }

    /// Drops any gesture, offer or refusal, and says whether there was a gesture or an offer.
    pub(super) fn let_go(&mut self, changes: &mut Changes) -> bool {
        let had_any = self.gesture.take().is_some() | self.offer.take().is_some();
        if had_any | self.refusal.take().is_some() {
            changes.repaint();
        }
        self.preview = None;
        had_any
    }

    pub(super) fn change_to(&mut self, draft: Result<Draft, BoardError>, changes: &mut Changes) {
        self.let_go(changes);
        let refusal = match draft {
            Ok(draft) if self.history.go_on_to(draft.clone()) => {
                return self.follow_change(changes);
            }
            Ok(_) => return,
            Err(BoardError::TooManyColours(_)) => message!(edit_too_many, pairs = MOST_PAIRS),
            Err(BoardError::BridgeClosed(_)) => message!(edit_bridge_closed),
            Err(error) => message!(edit_refused, cause = Message::from(&error)),
        };
        changes.report(GameEvent::Refused);
        changes.say(refusal.clone());
        self.refusal = Some(refusal);
        changes.repaint();
    }

    pub(super) fn follow_change(&mut self, changes: &mut Changes) {
        self.let_go(changes);
        (self.appraisal, self.asking) = (None, first_question(&self.history.now));
        self.cursor.take_if(|spot| !self.history.now.board().grid().shows(*spot));
        self.is_unsaved = true;
        changes.feel(Haptic::Light);
        changes.repaint();
    }
}

fn first_question(draft: &Arc<Draft>) -> Option<Asking> {
    (!draft.lines().is_empty()).then(|| Asking::new(Question::Appraise(draft.clone())))
}
