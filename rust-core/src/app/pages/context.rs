//! What every page builder is given, and the parts that they all use.

use crate::app::date::Day;
use crate::app::glyph::Glyph;
use crate::app::page::{Accessory, Content, Control, MenuGroup, MenuItem, MenuLayout, Share, Stat};
use crate::app::preferences::Preferences;
use crate::app::profile::Profile;
use crate::app::progress::Progress;
use crate::app::request::{Request, Screen};
use crate::app::state::AppState;
use crate::game::{Pack, Puzzle};
use crate::scene::{Picture, Style, picture};
use crate::text::{Language, Message};

pub(super) struct PageContext<'a> {
    pub app: &'a AppState,
    pub progress: &'a Progress,
    pub style: Style,
    language: Language,
}

/// The part of a page that differs from screen to screen.
pub(super) struct Body {
    pub title: Message,
    pub subtitle: Option<Message>,
    pub content: Content,
    pub share: Option<Share>,
    pub tools: Vec<Control>,
}

impl Body {
    pub fn new(title: Message, subtitle: impl Into<Option<Message>>, content: Content) -> Self {
        Self { title, subtitle: subtitle.into(), content, share: None, tools: Vec::new() }
    }

    pub fn menu(
        title: Message,
        subtitle: Option<Message>,
        layout: MenuLayout,
        groups: Vec<MenuGroup>,
    ) -> Self {
        Self::new(title, subtitle, Content::Menu { banner: None, groups, layout })
    }
}

/// The colour of an icon. Most come from the lines' palette.
#[derive(Clone, Copy)]
pub(super) enum Tint {
    Accent,
    Muted,
    Line(usize),
    Of(Puzzle),
}

impl Tint {
    pub const TRIAL: Self = Self::Line(0);
    pub const UNFINISHED: Self = Self::Line(3);
    pub const ENDLESS: Self = Self::Line(4);
    pub const MADE: Self = Self::Line(5);
    pub const DAILY: Self = Self::Line(6);
    pub const SHARED: Self = Self::Line(7);
}

impl<'a> PageContext<'a> {
    pub fn new(app: &'a AppState) -> Self {
        Self { app, progress: app.wins.all(), style: app.style(), language: app.language() }
    }

    pub fn text(&self, message: Message) -> String {
        self.language.text(&message)
    }

    pub fn date(&self, day: Day) -> Message {
        day.name(self.app.system.region)
    }

    pub fn control(&self, label: Message, icon: Glyph, request: Request) -> Control {
        Control { label: self.text(label), icon, enabled: true, request, chosen: None }
    }

    pub fn share(&self, label: Message, text: Message) -> Share {
        Share { label: self.text(label), text: self.text(text), card: None }
    }

    pub fn stat(&self, label: Message, value: impl ToString) -> Stat {
        Stat { label: self.text(label), value: value.to_string(), alert: false }
    }

    pub fn item(
        &self,
        label: Message,
        detail: impl Into<Option<Message>>,
        (icon, tint): (Glyph, Tint),
        request: Request,
    ) -> MenuItem {
        MenuItem {
            control: self.control(label, icon, request),
            detail: detail.into().map(|detail| self.text(detail)),
            tint: match tint {
                Tint::Accent => self.style.theme_colours().accent,
                Tint::Muted => self.style.theme_colours().muted,
                Tint::Line(colour) => self.style.line_colour(colour),
                Tint::Of(puzzle) => self.style.line_colour(Profile::of(puzzle).tint),
            },
            picture: None,
            prominent: false,
            accessory: Accessory::Plain,
            secondary: None,
        }
    }

    /// An item that leads to a screen.
    pub fn link(
        &self,
        label: Message,
        detail: impl Into<Option<Message>>,
        badge: (Glyph, Tint),
        screen: Screen,
    ) -> MenuItem {
        self.item(label, detail, badge, Request::Show { screen })
    }

    /// One of several values of a setting. It is the chosen one if its `change` changes nothing.
    pub fn choice(
        &self,
        label: Message,
        detail: impl Into<Option<Message>>,
        badge: (Glyph, Tint),
        change: impl FnOnce(&mut Preferences),
    ) -> MenuItem {
        let mut preferences = self.app.preferences.clone();
        change(&mut preferences);
        let accessory = Accessory::Choice { chosen: preferences == self.app.preferences };
        MenuItem { accessory, ..self.item(label, detail, badge, Request::Prefer { preferences }) }
    }

    pub fn group(
        &self,
        heading: impl Into<Option<Message>>,
        items: impl IntoIterator<Item = MenuItem>,
    ) -> MenuGroup {
        let heading = heading.into().map(|heading| self.text(heading));
        MenuGroup { heading, items: items.into_iter().collect(), bars: Vec::new() }
    }

    /// A board in the character of a pack. It is solved only if it is not one of the levels.
    pub fn sample(&self, pack: &Pack) -> Picture {
        match pack.sample() {
            Some(level) => picture::of_board(&level.board, &level.solution, &[], &self.style),
            None => pack.levels[0].thumbnail(&self.style),
        }
    }

    /// Short texts, one under another.
    pub fn lines(&self, lines: impl IntoIterator<Item = Message>) -> String {
        lines.into_iter().map(|line| self.text(line)).collect::<Vec<_>>().join("\n")
    }
}

impl MenuItem {
    pub(super) fn with_progress(self, done: u32, total: u32) -> Self {
        Self { accessory: Accessory::Progress { done, total }, ..self }
    }
}
