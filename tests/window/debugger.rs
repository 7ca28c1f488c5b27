//! The chain debugger.

use crate::support::{LONG_FUSE, level};
use crate::window::{Window, in_puyo};
use eframe::egui::{Color32, Key, Modifiers, PointerButton, Shape, vec2};
use rensa::advise::LevelVerdict;
use rensa::board::Colour;
use rensa::picture::{Palette, Rgb};
use rensa::rules::{Game, MoveLimit};
use rensa::tr;

fn long_fuse() -> Window {
    Window::new(level(Game::Puyo, LONG_FUSE))
}

/// How many large pieces are painted in their full colour.
fn lit(window: &Window, colour: Colour) -> usize {
    let Rgb([red, green, blue]) = Palette::DARK.piece(colour.into());
    let is_piece = |shape: &Shape| matches!(shape, Shape::Rect(rect) if rect.fill == Color32::from_rgb(red, green, blue) && rect.rect.size().min_elem() > 32.0);
    window.harness.output().shapes.iter().filter(|clipped| is_piece(&clipped.shape)).count()
}

fn time(window: &Window) -> f32 {
    window.shown().timeline.time()
}

#[test]
fn the_walk_through_goes_from_six_links_to_ten() {
    let mut window = long_fuse();
    window
        .sees(tr!("ui-links", count = 6))
        .sees("Link 7 has three yellows and needs four.")
        .sees("The blue at 1, 4 should be yellow.");
    window.sees("Start 3, 2: green, cleared by link 1").sees("Frame 0, 1: blue");
    assert!(!window.shows("Start 0, 3: blue, cleared"));
    window
        .keys(&[Key::Num4])
        .stroke("Start", &[(0, 3)])
        .rest()
        .sees(tr!("ui-links", count = 10))
        .sees(tr!("frame-after-link", link = 10));
}

#[test]
fn the_button_under_why_it_stops_is_one_step() {
    let mut window = long_fuse();
    window
        .click("Paint 1, 4 yellow: 10 links")
        .rest()
        .sees("Start 0, 3: yellow, cleared by link 7");
    assert!(!window.press(Modifiers::COMMAND, Key::Z).editor().document().is_edited());
}

#[test]
fn painting_a_later_frame_changes_the_piece_it_was() {
    long_fuse()
        .keys(&[Key::Num4])
        .stroke("Frame", &[(0, 1)])
        .rest()
        .sees("Start 0, 3: yellow")
        .sees(tr!("ui-links", count = 10));
}

#[test]
fn a_piece_painted_on_an_empty_cell_of_the_last_frame_goes_on_top_of_its_column() {
    let mut window = Window::new(level(Game::Puyo, "G..... R..... RG.... RR.GG."));
    window.sees(tr!("ui-links", count = 1)).keys(&[Key::Num2]).stroke("Frame", &[(2, 0)]).rest();
    window.keys(&[Key::Num3]).stroke("Frame", &[(0, 0)]).rest();
    assert_eq!(
        window.sees(tr!("ui-links", count = 2)).rows(),
        "B..... G..... R..... RG.... RRGGG."
    );
}

#[test]
fn a_chain_that_empties_the_board_grows_by_a_click() {
    let mut window = Window::new(level(Game::Puyo, "RRRR.."));
    for links in 2..=4 {
        window.rest().click(format!("Add a link in front: {links} links"));
    }
    assert_eq!(window.rest().shown().timeline.analysis().unwrap().trace.longest_chain(), 4);
}

#[test]
fn the_frame_follows_each_stroke_and_keeps_its_place() {
    let mut window = long_fuse();
    window
        .unfold(tr!("links-title"))
        .click(tr!("links-link", number = 3, pieces = ""))
        .sees_frame(6)
        .sees("Frame 0, 3: blue");
    window
        .keys(&[Key::Num4])
        .stroke("Start", &[(0, 3)])
        .rest()
        .sees_frame(6)
        .sees("Frame 0, 3: yellow");
}

#[test]
fn a_followed_piece_has_a_story_and_can_stop_playback() {
    let mut window = long_fuse();
    let piece = window.cell("Start", 2, 5);
    window
        .flick(PointerButton::Primary, Modifiers::COMMAND, &[piece])
        .sees(in_puyo(rensa::msg!("chain-followed")).to_uppercase())
        .sees("painted at 3, 6");
    window
        .click(tr!("timeline-more"))
        .click(tr!("timeline-break"))
        .click(tr!("name-break-on-followed"))
        .keys(&[Key::Space])
        .rest()
        .sees_frame(8);
    assert!(!window.editor().document().is_edited());
}

#[test]
fn playback_breaks_on_a_colour_or_a_link_and_goes_on() {
    let mut window = long_fuse();
    window
        .click(tr!("timeline-more"))
        .click(tr!("timeline-break"))
        .click(tr!("name-break-on-colour", colour = Colour::Red))
        .keys(&[Key::Space])
        .rest()
        .sees_frame(4);
    window.keys(&[Key::Space]).rest().sees_frame(12);
    window
        .click(tr!("timeline-more"))
        .click(tr!("timeline-break"))
        .click(tr!("name-break-on-link", number = 5))
        .keys(&[Key::Home, Key::Space])
        .rest()
        .sees_frame(10);
}

#[test]
fn pointing_at_a_link_marks_it_and_the_links_that_it_needs_on_both_boards() {
    let mut window = long_fuse();
    window.unfold(tr!("links-title")).keys(&[Key::Home, Key::Period]).hover(tr!(
        "links-link",
        number = 3,
        pieces = ""
    ));
    let colours = [Colour::Yellow, Colour::Red, Colour::Blue];
    assert_eq!(colours.map(|colour| lit(&window, colour)), [8, 8, 0]);
}

#[test]
fn keys_and_the_film_strip_scrub_both_ways() {
    let mut window = long_fuse();
    window
        .keys(&[Key::Home, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft])
        .sees_frame(3);
    window
        .press(Modifiers::COMMAND, Key::ArrowRight)
        .press(Modifiers::COMMAND, Key::ArrowRight)
        .sees_frame(6);
    let strip = window.find(tr!("timeline-name")).rect();
    // The start, six links of two frames each but the last, and the end; here the cards are 68 wide.
    let at = |card: f32| strip.left_center() + vec2(73.0 * card, 0.0);
    assert!((time(window.drag(at(6.5), at(1.65))) - 1.8).abs() < 0.01);
    let is_moving = |window: &Window| {
        window
            .shown()
            .frame_stage(&window.editor().settings)
            .sprites
            .iter()
            .any(|sprite| sprite.at[1].fract() != 0.0)
    };
    assert!(is_moving(&window));
    window.harness.state_mut().editor.settings.reduced_motion = true;
    assert!(!is_moving(&window));
    assert_eq!(time(window.drop_at(at(1.65))), 2.0);
    window.flick(PointerButton::Primary, Modifiers::NONE, &[at(5.9)]).sees_frame(10);
}

#[test]
fn run_plays_from_the_start_and_a_loop_starts_again() {
    let mut window = long_fuse();
    window
        .click(tr!("timeline-more"))
        .click(tr!("timeline-speed"))
        .click("4×")
        .keys(&[Key::O, Key::F5]);
    window
        .wait_until(|window| (6.0..12.0).contains(&time(window)))
        .wait_until(|window| time(window) < 3.0);
    window.click(tr!("timeline-more")).click(tr!("command-loop")).rest().sees_frame(13);
}

#[test]
fn a_pinned_run_shows_where_the_edit_makes_a_difference() {
    let mut window = long_fuse();
    window
        .click(tr!("timeline-more"))
        .click(tr!("command-pin-this-run"))
        .keys(&[Key::Num4])
        .stroke("Start", &[(0, 3)])
        .rest();
    window.sees("Link 7: the runs part, in 4 cells.").click(tr!("chain-go-there")).sees_frame(14);
}

#[test]
fn floating_pieces_are_named_with_a_button_that_settles_them() {
    let mut window = Window::new(level(Game::Mayan, "R.... ..... .R.R."));
    assert_eq!(window.click(tr!("chain-settle")).rows(), "RR.R.");
}

#[test]
fn with_no_solution_the_closest_attempt_is_in_the_timeline() {
    let mut stuck = level(Game::Mayan, "G.... RR.R.");
    stuck.moves = MoveLimit::Exactly(1);
    let mut window = Window::new(stuck);
    window
        .sees_verdict(LevelVerdict::Unsolvable)
        .sees("Frame 0, 0: green")
        .sees("Frame 1, 0: empty")
        .sees(tr!("name-closest-attempt").to_uppercase());
}
