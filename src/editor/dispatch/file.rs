//! Files, tabs, exports and pasting.

use super::{CommandHandler, exportable, require};
use crate::editor::{
    Context, Destination, Editor, FileAction, FileCommand, ImageSubject, InspectorTab, PickPurpose,
    PictureOrder, PlaytestAction, Refusal, Scope, Theme, Workspace,
};
use crate::examples::EXAMPLES;
use crate::level::Level;
use crate::picture::Palette;
use crate::picture::export::{Kind, Options};
use crate::rules::Game;

impl CommandHandler for FileCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        let has_tabs = editor.workspace.tabs.packs().len() > 1;
        let is_start_screen = editor.pack().is_start_screen();
        match self {
            Self::NewAlike
            | Self::New(_)
            | Self::Open
            | Self::OpenFolder
            | Self::OpenExample(_)
            | Self::Quit => Ok(()),
            Self::Save | Self::SaveAs if is_start_screen => Err(Refusal::NoLevel),
            Self::Save => Ok(()),
            Self::SaveAs => require(!editor.pack().is_saving(), Refusal::Busy),
            Self::CopyAs(_) | Self::CopyPicture | Self::ExportPage => exportable(editor),
            Self::SwitchTab { .. } => require(has_tabs, Refusal::OneTab),
            Self::CloseTab => require(has_tabs || !is_start_screen, Refusal::NoLevel),
        }
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let pack = workspace.tabs.active();
        match *self {
            Self::NewAlike => new_level(pack.document.usual_game(), workspace, cx),
            Self::New(game) => new_level(game, workspace, cx),
            Self::Open => cx.pick_file(PickPurpose::Open, pack.path(), ""),
            Self::OpenFolder => cx.pick_file(PickPurpose::OpenFolder, pack.path(), ""),
            Self::OpenExample(index) => {
                if let Some(example) = EXAMPLES.get(index) {
                    workspace.open_example(example, cx);
                }
            }
            Self::Save => workspace.save(pack.id(), cx),
            Self::SaveAs => pack.save_as(cx),
            Self::CopyAs(format) => {
                workspace.export((format, Scope::Level, Destination::Clipboard), cx);
            }
            Self::CopyPicture => {
                let mut order = in_window_theme(cx);
                // The window draws numbers and moves on the start board only.
                if let Some(shown) = pack.shown().filter(|shown| shown.frame_in_view() == 0) {
                    order.options.numbers = cx.settings.link_numbers;
                    order.options.arrows = shown.shows_moves(cx.settings);
                }
                workspace.export_picture(order, Destination::Clipboard, cx);
            }
            Self::ExportPage => workspace.export_page(in_window_theme(cx), cx),
            Self::SwitchTab { forwards } => {
                workspace.show_tab(workspace.tabs.neighbour(forwards), cx);
            }
            Self::CloseTab => workspace.begin_closing(Some(pack.id())),
            Self::Quit if workspace.is_only_for_playing() => {
                workspace.handle_playtest(PlaytestAction::Leave, cx);
            }
            Self::Quit => workspace.begin_closing(None),
        }
    }
}

pub(super) fn handle_action(action: FileAction, workspace: &mut Workspace, cx: &mut Context<'_>) {
    match action {
        FileAction::Open(path) => workspace.open(path, cx),
        FileAction::Paste(text) => workspace.paste(&text, cx),
        FileAction::Export(format, scope, destination) => {
            workspace.export((format, scope, destination), cx);
        }
        FileAction::OmitAnswers(omits) => workspace.tabs.active_mut().sharing.omits_answers = omits,
        FileAction::AllowOutsideSheet(is_allowed) => {
            workspace.tabs.active_mut().look.allow_outside_sheet(is_allowed)
        }
        FileAction::ExportPicture(order, destination) => {
            workspace.export_picture(order, destination, cx);
        }
        FileAction::ExportPage(order) => workspace.export_page(order, cx),
        FileAction::ShowTab(pack) => workspace.show_tab(pack, cx),
        FileAction::CloseTab(pack) => workspace.begin_closing(Some(pack)),
    }
}

fn in_window_theme(cx: &Context<'_>) -> PictureOrder {
    let palette = if cx.settings.theme == Theme::Light { Palette::LIGHT } else { Palette::DARK };
    let palette = palette.with_plain_pieces(cx.settings.plain_pieces);
    let options = Options { scale: 1.5, palette, ..Options::default() };
    PictureOrder { subject: ImageSubject::Frame, kind: Kind::Png, options }
}

fn new_level(game: Game, workspace: &mut Workspace, cx: &mut Context<'_>) {
    workspace.open_untitled(Level::blank(game).into(), cx);
    (cx.view.tab, cx.view.shows_pack) = (InspectorTab::Findings, false);
}
