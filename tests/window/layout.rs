//! The window holds still, gives the board its room, and shows few controls.

use crate::support::{LONG_FUSE, deep_level, level};
use crate::window::Window;
use eframe::egui::{Key, Modifiers, PointerButton, Vec2, vec2};
use rensa::board::{Board, Colour, Pos, Refill, Size};
use rensa::i18n::Worded;
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Goal};
use rensa::tr;

/// Screens of 1440 × 900 and 1024 × 640, with the harness's own margin.
const USUAL: Vec2 = vec2(1456.0, 916.0);
const SMALL: Vec2 = vec2(1040.0, 656.0);

fn example(text: &str, index: usize) -> Level {
    rensa::formats::read(text.as_bytes()).expect("a pack").pack.levels.swap_remove(index)
}

fn nazo() -> Level {
    example(include_str!("../../levels/tsu.ron"), 11)
}

fn refilled() -> Level {
    let colour = |x: usize, y: usize| Colour::ALL[(x + 2 * y) % 5].into();
    let board = Board::from_fn(Size::clamped(9, 9), |pos| Some(colour(pos.x, pos.y)));
    let mut level = Level::new(Game::Match3, board);
    level.refill = Refill::new((0..9).map(|x| (9..41).map(|y| colour(x, y)).collect()).collect());
    level
}

#[test]
fn ordinary_screens_have_few_controls() {
    let open = |level: Level| {
        let mut window = Window::opening(Pack::from(level), USUAL);
        window.rest();
        window
    };
    let mut searching = Window::opening(deep_level(), USUAL);
    searching.keys(&[Key::F5]).wait_until(|it| it.shown().shows_lane()).harness.run_steps(3);
    let counts = [
        open(level(Game::Puyo, LONG_FUSE)).controls().len(),
        open(nazo()).controls().len(),
        open(nazo()).keys(&[Key::P]).rest().controls().len(),
        searching.controls().len(),
        open(example(include_str!("../../levels/match3.ron"), 9)).controls().len(),
    ];
    assert!(counts.iter().all(|&count| count <= 45), "{counts:?}");
}

fn cell_side(window: &Window, board: &str) -> f32 {
    window.find(format!("{board} 0, 0:")).rect().width()
}

#[test]
fn boards_are_large() {
    for (size, least) in [(USUAL, 44.0), (SMALL, 28.0)] {
        let mut window = Window::opening(Pack::new(vec![nazo(); 2]), size);
        assert!(cell_side(window.rest().keys(&[Key::P]).rest(), "Frame") >= least);
        assert!(window.find(tr!("timeline-name")).rect().bottom() <= size.y);
    }
    let mut window = Window::opening(Pack::new(vec![refilled(); 2]), USUAL);
    assert!(cell_side(window.keys(&[Key::F6]), "Start") >= 48.0);
    assert!(cell_side(window.click(tr!("board-refill-unfold", count = 32)), "Start") < 30.0);
    assert!(cell_side(window.click(tr!("board-refill-fold")), "Start") >= 48.0);
}

#[test]
fn nothing_that_the_program_does_moves_the_board() {
    let full = level(Game::Mayan, "YBRGP/GRPYB/BPGRY/RYOPG/PGRBR/YBPGY");
    for (level, size) in [(full, USUAL), (deep_level(), SMALL)] {
        let mut window = Window::opening(level, size);
        let place = window.find("Start 2, 2:").rect();
        let holds_still = |window: &Window| assert_eq!(window.find("Start 2, 2:").rect(), place);
        for (key, colour) in [(Key::Num3, Colour::Blue), (Key::Num9, Colour::Lime)] {
            window.keys(&[key]).flick(PointerButton::Primary, Modifiers::NONE, &[place.center()]);
            assert_eq!(window.level().board.get(Pos::new(2, 2)), Some(colour.into()));
            window.wait_until(|window| {
                holds_still(window);
                window.shown().shows_lane() || window.shown().analysis.verdict().is_some()
            });
            window.harness.run_steps(3);
            holds_still(&window);
        }
    }
}

#[test]
fn the_second_board_comes_with_something_to_show_and_leaves_the_first_in_place() {
    let mut window = Window::new(Level::blank(Game::Mayan));
    let place = window.find("Start 0, 0:").rect();
    assert!(!window.shows("Frame 0, 0"));
    window.stroke("Start", &[(0, 5)]).rest().sees("Frame 0, 0: red");
    assert_eq!(window.find("Start 0, 0:").rect(), place);
}

#[test]
fn the_whole_queue_is_in_view() {
    let mut level = nazo();
    (level.queue, level.goal) = (vec!["RG".parse().unwrap(); 60], Some(Goal::Free));
    level.solution.clear();
    let mut window = Window::opening(level, SMALL);
    let (floor, last) = (
        window.rest().find("Start 5, 0:").rect(),
        window.find(tr!("board-queue-lower", number = 60)).rect(),
    );
    assert!(last.bottom() <= floor.bottom() && last.right() < floor.right() + 2.2 * floor.width());
}

#[test]
fn the_list_and_the_timeline_fold_away() {
    let mut window = Window::opening(nazo(), USUAL);
    let side = cell_side(window.rest(), "Start");
    assert!(!window.shows(tr!("list-add")));
    assert!(cell_side(window.click(tr!("command-timeline")), "Start") > side);
    window.press(Modifiers::COMMAND, Key::D).sees(tr!("list-add"));
}

#[test]
fn puyos_two_presets_share_their_field_and_their_count() {
    let mut window = Window::new(level(Game::Puyo, LONG_FUSE));
    for game in [Game::Tsu, Game::Puyo] {
        window.level_page().click(tr!("shot-game")).click(game.worded()).keys(&[Key::ArrowUp]);
        assert_eq!(
            (Some(window.level().board.size()), window.rows().as_str()),
            (game.usual_size(), LONG_FUSE)
        );
        window.sees(tr!("heading-cursor", column = 1, row = 1)).keys(&[Key::Escape]);
    }
}
