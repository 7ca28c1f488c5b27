//! What every panel is handed: the editor to read, and a list for what it wants done.

use super::widgets::icons::{self, Icon};
use super::widgets::theme::Colours;
use crate::advise::Edit;
use crate::editor::{
    Action, Change, Command, Cursor, Editor, ExportReview, FormAction, LevelAction, LevelState,
    Overlay, PackAction, Scope, key_of,
};
use crate::i18n::{Vocabulary, Worded};
use crate::level::Level;
use crate::puyo::Notation;
use crate::trace::PieceId;
use eframe::egui::{Button, Response, Ui, WidgetText};
use std::ops::{Deref, DerefMut};

const MAX_ARROWS_AMONG_NUMBERS: usize = 3;

/// What the pointer is resting on in a list, for the boards to show. They are drawn last.
#[derive(Default)]
pub struct Highlight {
    pub pieces: Vec<PieceId>,
    pub edits: Vec<Edit>,
    /// The index of a chain that the board would fire.
    pub potential: Option<usize>,
    /// Whether it is on the shown line, whose moves are then drawn.
    pub line: bool,
    /// Whether it is on the findings, whose cause is then ringed on the start board too.
    pub cause: bool,
}

pub struct Cx<'a> {
    pub editor: &'a Editor,
    pub colours: &'a Colours,
    pub actions: Vec<Action>,
    pub highlight: Highlight,
}

/// A [`Cx`] for the panels that are only there while a level is shown.
pub struct LevelCx<'a> {
    cx: Cx<'a>,
    pub shown: &'a LevelState,
}

impl<'a> Cx<'a> {
    pub fn new(editor: &'a Editor, colours: &'a Colours) -> Self {
        Self { editor, colours, actions: Vec::new(), highlight: Highlight::default() }
    }

    /// Draws something about the shown level, if there is one, in that level's notation.
    pub fn with_level(&mut self, draw: impl FnOnce(&mut LevelCx<'a>)) {
        let Some(shown) = self.editor.shown() else { return };
        let cx = std::mem::replace(self, Self::new(self.editor, self.colours));
        let mut level_cx = LevelCx { cx, shown };
        level_cx.notation().scope(|| draw(&mut level_cx));
        *self = level_cx.cx;
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// How the shown level's cells and moves are written.
    pub fn notation(&self) -> Notation {
        let is_puyo = |level: &Level| level.game.vocabulary() == Vocabulary::Puyo;
        if self.editor.shown().is_some_and(|it| is_puyo(it.level()))
            && self.editor.settings.players_notation
        {
            Notation::Players
        } else {
            Notation::Words
        }
    }

    /// What each format would lose. It is worked out in the background, so at first there is none.
    pub fn export_review(&mut self, scope: Scope) -> Option<&'a ExportReview> {
        let task = self.editor.pack().export_review(scope);
        if task.is_none() {
            self.send(PackAction::ReviewExport(scope));
        }
        task?.items.first()
    }

    /// Makes a widget give a command, and explain it on hover.
    pub fn bind(&mut self, response: Response, command: impl Into<Command>) -> Response {
        let command = command.into();
        if response.clicked() {
            self.send(command);
        }
        let response = self.explain_refusal(response, command);
        // A tip that was open would stay on top of a dialog that a key has opened.
        if !response.contains_pointer() {
            return response;
        }
        response.on_hover_ui(|ui| {
            let info = command.info();
            ui.horizontal(|ui| {
                ui.label(info.name);
                ui.weak(key_of(command));
            });
            if !info.tip.is_empty() {
                ui.weak(info.tip);
            }
        })
    }

    /// Makes the disabled widget of a command say why on hover.
    pub fn explain_refusal(&self, response: Response, command: Command) -> Response {
        response.on_disabled_hover_ui(|ui| {
            if let Some(refusal) = self.editor.refusal(command) {
                ui.label(refusal.worded());
            }
        })
    }

    pub fn button(&mut self, ui: &mut Ui, command: impl Into<Command>) -> Response {
        let command = command.into();
        self.button_named(ui, command, command.info().name)
    }

    pub fn button_named(
        &mut self,
        ui: &mut Ui,
        command: impl Into<Command>,
        text: impl Into<WidgetText>,
    ) -> Response {
        let command = command.into();
        let is_checked = self.editor.is_checked(command) == Some(true);
        let button = Button::new(text.into()).selected(is_checked);
        self.bind(ui.add_enabled(self.editor.is_enabled(command), button), command)
    }

    pub fn icon_button(
        &mut self,
        ui: &mut Ui,
        command: impl Into<Command>,
        icon: Icon,
    ) -> Response {
        let command = command.into();
        let is_checked = self.editor.is_checked(command) == Some(true);
        let button = |ui: &mut Ui| icons::button(ui, icon, &command.info().name, is_checked);
        self.bind(ui.add_enabled(self.editor.is_enabled(command), button), command)
    }
}

impl LevelCx<'_> {
    // Through `DerefMut`, the action could not be built from `self`.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.cx.send(action);
    }

    /// Sends a changed copy of the level.
    pub fn edit_level(&mut self, change: Change, edit: impl FnOnce(&mut Level)) {
        let Some(mut level) = self.editor.document().level().cloned() else { return };
        edit(&mut level);
        self.send(FormAction::SetLevel(change, Box::new(level)));
    }

    /// Makes a widget preview some edits on hover, and apply them on a click.
    pub fn offer_edits(&mut self, response: &Response, edits: &[Edit]) {
        if response.hovered() || response.has_focus() {
            self.highlight.edits = edits.to_vec();
        }
        if response.clicked() {
            self.send(LevelAction::ApplyEdits(edits.to_vec()));
        }
    }

    /// The player's cursor in play mode, and otherwise the painter's.
    pub fn cursor(&self) -> Cursor {
        let Some(play) = &self.shown.play else { return self.editor.tools.cursor };
        Cursor { cell: play.controls.cursor, is_shown: play.controls.shows_cursor }
    }

    /// Whether the moves of the shown line are drawn on the start board.
    pub fn shows_moves(&self) -> bool {
        self.highlight.line || self.shown.shows_moves(&self.editor.settings)
    }

    /// Whether the start board is numbered. Numbers of moves come with the moves' arrows, unless
    /// those need the room, as the assistant's overlays do.
    pub fn shows_numbers(&self) -> bool {
        let timeline = &self.shown.timeline;
        let is_crowded = !self.shown.level().rules().uses_queue()
            && timeline.line().len() > MAX_ARROWS_AMONG_NUMBERS;
        let is_by_move = timeline.analysis().is_some_and(|traced| traced.numbers.by_move);
        let fits = if self.shows_moves() { !is_crowded } else { !is_by_move };
        fits && !self.shown.level().has_chance()
            && self.editor.settings.link_numbers
            && self.editor.view.overlay == Overlay::None
    }
}

impl<'a> Deref for LevelCx<'a> {
    type Target = Cx<'a>;

    fn deref(&self) -> &Cx<'a> {
        &self.cx
    }
}

impl DerefMut for LevelCx<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.cx
    }
}
