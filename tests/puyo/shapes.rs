//! Generated chains, and new links, look like those that players build.

use crate::support::{data, level};
use rensa::advise::{Density, GenerateRequest, Keep, Limits, generate, new_link};
use rensa::board::Board;
use rensa::level::Level;
use rensa::puyo::{Potential, without_trigger};
use rensa::rules::{Count, Game, Goal};
use rensa::solve::chain_length;

fn made(game: Game, change: impl FnOnce(&mut GenerateRequest)) -> Vec<Level> {
    let mut request = GenerateRequest { count: 12, ..GenerateRequest::new(Level::blank(game)) };
    change(&mut request);
    let made = generate(&request, &Limits::default(), |_| ()).expect("a sound request");
    assert!(made.whole);
    made.items
}

fn chains(links: usize) -> Vec<Level> {
    made(Game::Puyo, |request| request.chain = Some(links))
}

/// The mean height of the tallest column, and the mean number of columns in use.
fn height_and_spread<'a>(boards: impl IntoIterator<Item = &'a Board>) -> (f64, f64) {
    let (mut count, mut height, mut spread) = (0.0, 0, 0);
    for board in boards {
        let tops = (0..board.size().width()).map(|x| board.column_top(x));
        height += tops.clone().max().unwrap_or(0);
        spread += tops.filter(|&top| top > 0).count();
        count += 1.0;
    }
    (height as f64 / count, spread as f64 / count)
}

#[test]
fn a_pair_can_reach_the_trigger_of_a_generated_chain() {
    let template = level(Game::Puyo, "RG..B.");
    let around_kept_cells = made(Game::Puyo, |request| {
        request.keep = Keep::Cells(template.board.filled().map(|(pos, _)| pos).collect());
        (request.template, request.chain, request.count) = (template.clone(), Some(4), 4);
    });
    for level in [2, 8, 14].into_iter().flat_map(chains).chain(around_kept_cells) {
        let rules = level.rules();
        let waiting = without_trigger(&level.board, &rules).expect("a trigger on top");
        assert!(
            Potential::of(&waiting.clone().into(), &rules, &[]).links()
                >= chain_length(&level.board, &rules)
        );
    }
}

#[test]
fn generated_chains_are_low_and_wide() {
    let (height, spread) = height_and_spread(chains(7).iter().map(|level| &level.board));
    assert!(height < 7.5 && spread > 5.5, "{height} {spread}");
}

#[test]
#[ignore = "needs the shared data"]
fn shared_puzzles_are_no_lower_or_wider_than_generated_ones() {
    let board = |record: serde_json::Value| {
        let rows: Vec<String> = serde_json::from_value(record["rows"].clone()).ok()?;
        Board::from_rows(&rows).ok()
    };
    let is_medium = |board: &Board| (21..=36).contains(&board.filled().count());
    let published = data::records("puyo/nazo.jsonl").into_iter().filter_map(board);
    let published = height_and_spread(&published.filter(is_medium).collect::<Vec<_>>());
    let puzzles = made(Game::Tsu, |request| (request.chain, request.count) = (Some(8), 40));
    let generated =
        height_and_spread(puzzles.iter().map(|it| &it.board).filter(|it| is_medium(it)));
    assert!(
        generated.0 <= published.0 && generated.1 >= published.1,
        "{generated:?} {published:?}"
    );
}

#[test]
fn extending_a_small_puzzle_adds_a_pair() {
    let mut template = crate::tsu("..GB.. G.GBB.", "BG");
    template.board = template.board.resized(Level::blank(Game::Tsu).board.size());
    template.goal = Some(Goal::Chain(Count::AtLeast(2)));
    let longer = made(Game::Tsu, |request| {
        (request.template, request.keep, request.count) = (template, Keep::Extend, 1);
    });
    assert_eq!((longer[0].queue.len(), longer[0].solution.len()), (2, 2));
}

#[test]
fn a_denser_level_has_more_pieces() {
    // A Match3 board is always full.
    for &game in Game::PRESETS.iter().filter(|game| ![Game::Match3, Game::Casual].contains(game)) {
        let pieces = [Density::Sparse, Density::Usual, Density::Dense].map(|density| {
            let levels = made(game, |request| request.density = density);
            let pieces = levels.iter().flat_map(|level| level.board.filled());
            pieces.filter(|(_, piece)| piece.colour().is_some()).count()
        });
        assert!(pieces.is_sorted() && pieces[0] < pieces[2], "{game}: {pieces:?}");
    }
}

#[test]
fn a_link_goes_in_front_of_the_best_chain_even_if_that_takes_two_puyos() {
    let mut board = level(Game::Tsu, "B..R.R YY.BRR BRGYBB BBRGYB RRGGYY");
    board.board = board.board.resized(Level::blank(Game::Tsu).board.size());
    assert_eq!(new_link(&board).unwrap().label, "Add a link in front: 8 links");
}

#[test]
fn a_link_in_front_keeps_the_trigger_within_reach() {
    let add_link = |level: &mut Level| {
        let edits = new_link(level).expect("room for a link").edits;
        for edit in edits {
            level.board.set(edit.pos, edit.painted());
        }
    };
    for mut fired in chains(4) {
        let rules = fired.rules();
        let mut waiting = fired.clone();
        waiting.board = without_trigger(&fired.board, &rules).unwrap();
        for links in 5..8 {
            add_link(&mut fired);
            assert_eq!(chain_length(&fired.board, &rules), links);
            assert!(without_trigger(&fired.board, &rules).is_some());

            add_link(&mut waiting);
            let chains = Potential::of(&waiting.playfield(), &rules, &[]).chains;
            assert!(chains.iter().any(|chain| chain.trigger.len() == 1 && chain.links >= links));
        }
    }
}
