//! The whole game in one window: keys and the mouse go in, and a screenful of characters comes out.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use warpline::app::{Arcade, Content, Page, Request, TerminalWords};
use warpline::game::{Command, Game, GameEvent, Puzzle};
use warpline::scene::Vertex;
use warpline::touch::{Phase, Sample};

use super::board_view::BoardView;
use super::controls::{Button, PlayerAction, action_of, buttons};
use super::events::{EventQueue, Work};
use super::layout::WindowLayout;
use super::menu::{Menu, Position};
use super::panel::SidePanel;
use super::system::Clock;
use super::theme::TerminalTheme;
use crate::text_grid::TextGrid;

/// The columns and rows that are assumed when a terminal reports none, as a serial line does.
const USUAL_WINDOW: (u16, u16) = (80, 24);
/// The time between the frames of an animation.
const FRAME_MS: i64 = 30;
/// The choices that Page Up and Page Down pass.
const PAGE: isize = 10;

pub enum Ending {
    Quit,
    /// With a text to print, where it can be copied.
    Share(String),
}

pub struct PlaySession {
    pub ending: Option<Ending>,
    arcade: Arcade,
    page: Page,
    /// When the page is next to be asked for.
    refresh_at: Option<i64>,
    clock: Clock,
    theme: TerminalTheme,
    /// The columns and rows of the window.
    window: (usize, usize),
    board: BoardView,
    puzzle: Puzzle,
    refusal: Option<String>,
    is_animating: bool,
    position: Position,
    typed: String,
}

impl PlaySession {
    pub fn new(mut arcade: Arcade, clock: Clock, theme: TerminalTheme, window: (u16, u16)) -> Self {
        arcade.set_theme(Some(theme.game_theme()));
        let mut session = Self {
            ending: None,
            page: arcade.send(Request::Refresh, clock.now()),
            board: arcade.play(|game| BoardView::new(game, theme)),
            arcade,
            refresh_at: None,
            clock,
            theme,
            window: (0, 0),
            puzzle: Puzzle::Warps,
            refusal: None,
            is_animating: false,
            position: Position::default(),
            typed: String::new(),
        };
        session.resize(window);
        session.open_menu();
        session
    }

    pub fn send(&mut self, request: Request) {
        let page = self.arcade.send(request, self.clock.now());
        self.refresh_at = page.refresh_ms.map(|ms| self.clock.uptime_ms() + i64::from(ms));
        let is_another = page.screen != self.page.screen;
        self.page = page;
        if is_another {
            self.typed.clear();
            self.open_menu();
        }
        if self.shows_board() {
            self.arcade.play(|game| self.board.fit(game, self.window, &self.page));
            self.take_frame(&[]);
        }
    }

    /// Brings the page and the board up to the present.
    pub fn tick(&mut self) {
        if self.refresh_at.is_some_and(|at| at <= self.clock.uptime_ms()) {
            self.send(Request::Refresh);
        }
        self.advance(&[]);
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let refresh = self.refresh_at.map(|at| at - self.clock.uptime_ms());
        let frame = (self.is_animating && self.shows_board()).then_some(FRAME_MS);
        refresh.into_iter().chain(frame).min().map(|ms| Duration::from_millis(ms.max(0) as u64))
    }

    pub fn start_work(&mut self, events: &EventQueue) {
        if let Some(search) = self.arcade.play(Game::take_work) {
            events.run(|| Work::Search(search.run()));
        }
        if let Some(level) = self.arcade.take_work() {
            events.run(|| Work::Level(level.run().into()));
        }
    }

    pub fn deliver(&mut self, work: Work) {
        match work {
            Work::Search(found) => self.arcade.play(|game| game.deliver(found)),
            Work::Level(made) => self.arcade.deliver(*made),
        }
        self.send(Request::Refresh);
    }

    /// The board moves from under the mouse, so the stroke in progress is taken back.
    pub fn resize(&mut self, window: (u16, u16)) {
        let (columns, rows) = if window.0 == 0 || window.1 == 0 { USUAL_WINDOW } else { window };
        self.window = (columns.into(), rows.into());
        self.send(Request::Play { command: Command::Cancel });
    }

    pub fn press(&mut self, key: KeyEvent) {
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let action = match key.code {
            KeyCode::Char('c') if has_control => Some(PlayerAction::Quit),
            KeyCode::Char('x') if has_control => Some(PlayerAction::Share),
            _ if !self.shows_board() => self.press_in_menu(key.code),
            // Nothing is done to a board that cannot be seen.
            _ => action_of(key, &buttons(&self.page, &self.words())).filter(|action| {
                self.board.layout.is_some()
                    || matches!(action, PlayerAction::Quit | PlayerAction::Send(Request::Back))
            }),
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn press_in_menu(&mut self, key: KeyCode) -> Option<PlayerAction> {
        let (menu, is_typing) = (self.menu(), matches!(self.page.content, Content::Import { .. }));
        let position = menu.moved(self.position, 0);
        match key {
            KeyCode::Up => self.position = menu.moved(position, -1),
            KeyCode::Down => self.position = menu.moved(position, 1),
            KeyCode::PageUp | KeyCode::Left => self.position = menu.moved(position, -PAGE),
            KeyCode::PageDown | KeyCode::Right => self.position = menu.moved(position, PAGE),
            KeyCode::Char(mark) if is_typing => self.typed.push(mark),
            KeyCode::Backspace if is_typing => drop(self.typed.pop()),
            KeyCode::Enter | KeyCode::Char(' ') => {
                return menu.choices.get(position.selected).cloned().map(PlayerAction::Send);
            }
            KeyCode::Esc | KeyCode::Char('b' | 'B') => {
                let notice = self.page.notice.as_ref().or(self.page.busy.as_ref());
                return Some(PlayerAction::Send(
                    notice.map_or(Request::Back, |it| it.control.request.clone()),
                ));
            }
            KeyCode::Char('q' | 'Q') => return Some(PlayerAction::Quit),
            _ => {}
        }
        None
    }

    pub fn paste(&mut self, text: String) {
        if matches!(self.page.content, Content::Import { .. }) {
            self.typed += &text;
        }
    }

    pub fn point(&mut self, mouse: MouseEvent) {
        let (column, row) = (usize::from(mouse.column), usize::from(mouse.row));
        let phase = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Phase::Down,
            MouseEventKind::Drag(MouseButton::Left) => Phase::Move,
            MouseEventKind::Up(MouseButton::Left) => Phase::Up,
            MouseEventKind::ScrollUp => {
                return self.position = self.menu().moved(self.position, -1);
            }
            MouseEventKind::ScrollDown => {
                return self.position = self.menu().moved(self.position, 1);
            }
            _ => return,
        };
        if let Some(action) = (phase == Phase::Down).then(|| self.action_at(column, row)).flatten()
        {
            self.act(action);
        } else if let Some(layout) = self.board.layout.filter(|_| self.shows_board()) {
            self.refusal.take_if(|_| phase == Phase::Down);
            let (Vertex { x, y }, ms) = (layout.view_point((column, row)), self.clock.uptime_ms());
            self.advance(&[Sample { pointer: 0, phase, x: x.into(), y: y.into(), ms }]);
        }
    }

    fn action_at(&self, column: usize, row: usize) -> Option<PlayerAction> {
        if !self.shows_board() {
            let menu = self.menu();
            return menu
                .choice_at(menu.moved(self.position, 0), row)
                .cloned()
                .map(PlayerAction::Send);
        }
        let (layout, buttons) = (self.board.layout?, buttons(&self.page, &self.words()));
        let (column, row) =
            (column.checked_sub(layout.panel_at.0)?, row.checked_sub(layout.panel_at.1)?);
        self.panel(layout, &buttons, "").button_at(column, row).map(|button| button.action.clone())
    }

    fn act(&mut self, action: PlayerAction) {
        self.refusal = None;
        match action {
            PlayerAction::Send(request) => self.send(request),
            PlayerAction::ToggleLetters => {
                self.board.toggle_letters();
                self.send(Request::Refresh);
            }
            PlayerAction::Share => {
                self.ending = self.page.share.clone().map(|share| Ending::Share(share.text))
            }
            PlayerAction::Quit => self.ending = Some(Ending::Quit),
        }
    }

    fn advance(&mut self, samples: &[Sample]) {
        if self.shows_board() && self.take_frame(samples) {
            self.send(Request::Refresh);
        }
    }

    /// It says whether the status has changed.
    fn take_frame(&mut self, samples: &[Sample]) -> bool {
        let ms = self.clock.uptime_ms();
        let (frame, status) = self.arcade.play(|game| (game.frame(samples, ms), game.status()));
        let mut frame = frame.expect("samples come one at a time");
        self.board.take_in(&mut frame);
        // A terminal cannot vibrate, so a refusal is shown in the words meant for screen readers.
        if frame.events.contains(&GameEvent::Refused) && status.note.is_none() {
            self.refusal = frame.announcement;
        }
        (self.is_animating, self.puzzle) = (frame.animating, status.puzzle);
        frame.status.is_some()
    }

    pub fn draw(&self) -> TextGrid {
        let (words, (columns, rows)) = (self.words(), self.window);
        let plain = self.theme.text(self.theme.colours().ink);
        let mut grid = TextGrid::filled(columns, rows, plain);
        if !self.shows_board() {
            let menu = self.menu();
            menu.draw(
                &mut grid,
                rows,
                &self.page,
                menu.moved(self.position, 0),
                &words.menu_keys,
                self.theme,
            );
        } else if let Some(layout) = self.board.layout {
            let help = match self.puzzle {
                Puzzle::Guardians => &words.guardians_keys,
                Puzzle::Warps if self.board.has_hexes() => &words.hex_keys,
                Puzzle::Warps => &words.board_keys,
            };
            let panel = self.panel(layout, &buttons(&self.page, &words), help).draw();
            grid.paste(layout.board_at.0, layout.board_at.1, &self.board.draw(layout));
            grid.paste(layout.panel_at.0, layout.panel_at.1, &panel);
        } else {
            let lines = textwrap::wrap(&words.too_small, columns);
            lines.iter().zip(0..rows).for_each(|(line, row)| grid.write(0, row, line, plain));
        }
        grid
    }

    fn shows_board(&self) -> bool {
        matches!(self.page.content, Content::Play { .. })
            && self.page.notice.is_none()
            && self.page.busy.is_none()
    }

    fn words(&self) -> TerminalWords {
        self.arcade.terminal_words(self.window, self.board.smallest_window())
    }

    fn menu(&self) -> Menu {
        Menu::of(&self.page, &self.typed, self.window)
    }

    fn open_menu(&mut self) {
        self.position = Position { selected: self.menu().first, top: 0 };
    }

    fn panel<'a>(
        &'a self,
        layout: WindowLayout,
        buttons: &'a [Button],
        help: &'a str,
    ) -> SidePanel<'a> {
        let (refusal, rows) = (self.refusal.as_deref(), layout.panel_rows);
        SidePanel { page: &self.page, buttons, help, refusal, theme: self.theme, rows }
    }
}
