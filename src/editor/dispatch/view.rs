//! What the window shows.

use super::{CommandHandler, editable, exportable, require, shown, toggle};
use crate::editor::{
    BoardPane, Context, Dialog, Editor, Gallery, LevelState, MAX_ZOOM, Refusal, ViewCommand,
    Workspace,
};

impl CommandHandler for ViewCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        match self {
            Self::Tab(_) => shown(editor).map(drop),
            Self::Zoom { closer: true } => {
                shown(editor).and(require(editor.pack().zoom < MAX_ZOOM, Refusal::ZoomLimit))
            }
            Self::Zoom { closer: false } | Self::ZoomToFit => {
                shown(editor).and(require(editor.pack().zoom > 1.0, Refusal::NotZoomed))
            }
            Self::OtherBoard => {
                editable(editor).and(require(!editor.view.has_two_boards, Refusal::TwoBoards))
            }
            Self::Dialog(Dialog::Export) => exportable(editor),
            Self::Dialog(Dialog::Generate | Dialog::Similar) => {
                require(!shown(editor)?.level().has_chance(), Refusal::LevelOfChance)
            }
            Self::Dialog(_) => Ok(()),
            Self::Pack => require(!editor.pack().is_start_screen(), Refusal::NoLevel),
            Self::LevelList => require(editor.document().levels().len() != 1, Refusal::OneLevel),
            Self::SearchBoards => require(editable(editor)?.has_lane, Refusal::NoSearchBoards),
            Self::WholeRefill => require(shown(editor)?.has_refill_strip(), Refusal::NoRefill),
            Self::LinkNumbers
            | Self::PlayersNotation
            | Self::Timeline
            | Self::Inspector
            | Self::BothBoards
            | Self::MovesOnBoard
            | Self::PlainPieces
            | Self::ReducedMotion
            | Self::Theme(_)
            | Self::Language(_) => Ok(()),
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        let settings = &editor.settings;
        match *self {
            Self::LinkNumbers => Some(settings.link_numbers),
            Self::BothBoards => Some(settings.both_boards),
            Self::MovesOnBoard => Some(settings.moves_on_board),
            Self::PlayersNotation => Some(settings.players_notation),
            Self::LevelList => Some(settings.level_list),
            Self::Inspector => Some(settings.inspector),
            Self::Timeline => Some(settings.timeline),
            Self::SearchBoards => Some(editor.shown().is_some_and(LevelState::shows_lane)),
            Self::WholeRefill => Some(editor.view.shows_whole_refill),
            Self::Pack => Some(editor.view.shows_pack),
            Self::PlainPieces => Some(settings.plain_pieces),
            Self::ReducedMotion => Some(settings.reduced_motion),
            Self::Theme(theme) => Some(settings.theme == theme),
            Self::Language(language) => Some(settings.asked_language() == language),
            Self::Tab(tab) => Some(editor.view.tab == tab),
            Self::Zoom { .. } | Self::ZoomToFit | Self::OtherBoard | Self::Dialog(_) => None,
        }
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let pack = workspace.tabs.active_mut();
        match *self {
            Self::Zoom { closer } => pack.zoom_by(if closer { 1.25 } else { 0.8 }),
            Self::ZoomToFit => pack.zoom = 1.0,
            Self::OtherBoard => {
                if let Some((shown, _)) = pack.shown_mut() {
                    shown.pane = match shown.pane {
                        BoardPane::Start => BoardPane::Frame,
                        BoardPane::Frame => BoardPane::Start,
                    };
                }
            }
            Self::LinkNumbers => toggle(&mut cx.settings.link_numbers),
            Self::BothBoards => toggle(&mut cx.settings.both_boards),
            Self::MovesOnBoard => toggle(&mut cx.settings.moves_on_board),
            Self::PlayersNotation => toggle(&mut cx.settings.players_notation),
            Self::LevelList => toggle(&mut cx.settings.level_list),
            Self::Inspector => toggle(&mut cx.settings.inspector),
            Self::Timeline => toggle(&mut cx.settings.timeline),
            Self::SearchBoards => {
                if let Some((shown, _)) = pack.shown_mut() {
                    shown.lane.is_asked_for = Some(!shown.shows_lane());
                }
            }
            Self::WholeRefill => toggle(&mut cx.view.shows_whole_refill),
            Self::Pack => {
                toggle(&mut cx.view.shows_pack);
                pack.close_dialog(cx);
                if cx.view.shows_pack {
                    pack.look.reload();
                }
            }
            Self::PlainPieces => toggle(&mut cx.settings.plain_pieces),
            Self::ReducedMotion => toggle(&mut cx.settings.reduced_motion),
            Self::Theme(theme) => cx.settings.theme = theme,
            Self::Language(language) => {
                (cx.settings.language, cx.settings.language_of_this_run) = (language, None)
            }
            Self::Tab(tab) => cx.show_page(tab),
            Self::Dialog(dialog) => {
                let was_open = cx.dialogs.open == Some(dialog);
                pack.close_dialog(cx);
                cx.dialogs.open = (!was_open).then_some(dialog);
                if cx.dialogs.open == Some(Dialog::Similar) {
                    pack.gallery =
                        pack.document.level().map(|level| Gallery::start(cx.jobs, level, 0));
                }
            }
        }
    }
}
