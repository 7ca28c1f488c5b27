//! Free play, potential, replays, queues, sharing and notation.

use crate::support::level;
use crate::window::Window;
use eframe::egui::{Event, Key, Modifiers, vec2};
use rensa::board::Side;
use rensa::level::Level;
use rensa::puyo::{QueuePattern, Sequence};
use rensa::rules::{Count, Game, Goal, Move};
use rensa::tr;

const DROP: Key = Key::ArrowDown;
const LEFT: Key = Key::ArrowLeft;
/// One red short of two links.
const WAITING: &str = ".G.... .RG... .RG... .RG...";

fn tsu(rows: &str) -> Level {
    let mut level = level(Game::Tsu, rows);
    level.board = level.board.resized(Level::blank(Game::Tsu).board.size());
    level
}

fn puzzle(rows: &str, queue: &str, links: usize) -> Level {
    let mut level = tsu(rows);
    level.queue = queue.parse::<QueuePattern>().ok().and_then(|it| it.queue()).expect("a queue");
    level.goal = Some(Goal::Chain(Count::AtLeast(links)));
    level
}

fn queue(window: &Window) -> String {
    QueuePattern::of(&window.level().queue).to_string()
}

/// Free play on the first sequence, which opens RR PR PY.
fn playing(rows: &str) -> Window {
    let mut window = Window::new(tsu(rows));
    window.keys(&[Key::P]).rest().click(tr!("free-query")).type_text("1").keys(&[Key::Enter]);
    window.rest().sees(tr!("free-sequence", sequence = 1));
    window
}

#[test]
fn each_pair_enters_upright_in_the_third_column_and_turns_both_ways() {
    let mut window = playing("......");
    for keys in [&[LEFT, Key::X, DROP][..], &[DROP], &[LEFT, LEFT, Key::Z, DROP]] {
        window.keys(keys).rest();
    }
    let line = [Move::Drop(1, Side::Right), Move::Drop(2, Side::Up), Move::Drop(1, Side::Left)];
    assert_eq!(window.shown().timeline.line(), line);
    assert!(!window.editor().document().is_edited());

    window.sees("23 3N 21").keys(&[Key::P]).rest().keys(&[Key::P]).rest();
    assert_eq!(window.shown().timeline.line(), line, "leaving loses nothing");
    window.keys(&[Key::Backspace]).rest().keys(&[Key::K]).rest().sees("Replay of 2 moves");
    assert_eq!(window.level().solution, line[..2]);
    let dealt: Vec<_> = Sequence::numbered(1).unwrap().pairs().take(5).collect();
    assert_eq!(window.level().queue, dealt);
}

#[test]
fn the_best_in_view_can_be_played_and_made_a_puzzle() {
    let mut window = playing(WAITING);
    window
        .keys(&[Key::H])
        .rest()
        .click(tr!("free-play-best"))
        .rest()
        .sees(tr!("free-fired", count = 2));
    window.click(tr!("free-make-puzzle")).rest();
    assert_eq!(window.level().goal, Some(Goal::Chain(Count::AtLeast(2))));
    assert_eq!((queue(&window).as_str(), window.editor().document().current()), ("RR", 1));
}

#[test]
fn a_waiting_chain_shows_what_it_would_fire_and_takes_a_link_in_front() {
    let mut window = Window::new(tsu(WAITING));
    window.sees("Would fire 2 links").sees("2 links with red at 1, 1");
    window.command(tr!("command-players-notation")).rest().sees("2 links with red at 0, 0");
    window.click("Add a link in front").rest().sees("3 links with");
}

#[test]
fn the_move_that_spoils_a_chain_is_named() {
    let mut replay = puzzle(".GY... .RG... .RG... .RGYYY", "PP PB * 5 1 1 5 5 0", 1);
    replay.goal = Some(Goal::Free);
    replay.solution = vec![Move::Drop(5, Side::Up); 2];
    Window::new(replay).sees("Replay of 2 moves").sees(tr!(
        "potential-buries",
        number = 2,
        links = 3
    ));
}

#[test]
fn a_replay_link_opens_on_its_line_and_a_puzzle_link_hides_its_answer() {
    let mut window = Window::new(tsu("......"));
    window.event(Event::Paste("https://www.puyop.com/s/_3uh83scm".into())).rest();
    assert_eq!(window.sees("Replay of 4 moves").shown().timeline.line().len(), 4);
    assert!(!window.editor().dialogs.is_covering());

    let link = "https://ishikawapuyo.net/simu/pn.html?r4AA3r_EGEs__200";
    window.event(Event::Paste(link.into())).rest().sees(tr!("free-try"));
    assert_eq!(window.shown().timeline.line(), []);
    window.click(tr!("caption-show-solution")).rest().sees_solved_in(2);
    assert_eq!(window.shown().timeline.line().len(), 2);
}

#[test]
fn the_queue_is_painted_typed_and_searched() {
    let mut window = Window::new(puzzle(WAITING, "BB", 2));
    window
        .keys(&[Key::Num4])
        .click(tr!("board-queue-upper", number = 1))
        .click(tr!("board-queue-add"));
    assert_eq!(queue(&window), "BY YY");

    window.level_page().click(tr!("queue-text")).press(Modifiers::COMMAND, Key::A);
    window.type_text("bb y").sees(tr!("bad-queue-half-pair", step = 2)).type_text("b").rest();
    assert_eq!(queue(&window), "BB YB");
    window.press(Modifiers::COMMAND, Key::A).type_text("BB").rest();

    window
        .keys(&[Key::Escape])
        .press(Modifiers::COMMAND, Key::Num2)
        .rest()
        .click(tr!("queue-search"))
        .rest()
        .click("Queue BR")
        .rest();
    assert_eq!(queue(window.sees_solved_in(1)), "BR");
}

#[test]
fn the_generator_fits_a_small_window_and_takes_links_for_tsu() {
    let mut window = Window::opening(tsu("......"), vec2(800.0, 600.0));
    window
        .rest()
        .press(Modifiers::COMMAND, Key::G)
        .sees(tr!("generate-links"))
        .sees(tr!("generate-density"));
    window.click(tr!("generate-start")).rest();
    assert!(window.find(tr!("generate-add", count = 10)).rect().bottom() < 600.0);
    window.click(tr!("generate-add", count = 10)).rest();
    assert_eq!(window.level().goal, Some(Goal::Chain(Count::AtLeast(4))));
    assert_eq!(window.level().queue.len(), 3);
}

#[test]
fn a_line_of_free_play_has_to_be_kept_before_it_is_exported() {
    let mut window = Window::new(Level::blank(Game::Tsu));
    window.press(Modifiers::SHIFT, Key::P).rest().keys(&[Key::ArrowDown]).rest();
    window
        .press(Modifiers::COMMAND, Key::E)
        .wait_until(|it| it.shows(tr!("refusal-line-not-kept")));
    assert!(!window.shows(tr!("export-save-picture")));
}

#[test]
fn the_held_pair_is_judged_before_it_lands_and_lines_form_a_tree() {
    let mut window = playing(".GY... .RG... .RG... .RGYYY");
    let fires = |window: &Window| window.shown().held_placement().map(|it| it.fires);
    assert_eq!(fires(window.keys(&[LEFT, LEFT]).rest()), Some(3));

    let mut window = playing("..Y... .PG... .BG... .BGYYY");
    window.keys(&[DROP]).rest().keys(&[DROP]).rest().keys(&[DROP]).rest();
    window.press(Modifiers::COMMAND, Key::ArrowUp).rest().keys(&[LEFT, DROP]).rest();
    let forks: Vec<_> = window.shown().timeline.tree().iter().map(|it| it.depth).collect();
    assert_eq!(forks, [0, 1]);
    window.sees(tr!("free-fork", moves = 2));
}

#[test]
fn trying_a_puzzle_first_marks_no_move() {
    let mut window = Window::new(tsu("......"));
    let link = "https://ishikawapuyo.net/simu/pn.html?r4AA3r_EGEs__200";
    window.event(Event::Paste(link.into())).rest().keys(&[DROP]).rest();
    assert_eq!((window.shown().verdict_after(1), window.shown().held_placement()), (None, None));
    assert!(!window.shows(tr!("solver-lost")) && !window.shows(tr!("solver-fatal")));
}
