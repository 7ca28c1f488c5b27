//! Carries out actions and commands, by handing each to the part that it is about. There is a
//! file for each group of commands, which also has the actions about the same thing.

mod cursor;
mod edit;
mod file;
mod pack;
mod play;
mod puyo;
mod screenshot;
mod search;
mod timeline;
mod tool;
mod view;

use super::Editor;
use super::action::{Action, DialogAction, LevelAction, PackAction, PointerAction};
use super::command::Command;
use super::context::Context;
use super::io::Target;
use super::level_state::LevelState;
use super::notice::{Notice, Refusal};
use super::workspace::Workspace;

/// What a group of commands does.
pub(super) trait CommandHandler {
    /// Why it would do nothing now.
    fn check(&self, editor: &Editor) -> Result<(), Refusal>;

    fn is_checked(&self, _: &Editor) -> Option<bool> {
        None
    }

    /// Whether it goes on with a stroke or ends it in its own way. Any other is an undo step.
    fn is_part_of_gesture(&self, _: &Editor) -> bool {
        false
    }

    /// It is only called while the command is enabled.
    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>);
}

pub(super) fn handler(command: &Command) -> &dyn CommandHandler {
    match command {
        Command::File(command) => command,
        Command::Edit(command) => command,
        Command::Tool(command) => command,
        Command::Cursor(command) => command,
        Command::Pack(command) => command,
        Command::Timeline(command) => command,
        Command::Search(command) => command,
        Command::Play(command) => command,
        Command::View(command) => command,
    }
}

pub(super) fn handle_action(editor: &mut Editor, action: Action) {
    // An answer must meet the state that the question was about.
    if editor.dialogs.is_waiting() && !passes_a_prompt(&action) {
        return;
    }
    let is_undo_step = match &action {
        Action::Command(command) if let Some(refusal) = editor.refusal(*command) => {
            return editor.outbox.notify(Notice::Refused(refusal));
        }
        Action::Command(command) => !handler(command).is_part_of_gesture(editor),
        Action::Pointer(_) | Action::Form(_) => false,
        _ => !passes_a_prompt(&action),
    };
    let (workspace, cx) = &mut editor.split();
    if is_undo_step {
        workspace.tabs.active_mut().end_gesture();
    }
    if let Action::Command(
        Command::Tool(_) | Command::Timeline(_) | Command::Search(_) | Command::Play(_),
    ) = action
    {
        // What these do shows only on the boards.
        cx.view.shows_pack = false;
    }
    match action {
        Action::Command(command) => handler(&command).run(workspace, cx),
        Action::Pointer(action) => tool::handle_pointer(action, workspace.tabs.active_mut(), cx),
        Action::Form(action) => edit::handle_form(action, workspace.tabs.active_mut(), cx),
        Action::Level(action) => timeline::handle_action(action, workspace.tabs.active_mut(), cx),
        Action::Puyo(action) => puyo::handle_action(action, workspace.tabs.active_mut(), cx),
        Action::Pack(action) => pack::handle_action(action, workspace.tabs.active_mut(), cx),
        Action::Playtest(action) => workspace.handle_playtest(action, cx),
        Action::File(action) => file::handle_action(action, workspace, cx),
        Action::Dialog(action) => handle_dialog(action, workspace, cx),
        Action::Screenshot(action) => screenshot::handle_action(action, workspace, cx),
        Action::Stop(handle) => handle.stop(),
    }
    if is_undo_step {
        workspace.tabs.active_mut().end_gesture();
    }
}

/// Answers, and what the window reports by itself.
fn passes_a_prompt(action: &Action) -> bool {
    matches!(
        action,
        Action::Dialog(
            DialogAction::Answer(_)
                | DialogAction::SetLegend(..)
                | DialogAction::Picked(_)
                | DialogAction::Typed(_)
        ) | Action::Pointer(PointerAction::Release)
            | Action::Level(LevelAction::ExplainDifficulty)
            | Action::Pack(
                PackAction::LevelsInView(_)
                    | PackAction::Filtering(_)
                    | PackAction::TwoBoards(_)
                    | PackAction::ReviewExport(_)
                    | PackAction::PreviewPicture(_)
            )
    )
}

fn handle_dialog(action: DialogAction, workspace: &mut Workspace, cx: &mut Context<'_>) {
    let target = match action {
        DialogAction::Close => return workspace.tabs.active_mut().close_dialog(cx),
        DialogAction::Answer(answer) => {
            if let Some(question) = cx.dialogs.take_answered(answer) {
                workspace.handle_answer(question, answer, cx);
            }
            return;
        }
        DialogAction::SetLegend(setting) => {
            return cx.dialogs.set_legend(setting);
        }
        DialogAction::Picked(path) => path.map(|path| Target { path, may_replace: true }),
        DialogAction::Typed(path) => Some(Target { path, may_replace: false }),
    };
    if let (Some(pick), Some(target)) = (cx.dialogs.file_pick.take(), target) {
        workspace.handle_pick(pick.purpose, target, cx);
    }
}

fn shown(editor: &Editor) -> Result<&LevelState, Refusal> {
    editor.shown().ok_or(Refusal::NoLevel)
}

/// The shown level, unless it is being played.
fn editable(editor: &Editor) -> Result<&LevelState, Refusal> {
    Some(shown(editor)?).filter(|shown| shown.play.is_none()).ok_or(Refusal::Playing)
}

/// Exports are made of the document, which does not hold a line of free play until it is kept.
fn exportable(editor: &Editor) -> Result<(), Refusal> {
    shown(editor).and(require(editor.pack().free_play().is_none(), Refusal::LineNotKept))
}

fn require(is_so: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if is_so { Ok(()) } else { Err(otherwise) }
}

fn toggle(switch: &mut bool) {
    *switch = !*switch;
}
