//! The list of levels, and the jobs about a whole pack.

use super::{CommandHandler, require, shown};
use crate::editor::{
    BatchEdit, Change, Context, Destination, Document, Editor, Gallery, InspectorTab, LevelRow,
    OpenPack, PackAction, PackCommand, PickPurpose, Refusal, Scope, WindowRequest, Workspace,
};
use crate::formats::Format;
use crate::level::Level;
use crate::play::Playtest;

impl CommandHandler for PackCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        if !matches!(self, Self::AddAlike | Self::Add(_)) {
            shown(editor)?;
        }
        let document = editor.document();
        match *self {
            Self::AddAlike
            | Self::Add(_)
            | Self::Duplicate
            | Self::Rename
            | Self::Delete
            | Self::CopyLevel
            | Self::SelectAll
            | Self::FillIds
            | Self::OpenAttempts => Ok(()),
            Self::StoreSolutions => require(editor.pack().jobs.solutions.is_none(), Refusal::Busy),
            Self::Playtest { .. } => require(
                document.levels().iter().any(|it| Playtest::is_playable(&it.level)),
                Refusal::NothingToTest,
            ),
            Self::Browse { forwards } => {
                require(document.neighbour(forwards).is_some(), Refusal::EndOfPack { forwards })
            }
            Self::Reorder { forwards } => {
                require(document.can_nudge(forwards), Refusal::EndOfPack { forwards })
            }
        }
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let pack = workspace.tabs.active_mut();
        let document = &mut pack.document;
        let current = document.current();
        match *self {
            Self::AddAlike => add_blank(document.next_level(), document, cx),
            Self::Add(game) => add_blank(Level::blank(game), document, cx),
            Self::Duplicate => cx.outbox.report(document.duplicate_selected()),
            Self::Rename => {
                cx.show_page(InspectorTab::Level);
                cx.outbox.request(WindowRequest::FocusTitle);
            }
            Self::Delete => pack.delete_selected(cx),
            Self::CopyLevel => {
                workspace.export((Format::Ron, Scope::Selection, Destination::Clipboard), cx);
            }
            Self::Browse { forwards } => {
                document.select(document.neighbour(forwards).unwrap_or(current), &[]);
            }
            Self::Reorder { forwards } => pack.reorder(|it| it.nudge_selected(forwards)),
            Self::SelectAll => {
                document.select(current, &Vec::from_iter(0..document.levels().len()))
            }
            Self::StoreSolutions => pack.jobs.store_solutions(cx.jobs, document),
            Self::FillIds => document.edit_selected(&BatchEdit::FillIds),
            Self::Playtest { from_here } => {
                workspace.start_playtest(if from_here { current } else { 0 }, cx);
            }
            Self::OpenAttempts => {
                cx.pick_file(PickPurpose::OpenAttempts(pack.id()), pack.path(), "")
            }
        }
    }
}

fn add_blank(level: Level, document: &mut Document, cx: &mut Context<'_>) {
    cx.outbox.report(document.add_levels(Change::AddLevel, vec![level]));
}

pub(super) fn handle_action(action: PackAction, pack: &mut OpenPack, cx: &mut Context<'_>) {
    let document = &mut pack.document;
    match action {
        PackAction::ShowLevel(index) => document.select(index, &[]),
        PackAction::SelectLevels { shown, others } => document.select(shown, &others),
        PackAction::EditSelected(edit) => document.edit_selected(&edit),
        PackAction::ChooseSheet => {
            cx.pick_file(PickPurpose::SpriteSheet(pack.id()), pack.path(), "")
        }
        PackAction::TwoBoards(has_two) => cx.view.has_two_boards = has_two,
        PackAction::Filtering(is_on) => pack.is_filtering = is_on,
        PackAction::MoveLevel(from, to) => pack.reorder(|it| it.move_level(from, to)),
        PackAction::AddLevels(levels) => cx.outbox.report(document.append_levels(levels)),
        PackAction::TryVariation(index) => pack.gallery.iter_mut().for_each(|it| it.choose(index)),
        PackAction::TakeVariation(variation) => document.edit(Change::TakeVariation, |level| {
            *level = Level { id: level.id.clone(), title: level.title.clone(), ..*variation };
        }),
        PackAction::OtherVariations => {
            if let Some((gallery, level)) = pack.gallery.as_mut().zip(document.level()) {
                *gallery = Gallery::start(cx.jobs, level, gallery.seed + 1);
            }
        }
        PackAction::LevelsInView(indices) => pack.list_solver.in_view = indices,
        PackAction::GoToStep(steps) => document.go_to_step(steps),
        PackAction::Generate(request) => pack.jobs.generate(cx.jobs, *request),
        PackAction::SearchLonger => pack.survey.search_longer(cx.jobs, document),
        PackAction::SortByDifficulty => {
            let rating = |row: LevelRow| row.difficulty.or(row.win_rate.map(|won| 100.0 - won));
            let ratings = document.levels().iter().map(|version| rating(LevelRow::of(version)));
            document.sort_by_difficulty(&ratings.collect::<Vec<_>>());
        }
        PackAction::PreviewPicture(order) => pack.request_preview(cx.jobs, order),
        PackAction::ReviewExport(scope) => pack.request_export_review(cx.jobs, scope),
        PackAction::Zoom(factor) => pack.zoom_by(factor),
    }
}
