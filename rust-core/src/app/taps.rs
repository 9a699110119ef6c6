//! Keeps a tap from a control that has only just replaced the one that the finger meant.

use std::ops::Range;

use super::page::{Content, Control, Page};
use super::request::{Request, Screen};

/// Longer than a double tap on either system, and than a finger takes to land once it has set off.
const SETTLING_MS: i64 = 500;

/// The controls on show, and since when.
#[derive(Debug, Default)]
pub(super) struct TapGuard {
    /// A control that is only enabled, disabled or switched is still the same.
    shown: Option<(Screen, Vec<String>)>,
    settling: Range<i64>,
}

/// The times from `ms` in which a tap was aimed at what was there before.
pub(super) fn settling_from(ms: i64) -> Range<i64> {
    ms..ms.saturating_add(SETTLING_MS)
}

impl TapGuard {
    pub fn follow(&mut self, page: &Page, ms: i64) {
        let labels = controls(page).map(|control| control.label.clone()).collect();
        let shown = Some((page.screen.page().clone(), labels));
        if self.shown != shown {
            (self.shown, self.settling) = (shown, settling_from(ms));
        }
    }

    pub fn is_settled(&self, ms: i64) -> bool {
        !self.settling.contains(&ms)
    }

    /// Whether a tap that sends `request` is meant for this page.
    pub fn allows(&self, page: &Page, request: &Request, ms: i64) -> bool {
        let is_offered = match (&page.content, request) {
            // It stays in its place, and replaces nothing.
            (_, Request::Back) => return page.back.is_some(),
            (Content::Import { .. }, Request::Import { .. }) => true,
            (Content::Levels { levels, .. }, _)
                if levels.iter().any(|it| it.tile.request == *request) =>
            {
                true
            }
            (Content::Calendar { days, .. }, _)
                if days
                    .iter()
                    .flat_map(|day| &day.dailies)
                    .any(|it| it.tile.request == *request) =>
            {
                true
            }
            _ => controls(page).any(|control| control.enabled && control.request == *request),
        };
        is_offered && self.is_settled(ms)
    }
}

fn controls(page: &Page) -> impl Iterator<Item = &Control> {
    let body: Vec<&Control> = match &page.content {
        Content::Menu { groups, .. } => {
            let items = groups.iter().flat_map(|group| &group.items);
            items.flat_map(|item| [&item.control].into_iter().chain(&item.secondary)).collect()
        }
        Content::Play { outcome: Some(outcome), .. } => outcome.controls.iter().collect(),
        Content::Play { tools, .. } => tools.iter().collect(),
        _ => Vec::new(),
    };
    let notices = page.notice.iter().chain(&page.busy).map(|notice| &notice.control);
    body.into_iter().chain(&page.tools).chain(notices)
}
