//! The debugger works out the chain that was meant.

use crate::mistakes::{Case, Slip};
use crate::oracle;
use crate::support::{data, level};
use fastrand::Rng;
use rensa::advise::{
    Aim, Cause, Effort, Explanation, GenerateRequest, Limits, Mistake, Reason, Symptom, generate,
    hints, repairs,
};
use rensa::board::{Colour, Edit, Layer, Piece, Pos, Side};
use rensa::level::Level;
use rensa::puyo::{Firing, Trigger, without_trigger};
use rensa::rules::{Count, Game, Goal, Move, Step};
use rensa::trace::{Event, Position, Trace};

const TWO_WRONG_REDS: &str = "RBYPG. BYPGR. BYRGRP BYPGRR RGBYPP RRGRYY GGBBYP";
const UNLIT: &str = "RBYPG. BYPGR. BYRGR. BYPGRP RGBYPP RRGBYY GGBBYP";
const STAIRS: &str = "G..... RBYPR. RGBYPR RGBYPR RGBYPR";

fn explained(level: &Level, effort: Effort<'_>) -> (Trace, Explanation) {
    let firing = Firing::best(level);
    let trace = match &firing {
        Some(firing) => firing.trigger().record(level),
        None => Trace::record_playable(level, &level.solution).0,
    };
    let explanation = Explanation::of_run(level, &trace, firing.as_ref(), effort);
    (trace, explanation)
}

fn cause(level: &Level) -> Cause {
    explained(level, Effort::Full(&Limits::default())).1.cause.expect("a cause")
}

fn paint(x: usize, y: usize, colour: Colour) -> Edit {
    Edit::piece(Pos::new(x, y), Some(colour.into()))
}

fn chains(links: usize, count: usize) -> Vec<Level> {
    let template = Level::blank(Game::Puyo);
    let request = GenerateRequest { chain: Some(links), count, ..GenerateRequest::new(template) };
    let levels = generate(&request, &Limits::default(), |_| ()).expect("a sound request").items;
    levels.into_iter().map(|level| Level::new(level.game, level.board)).collect()
}

#[test]
fn two_mistakes_are_corrected_together_and_nothing_leads_away_from_that() {
    let level = level(Game::Tsu, TWO_WRONG_REDS);
    assert!(explained(&level, Effort::Quick).1.is_partial);
    let (_, explanation) = explained(&level, Effort::Full(&Limits::default()));
    let fix = explanation.cause.unwrap().fix.unwrap();
    assert_eq!(fix.edits, [paint(2, 4, Colour::Purple), paint(3, 1, Colour::Blue)]);
    assert_eq!((fix.after.chain, explanation.is_partial), (10, false));
    assert!(explanation.near_misses.iter().all(|miss| fix.edits.contains(&miss.mend.edit)));
}

#[test]
fn an_unlit_chain_is_mended_and_stays_unlit() {
    let level = level(Game::Tsu, UNLIT);
    assert_eq!(explained(&level, Effort::Quick).0.longest_chain(), 9);
    let fix = cause(&level).fix.unwrap();
    assert_eq!((&fix.edits[..], fix.after.chain), (&[paint(2, 4, Colour::Purple)][..], 10));
    assert_eq!(repairs(&level, Aim::LongerChain, &Limits::default(), |_| ()).items[0], fix);
    let mended = oracle::edited(&level, &fix.edits);
    assert_eq!(Position::start(&mended).longest_chain(), 0);
    assert_eq!(explained(&mended, Effort::Quick).1.cause, None);
}

#[test]
fn no_advice_brings_a_sixth_colour_into_tsu() {
    let found = hints(&level(Game::Tsu, TWO_WRONG_REDS), &Limits::default(), |_| ()).items;
    let mut painted = found.iter().flat_map(|it| &it.edits).filter_map(|it| it.painted()?.colour());
    assert!(found.len() > 100 && painted.all(|colour| colour < Colour::Orange));
}

#[test]
fn a_flipped_pair_and_a_piece_in_the_next_column_are_named() {
    let (red, green) = (Piece::from(Colour::Red), Piece::from(Colour::Green));
    let flipped = level(Game::Puyo, "R..... GBYPR. RGBYPR RGBYPR RGBYPR");
    let flipped =
        Explanation::new(&flipped, &Trace::record(&flipped, &[]).unwrap()).cause.unwrap().reason;
    let swapped = Mistake::Swapped([(Pos::new(0, 3), green), (Pos::new(0, 4), red)]);
    assert_eq!((flipped.name(), flipped.mistakes()), ("swapped", &[swapped][..]));

    let astray = cause(&level(Game::Puyo, ".G.... RBYPR. RGBYPR RGBYPR RGBYPR")).reason;
    let moved = Mistake::WrongColumn { piece: green, from: Pos::new(1, 4), to: Pos::new(0, 4) };
    assert_eq!((astray.name(), astray.mistakes()), ("wrong-column", &[moved][..]));
}

#[test]
fn explanations_that_fit_equally_are_rivals() {
    let level = level(Game::Puyo, "B...Y. R...R. R...R. RGGGR. RXXXR.");
    let cause = cause(&level);
    let fix = cause.fix.unwrap();
    assert!(!cause.rivals.is_empty(), "{fix:?}");
    for rival in cause.rivals {
        assert_ne!(rival.edits, fix.edits);
        let end = oracle::edited(&level, &rival.edits);
        assert_eq!(Position::start(&end).longest_chain(), fix.after.chain);
    }
}

#[test]
fn a_stored_line_gets_both_its_board_and_its_pair_back() {
    let mut level = level(Game::Tsu, UNLIT);
    level.goal = Some(Goal::Chain(Count::AtLeast(10)));
    level.queue = vec![Step::Pair(Colour::Yellow, Colour::Yellow)];
    level.solution = vec![Move::Drop(5, Side::Up)];
    let fix = cause(&level).fix.unwrap();
    assert_eq!(fix.change.mistakes().len(), 2, "{fix:?}");
    assert!(Trace::record(&fix.change.applied_to(&level), &level.solution).unwrap().is_solved());
}

#[test]
fn any_group_can_be_asked_about() {
    let level = level(Game::Puyo, "G..... RBY... BGBY.. RGBY.. RGBY..");
    let links = |x, y| Trigger::Group(Pos::new(x, y)).record(&level).longest_chain();
    assert_eq!([links(0, 2), links(1, 0), links(3, 0), links(5, 0)], [1, 3, 1, 0]);
}

#[test]
fn layers_hide_neither_faults_nor_potential_nor_fixes() {
    let mut together = level(Game::Puyo, "RR..GG RR..GG");
    together.layers.insert(Pos::new(0, 0), Layer::Tile);
    assert_eq!(explained(&together, Effort::Quick).1.faults[0].problem.name(), "pop-together");

    let mut pinned = level(Game::Tsu, UNLIT);
    pinned.layers.insert(Pos::new(0, 0), Layer::Pin);
    assert_eq!(cause(&pinned).fix.unwrap().edits, [paint(2, 4, Colour::Purple)]);

    // A pin holds up the green that the second link needs.
    let mut held = level(Game::Puyo, STAIRS);
    held.board.set(Pos::new(0, 0), Some(Piece::Iron));
    held.layers.insert(Pos::new(0, 4), Layer::Pin);
    let free = Level::new(held.game, held.board.clone());
    let first = |level: &Level| Trigger::Group(Pos::new(0, 1)).record(level).longest_chain();
    assert!(first(&held) == 1 && first(&free) > 1);
}

#[test]
fn mistakes_of_every_kind_are_found_and_the_symptom_is_on_screen() {
    let mut rng = Rng::with_seed(26);
    let lit = chains(7, 5);
    let waiting = lit.iter().filter_map(|it| without_trigger(&it.board, &it.rules()));
    let unlit: Vec<Level> = waiting.map(|board| Level::new(Game::Puyo, board)).collect();
    for (sound, slip) in lit.iter().chain(&unlit).flat_map(|it| Slip::ALL.map(|slip| (it, slip))) {
        let case = Case::new(sound, &[slip], &mut rng).unwrap();
        let (trace, explanation) = explained(&case.level, Effort::Quick);
        if let Some(fix) = case.fix(Effort::Quick) {
            assert!(case.is_restored_by(&fix), "{slip:?} {:?}", case.level.board.rows());
        } else {
            assert_eq!(trace.longest_chain(), 7, "{slip:?} {:?}", case.level.board.rows());
        }
        let Some(Cause { reason: Reason::Mistakes { symptom, .. }, frame, .. }) = explanation.cause
        else {
            continue;
        };
        let next = trace.frames().get(frame + 1).map(|frame| &frame.event);
        match (symptom, next) {
            (
                Symptom::EarlyPop { group, .. } | Symptom::Burnt(group),
                Some(Event::Match { link, .. }),
            ) => {
                assert!(link.colours().any(|colour| colour == group.colour));
            }
            (Symptom::ShortGroup { .. } | Symptom::KeptApart(_), None)
            | (Symptom::LeftBehind(_) | Symptom::OtherTrigger(_) | Symptom::TwoPuyos, Some(_)) => {}
            other => panic!("{other:?} in {:?}", case.level.board.rows()),
        }
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_published_chains_get_their_links_back() {
    let records = data::records("puyo/mistakes.jsonl");
    let (mut restored, mut touched) = (0, 0);
    for case in records.iter().map(Case::published) {
        let Some(fix) = case.fix(Effort::Full(&Limits::default())) else { continue };
        restored += usize::from(case.is_restored_by(&fix));
        touched += usize::from(case.is_touched_by(&fix));
    }
    assert!(100 * restored >= 98 * records.len(), "{restored} restored");
    assert!(5 * touched >= 4 * records.len(), "{touched} touched");
}
