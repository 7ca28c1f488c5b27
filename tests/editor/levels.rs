//! Many levels at once: selecting them, changing them in one step, and the table.

use crate::Desk;
use crate::support::{deep_level, level};
use rensa::board::{Colour, Piece, Refill};
use rensa::editor::{
    Action, BatchEdit, Category, Column, Destination, DialogAction, EditCommand, FileAction,
    FormAction, Listing, PackAction, PackCommand, Scope, TableQuery, ViewCommand,
};
use rensa::formats::{self, Format};
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Goal, Matching, Move, MoveLimit};

/// Levels titled `a` to `e`. The third cannot be won, and the last has two solutions.
fn five() -> Pack {
    let rows = ["RR.R.", "RR..R", "B.PGP/BGPGB", "GG.G."].map(|rows| level(Game::Mayan, rows));
    let mut levels: Vec<Level> = rows.into_iter().chain([level(Game::Vexed, "R.R")]).collect();
    for (level, title) in levels.iter_mut().zip('a'..) {
        (level.title, level.id) = (title.into(), title.into());
    }
    Pack::new(levels)
}

fn select(shown: usize, others: &[usize]) -> PackAction {
    PackAction::SelectLevels { shown, others: others.to_vec() }
}

/// The titles in order, with the selected ones in capitals.
fn titles(desk: &Desk) -> String {
    let document = desk.editor.document();
    let title = |(index, level): (usize, Level)| {
        if document.is_selected(index) { level.title.to_uppercase() } else { level.title }
    };
    document.pack().levels.into_iter().enumerate().map(title).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_change_to_the_selection_is_one_undo_step() {
    let tag = PackAction::EditSelected(BatchEdit::AddTag("x".into()));
    let cases: [(Action, _); 8] = [
        (PackCommand::Delete.into(), "a C e"),
        (PackCommand::Duplicate.into(), "a b c d B COPY D COPY e"),
        (PackCommand::Reorder { forwards: false }.into(), "B a D c e"),
        (PackCommand::Reorder { forwards: true }.into(), "a c B e D"),
        (PackAction::MoveLevel(1, 4).into(), "a c e B D"),
        (PackAction::MoveLevel(3, 0).into(), "B D a c e"),
        (PackAction::MoveLevel(4, 0).into(), "E a b c d"),
        (tag.into(), "a B c D e"),
    ];
    for (action, expected) in cases {
        let mut desk = Desk::new(five());
        assert_eq!(titles(desk.apply(select(1, &[3])).apply(action)), expected);
        assert_eq!(desk.editor.document().undo_steps().len(), 1);
        assert_eq!(desk.apply(EditCommand::Undo).editor.document().pack(), five());
    }
}

#[test]
fn a_selection_does_not_come_back_unasked_and_copies_lose_their_ids() {
    let mut desk = Desk::new(five());
    desk.apply(select(1, &[2, 3])).apply(PackAction::AddLevels(vec![five().levels.remove(0)]));
    assert_eq!(desk.level().id, "");
    assert_eq!(titles(desk.apply(PackCommand::Delete)), "a b c d E");
    assert_eq!(desk.apply(PackCommand::Duplicate).level().id, "");
    assert_eq!(desk.apply(PackCommand::FillIds).level().id, "level-1");
}

#[test]
fn solutions_are_stored_in_one_step_and_limits_follow_them() {
    let mut pack = five();
    let own = vec![Move::Right(0, 0), Move::Left(3, 0)];
    (pack.levels[0].solution, pack.levels[1].solution) = (own.clone(), vec![Move::Left(0, 0)]);
    let mut desk = Desk::new(pack);
    desk.apply(PackCommand::SelectAll).apply(PackCommand::StoreSolutions).rest();
    assert!(desk.notices().contains("Stored 3 solutions; found none for 1 level"));
    assert_eq!(desk.editor.document().undo_steps().len(), 1);
    desk.apply(PackAction::EditSelected(BatchEdit::LimitToSolution(MoveLimit::AtMost(9))));
    let levels = desk.editor.document().pack().levels;
    let limits: Vec<_> = levels.iter().map(|level| level.moves.most()).collect();
    assert_eq!(limits, [Some(2), Some(2), None, Some(1), Some(1)]);
    assert_eq!(levels[0].solution, own);
}

fn listing(desk: &Desk, text: &str) -> Listing {
    Listing::new(desk.editor.pack(), &TableQuery { text: text.into(), ..TableQuery::default() })
}

#[test]
fn a_filter_solves_levels_out_of_view_and_counts_those_that_stay_undecided() {
    let mut pack = five();
    pack.levels.push(deep_level());
    let mut desk = Desk::new(pack);
    let before = listing(desk.rest(), "no solution");
    assert_eq!((&*before.order, before.undecided_left_out), (&[][..], 5));
    let is_listed = |editor: &rensa::editor::Editor| {
        Listing::new(editor.pack(), &TableQuery::default()).count(Category::Undecided) == 1
    };
    desk.apply(PackAction::Filtering(true)).wait_until(is_listed);
    let after = listing(&desk, "No Solution");
    assert_eq!((&*after.order, after.undecided_left_out), (&[2][..], 1));
    assert_eq!(listing(&desk, "undecided").order, [5]);
    assert_eq!(listing(&desk, "several").order, [4]);
}

#[test]
fn the_table_sorts_either_way_with_empty_cells_last() {
    let mut desk = Desk::new(five());
    desk.apply(ViewCommand::Pack).rest();
    let by_moves = |is_descending| {
        let query = TableQuery { sort: Column::Moves, is_descending, ..TableQuery::default() };
        Listing::new(desk.editor.pack(), &query).order
    };
    assert_eq!([by_moves(false), by_moves(true)], [[0, 3, 4, 1, 2], [1, 0, 3, 4, 2]]);
    assert_eq!(listing(&desk, "").rows[2].difficulty, None);
}

#[test]
fn the_selection_goes_out_as_maps_and_opens_again() {
    let mut pack = five();
    pack.skin.pieces.entry(Piece::Wall).or_default().name = "Rock".into();
    let mut desk = Desk::new(pack);
    let maps = desk.folder.path().join("maps");
    let export = |desk: &mut Desk| {
        desk.apply(FileAction::Export(Format::Tiled, Scope::Selection, Destination::File));
        desk.apply(DialogAction::Picked(Some(maps.clone()))).question()
    };
    assert_eq!(export(desk.apply(select(1, &[4]))), "");
    assert_eq!(export(&mut desk), "");
    desk.apply(FileAction::Open(maps.clone()));
    assert_eq!(titles(&desk), "B e");
    assert_eq!(desk.editor.document().metadata().skin.name(Piece::Wall), "Rock");
    assert_eq!(formats::read_file(&maps).unwrap().pack.levels[1], five().levels[4]);
}

#[test]
fn a_rule_that_the_pack_states_changes_for_all_its_levels_in_one_step() {
    let mut pack = five();
    pack.game = Some(Game::Mayan);
    let mut rules = Game::Mayan.rules();
    rules.matching = Matching::Lines(4);
    let (mut desk, custom) = (Desk::new(pack.clone()), Game::Custom(rules));
    let changed = desk.apply(FormAction::SetGame(custom)).editor.document().pack();
    let games: Vec<Game> = changed.levels.iter().map(|level| level.game).collect();
    assert_eq!(
        (changed.game, games),
        (Some(custom), vec![custom, custom, custom, custom, Game::Vexed])
    );
    assert_eq!(desk.apply(EditCommand::Undo).editor.document().pack(), pack);

    desk.apply(select(4, &[])).apply(FormAction::SetGame(custom));
    assert_eq!(desk.editor.document().pack().levels[..4], pack.levels[..4]);
}

#[test]
fn a_new_level_follows_the_one_before_it() {
    let mut first = level(Game::Match3, "RGB GBR");
    first.goal = Some(Goal::Clear);
    first.refill = Refill::new(vec![vec![Colour::Red.into()]]);
    let mut desk = Desk::new(Pack::new(vec![first.clone()]));
    let new = desk.apply(PackCommand::AddAlike).level();
    assert!(new.board.is_empty() && new.board.size() == first.board.size());
    assert_eq!((new.game, new.goal, &new.refill), (first.game, first.goal, &first.refill));
}

#[test]
fn batches_replace_a_blank_level_and_go_to_the_end_under_titles_that_differ() {
    let batch = || PackAction::AddLevels(five().levels[..2].to_vec());
    let mut desk = Desk::new(Pack::new(vec![Level::blank(Game::Mayan)]));
    assert_eq!(titles(desk.apply(batch())), "A b");
    assert_eq!(titles(desk.apply(batch())), "a b A (2) b (2)");
}

#[test]
fn the_selected_levels_are_renamed_by_a_pattern() {
    let mut desk = Desk::new(five());
    desk.apply(select(1, &[3])).apply(PackAction::EditSelected(BatchEdit::Rename("w##-*".into())));
    assert_eq!(titles(&desk), "a W01-B c W02-D e");
}
