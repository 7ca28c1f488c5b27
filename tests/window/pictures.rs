//! From a screenshot to an annotated picture.

use crate::skins::{Screen, Skin};
use crate::support::{board, level};
use crate::window::Window;
use eframe::egui::{ColorImage, Event, Key, Modifiers, vec2};
use rensa::board::{Colour, Pos, Size};
use rensa::editor::ScreenshotImport;
use rensa::level::{Level, Mark, Moment, Pack};
use rensa::picture::bitmap::Pixels;
use rensa::rules::{Game, Move};
use rensa::tr;
use std::sync::Arc;

fn paste(window: &mut Window, picture: &Pixels) {
    let image = ColorImage::from_rgba_unmultiplied([picture.width, picture.height], &picture.rgba);
    window.event(Event::PasteImage(Arc::new(image))).rest();
}

fn import(window: &Window) -> &ScreenshotImport {
    window.editor().dialogs.screenshot.as_ref().expect("the dialog is open")
}

#[test]
fn a_pasted_picture_is_corrected_and_becomes_a_level() {
    let board = board("RGB... GBRY.. RGBYRY").resized(Size::clamped(6, 12));
    let mut screen = Screen::new(Skin::Jelly, 400, 400, &mut fastrand::Rng::with_seed(1));
    let field = screen.field(&board, [100.0, 30.0], [28.0, 28.0]);
    screen.piece(field.cell(Pos::new(5, 8)), Colour::Green.into());
    let mut window = Window::new(Level::blank(Game::Tsu));
    paste(&mut window, &screen.pixels);
    window.sees("1 cell is in doubt").click("Read 5, 8: empty, doubtful").sees(tr!("shot-sure"));
    window
        .click(tr!("shot-set", piece = Colour::Purple))
        .click(tr!("shot-alike"))
        .click("Read 0, 0: red");
    window.click(tr!("shot-make")).rest();
    assert_eq!(window.level().board.trimmed_rows(), ["PGB...", "GBPY..", "PGBYPY"]);
    assert_eq!(window.editor().document().levels().len(), 2);
}

#[test]
fn where_no_board_is_found_the_grid_can_be_dragged() {
    let mut window = Window::new(Level::blank(Game::Mayan));
    paste(&mut window, &Pixels { width: 300, height: 300, rgba: vec![90; 4 * 300 * 300] });
    let before = import(&window).fields[0].0.rect;
    let middle = window.sees(tr!("shot-not-found")).find(tr!("shot-grid")).rect().center();
    window.drag(middle, middle + vec2(900.0, 0.0)).rest();
    let (grid, reading) = &import(&window).fields[0];
    assert_eq!((grid.rect.left + grid.rect.width).round(), 300.0);
    assert_eq!((grid.rect.top, reading.field), (before.top, *grid));
    window.keys(&[Key::Escape]).rest();
    assert!(window.editor().dialogs.screenshot.is_none());
}

#[test]
fn marks_and_captions_go_on_their_own_frame_and_are_undone() {
    let mut window = Window::new(level(Game::Puyo, "G..... RRRR.."));
    let marks = |window: &Window, at| window.level().annotation(&at).map(|it| it.marks.clone());
    window
        .keys(&[Key::A])
        .stroke("Start", &[(4, 2), (3, 1)])
        .click(tr!("name-label"))
        .stroke("Start", &[(0, 0)]);
    let arrow = Mark::Arrow(Pos::new(4, 2), Pos::new(3, 1));
    let label = Mark::Label(Pos::new(0, 0), "A".to_owned());
    assert_eq!(marks(&window, Moment::default()), Some(vec![arrow.clone(), label]));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(marks(&window, Moment::default()), Some(vec![arrow]));

    window.keys(&[Key::End]).rest().click(tr!("name-ring")).stroke("Frame", &[(0, 0)]);
    window.click(tr!("board-caption-frame")).type_text("Left over");
    let end = window.level().annotation(&Moment::new(Vec::new(), 2)).expect("an annotation");
    assert_eq!((&*end.caption, &end.marks[..]), ("Left over", &[Mark::Ring(Pos::new(0, 0))][..]));
    assert_eq!(window.level().board, level(Game::Puyo, "G..... RRRR..").board);
}

#[test]
fn a_named_variation_is_still_there_after_another_level() {
    let mut window =
        Window::new(Pack::new(vec![level(Game::Mayan, "RR.R."), level(Game::Mayan, "G....")]));
    window.keys(&[Key::P]).rest().stroke("Frame", &[(3, 0), (4, 0)]).rest();
    window
        .click(tr!("command-keep-as-a-variation"))
        .keys(&[Key::P])
        .rest()
        .click(tr!("inspector-comment"))
        .type_text("Wrong way");
    window
        .command(tr!("tester-next"))
        .command(tr!("tester-previous"))
        .rest()
        .click("Variation 1: 1 move")
        .rest();
    assert_eq!(window.shown().timeline.line(), [Move::Right(3, 0)]);
    assert_eq!(window.level().variations[0].comment, "Wrong way");
    assert!(window.click(tr!("command-remove-the-variation")).level().variations.is_empty());
}

#[test]
fn the_export_dialog_previews_what_its_choices_give() {
    let mut window = Window::new(level(Game::Mayan, "RR.R."));
    window.press(Modifiers::COMMAND, Key::E).rest().sees("Preview, 276 × ");
    let height = |window: &Window| window.editor().pack().preview().map(|it| it.full_size[1]);
    let whole = height(&window).expect("a preview");
    assert_eq!(height(window.click(tr!("export-trim")).rest()), Some(whole - 5 * 48));
}

#[test]
fn a_line_that_may_be_a_row_is_shown_with_a_box_that_makes_it_one() {
    let mut window = Window::new(level(Game::SameGame, "......"));
    window.event(Event::Paste("2 2\n1 2\n2 1".to_owned())).rest();
    window.click(tr!("legend-is-row", number = 1)).click("Continue").rest();
    assert_eq!(window.rows(), "GG.... RG.... GR....");
}

#[test]
fn a_copied_file_opens_when_it_is_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my level.ron");
    std::fs::write(&path, r#"Level(rules: Mayan, board: ["RR.R."])"#).unwrap();
    let address = format!("copy\nfile://{}", path.display().to_string().replace(' ', "%20"));
    for text in
        [path.display().to_string(), address].into_iter().take(if cfg!(unix) { 2 } else { 1 })
    {
        let mut window = Window::new(level(Game::Puyo, "......"));
        window.event(Event::Paste(text)).rest();
        assert_eq!(window.rows(), "RR.R.");
    }
}
