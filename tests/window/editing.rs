//! Painting, forms, the level list and files.

use crate::support::level;
use crate::window::{Window, in_puyo};
use eframe::egui::{
    DroppedFile, Event, Key, Modifiers, PointerButton, ViewportCommand, ViewportEvent, ViewportId,
    vec2,
};
use rensa::board::Colour;
use rensa::editor::{Change, Editor, PackAction, Setup, Tool};
use rensa::formats::{self, Format};
use rensa::level::{Level, Pack};
use rensa::rules::{Count, Game, Goal, Matching, Move, MoveLimit, Step};
use rensa::tr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn titled(titles: impl IntoIterator<Item = impl ToString>) -> Pack {
    let one = |title: String| {
        let mut level = level(Game::Puyo, "R.....");
        level.title = title;
        level
    };
    Pack::new(titles.into_iter().map(|title| one(title.to_string())).collect())
}

fn titles(window: &Window) -> Vec<String> {
    window.editor().document().pack().levels.into_iter().map(|level| level.title).collect()
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_the_right_button_erases() {
    let mut window = Window::new(Level::blank(Game::Puyo));
    window
        .keys(&[Key::Num2])
        .stroke("Start", &[(0, 0), (5, 0)])
        .rest()
        .sees(tr!("ui-links", count = 1))
        .sees(tr!("window-edited", name = "work.ron"));
    assert_eq!(window.rows(), "GGGGGG");
    let path = [window.cell("Start", 1, 0), window.cell("Start", 3, 0)];
    assert_eq!(window.flick(PointerButton::Secondary, Modifiers::NONE, &path).rows(), "G...GG");
    assert_eq!(window.press(Modifiers::COMMAND, Key::Z).rows(), "GGGGGG");
    assert!(
        !window.press(Modifiers::COMMAND, Key::Z).shows(tr!("window-edited", name = "work.ron"))
    );
    assert_eq!(window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z).rows(), "GGGGGG");
}

#[test]
fn letters_and_digits_stay_quiet_in_a_text_field() {
    let mut window = Window::new(titled(["Old"]));
    window
        .keys(&[Key::F2, Key::E, Key::Num3, Key::M])
        .type_text("E3")
        .type_text("M")
        .keys(&[Key::Enter]);
    assert_eq!((window.level().title.as_str(), window.rows().as_str()), ("E3M", "R....."));
    assert_eq!(window.editor().document().undo_steps().collect::<Vec<_>>(), [Change::Title]);
    assert_eq!(window.editor().tools.tool, Tool::Brush);
    assert_eq!(window.keys(&[Key::E]).editor().tools.tool, Tool::Eraser);
}

#[test]
fn a_number_being_typed_belongs_to_its_own_level_and_is_saved() {
    let mut window = Window::new(titled(["Ash", "Birch"]));
    let widths =
        |pack: Pack| pack.levels.iter().map(|level| level.board.size().width()).collect::<Vec<_>>();
    window
        .level_page()
        .click(tr!("form-width"))
        .type_text("1")
        .type_text("0")
        .press(Modifiers::COMMAND, Key::S)
        .rest();
    assert_eq!(
        widths(formats::read_file(&window.folder.path().join("work.ron")).unwrap().pack),
        [10, 6]
    );
    window.press(Modifiers::COMMAND, Key::A).type_text("4").click("Birch:");
    assert_eq!(
        (widths(window.editor().document().pack()), titles(&window)[1].as_str()),
        (vec![4, 6], "Birch")
    );
}

#[test]
fn a_stroke_takes_the_keyboard_from_a_text_field() {
    let mut window = Window::new(titled(["Old"]));
    let (from, to) = (window.cell("Start", 0, 5), window.cell("Start", 2, 5));
    window
        .keys(&[Key::F2])
        .type_text("New")
        .drag(from, to)
        .drop_at(to)
        .press(Modifiers::COMMAND, Key::Z);
    assert_eq!((window.level().title.as_str(), window.rows().as_str()), ("New", "R....."));
}

#[test]
fn the_forms_set_moves_size_idle_swaps_and_rules() {
    let mut window = Window::new(level(Game::Mayan, "RR.R."));
    window
        .level_page()
        .click(tr!("form-limit"))
        .click(tr!("goal-form.exactly"))
        .click(tr!("form-move-count"))
        .type_text("2")
        .keys(&[Key::Enter]);
    window
        .click(tr!("form-width"))
        .type_text("7")
        .keys(&[Key::Enter])
        .click(tr!("form-idle"))
        .rest()
        .sees(tr!("capitalised", text = tr!("standing-shortcut", moves = 1)));
    let Level { moves, idle_swaps, .. } = *window.level();
    assert_eq!(
        (moves, idle_swaps, window.rows().as_str()),
        (MoveLimit::Exactly(2), false, "RR.R...")
    );
    window
        .click(tr!("shot-game"))
        .click(tr!("game-custom"))
        .click(tr!("rules-match.name"))
        .click(tr!("rules-groups"));
    assert_eq!(window.level().rules().matching, Matching::Groups(3));
}

#[test]
fn a_nazo_puzzle_is_made_from_the_goal_form_and_the_queue() {
    let mut window = Window::new(level(Game::Tsu, "RRRGGG"));
    window
        .level_page()
        .click(tr!("queue-steps"))
        .rest()
        .click(tr!("queue-add-pair"))
        .click(in_puyo(rensa::msg!("queue-child", number = 1)))
        .click(tr!("colour-green"));
    window
        .click(tr!("goal-form.name"))
        .click(tr!("goal-entry-colours-at-once"))
        .click(tr!("goal-form.comparison"))
        .click(tr!("goal-form.exactly"));
    window
        .click(tr!("goal-form.number"))
        .type_text("2")
        .keys(&[Key::Enter])
        .rest()
        .sees("Goal: pop exactly 2 colours at once.")
        .sees_solved_in(1);
    assert_eq!(window.level().goal, Some(Goal::ColoursAtOnce(Count::Exactly(2))));
    window.click(tr!("queue-add-garbage")).click(tr!("queue-advance", number = 2));
    assert_eq!(window.level().queue[1], Step::Pair(Colour::Red, Colour::Green));
    window
        .click(tr!("queue-remove", number = 1))
        .unfold(tr!("links-title"))
        .sees(tr!("links-points", points = 240, garbage = 3))
        .sees("80 × bonus 3: colour +3");
}

#[test]
fn levels_are_dragged_into_order_and_filtered() {
    let mut window = Window::new(titled(["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"]));
    let (from, to) = (window.find("Ash:").rect().center(), window.find("Cedar:").rect().center());
    assert_eq!(titles(window.drag(from, to).drop_at(to))[..3], ["Birch", "Cedar", "Ash"]);
    window.click(tr!("list-filter")).type_text("IR").sees("Fir:").sees("Birch:");
    assert!(!window.shows("Cedar:"));
}

#[test]
fn a_long_list_lays_out_only_what_is_in_view() {
    let mut window = Window::new(titled((1..=10_000).map(|number| format!("No. {number}"))));
    assert!(window.sees("10000 LEVELS").shows("No. 3:") && !window.shows("No. 30:"));
    window.harness.state_mut().editor.apply(PackAction::ShowLevel(9_999));
    window.rest().sees("No. 10000: 0 links").sees("No. 9999: 0 links");
}

#[test]
fn the_first_start_offers_each_game_and_the_examples_open_on_a_chain() {
    let mut window = Window::new(titled(["Only"]));
    window.harness.state_mut().editor = Editor::new(Setup::default());
    window
        .rest()
        .sees(tr!("start-question"))
        .sees(tr!("start-paste"))
        .click(tr!("command-new-game", game = Game::Vexed));
    assert_eq!(window.level().game, Game::Vexed);
    window.press(Modifiers::COMMAND, Key::W).click(tr!("name-examples", game = Game::Puyo));
    window.rest().harness.set_size(vec2(1100.0, 700.0));
    window.rest().sees(tr!("frame-after-link", link = 10));
    assert!(
        window.find("Long fuse: 10 links").rect().bottom()
            < window.find(tr!("command-play-or-pause")).rect().top()
    );
}

#[test]
fn an_empty_pack_says_what_to_do() {
    let mut window = Window::new(titled(["Only"]));
    window
        .press(Modifiers::COMMAND, Key::Delete)
        .sees(tr!("start-empty-pack"))
        .click(tr!("command-add-game", game = Game::Vexed));
    assert_eq!(window.level().game, Game::Vexed);
}

#[test]
fn closing_with_edits_is_vetoed_until_they_are_saved() {
    let mut window = Window::new(titled(["Only"]));
    window.keys(&[Key::M]);
    window
        .harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    window.harness.step();
    assert!(
        window.harness.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose)
    );
    window.rest().sees(tr!("prompt-save", name = "work.ron")).keys(&[Key::Enter]).rest();
    assert_eq!(
        formats::read_file(&window.folder.path().join("work.ron")).unwrap().pack,
        window.editor().document().pack()
    );
    assert_eq!(window.rows(), ".....R");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::new(titled(["Only"]));
    let path = window.folder.path().join("contest.in");
    std::fs::write(&path, "1\n1 0\n1 0\n0\n1 0\n0\n").unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    assert_eq!(window.rest().sees_solved_in(1).rows(), "RR.R.");
}

#[test]
fn a_pasted_link_opens_and_is_shared_as_an_animation() {
    let mut nazo = level(Game::Tsu, "RR....");
    nazo.queue = vec![Step::Pair(Colour::Red, Colour::Red)];
    let link = formats::write(&nazo.into(), Format::Ips).unwrap().text;
    let mut window = Window::new(titled(["Only"]));
    window.event(Event::Paste(format!("try this one! {link}"))).rest();
    window.click(tr!("caption-show-solution")).rest().sees_solved_in(1);
    window
        .press(Modifiers::COMMAND, Key::E)
        .rest()
        .click("Formats that cannot hold it")
        .rest()
        .sees("For Vexed levels only")
        .click(tr!("export-save-picture"));
    let path = window.folder.path().join("shared");
    window
        .press(Modifiers::COMMAND, Key::A)
        .type_text(path.to_str().unwrap())
        .keys(&[Key::Enter])
        .rest()
        .sees(tr!("notice-exported", name = "shared.gif"));
    assert!(std::fs::read(path.with_extension("gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn exporting_a_changed_pack_points_out_its_stale_solution_and_mends_it() {
    let mut vexed = level(Game::Vexed, "R.R.");
    vexed.solution = vec![Move::Right(0, 0)];
    let mut window = Window::new(Pack::new(vec![vexed.clone(), vexed]));
    window.keys(&[Key::E]).stroke("Start", &[(2, 0)]).keys(&[Key::Num1]).stroke("Start", &[(3, 0)]);
    window.rest().press(Modifiers::COMMAND, Key::E).rest().sees("solution of level 1 does not win");
    assert!(!window.click(tr!("export-store")).rest().shows(tr!("refusal-no-new-solution")));
    assert_eq!(window.level().solution.len(), 2);
    let path = window.folder.path().join("changed.vxl");
    window.click(format!("Save… {}", Format::VexedVxl)).rest().click(tr!("name-continue")).rest();
    window.press(Modifiers::COMMAND, Key::A).type_text(path.to_str().unwrap()).keys(&[Key::Enter]);
    window.rest().sees(tr!("notice-exported", name = "changed.vxl"));
    let levels = formats::read(&std::fs::read(path).unwrap()).unwrap().pack.levels;
    assert_eq!(levels.iter().map(|level| level.solution.len()).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn the_palette_the_history_and_the_shortcut_list_work() {
    let mut window = Window::new(titled(["Only"]));
    assert_eq!(window.command("shift right").command("add left col").rows(), "..R....");
    window
        .press(Modifiers::COMMAND, Key::H)
        .sees("Step 2: Add left column")
        .click(tr!("lane-step", number = 0))
        .keys(&[Key::Escape]);
    assert!(!window.editor().document().is_edited());
    window.keys(&[Key::F1]).sees("Ctrl+Shift+S");
}

#[test]
fn zooming_enlarges_the_cells_and_a_narrow_window_has_one_board() {
    let mut window = Window::opening(level(Game::Puyo, "RRRR........"), vec2(800.0, 600.0));
    assert!(window.rest().shows("Start 0, 0: red") && !window.shows("Frame 0, 0"));
    let width = |window: &Window| window.find("Start 0, 0:").rect().width();
    let fitted = width(&window);
    assert!(width(window.keys(&[Key::Plus, Key::Plus])) > 1.4 * fitted);
    assert!(window.keys(&[Key::End]).shows("Frame 0, 0: empty") && !window.shows("Start 0, 0"));
}

#[test]
fn tabs_appear_with_a_second_pack_and_are_switched_and_closed() {
    let mut window = Window::new(titled(["Only"]));
    assert!(!window.shows(tr!("window-tab", name = "work.ron")));
    window
        .press(Modifiers::COMMAND, Key::N)
        .stroke("Start", &[(2, 0)])
        .sees(tr!("window-tab", name = tr!("window-edited", name = tr!("name-untitled"))));
    assert_eq!(window.click(tr!("window-tab", name = "work.ron")).rows(), "R.....");
    window
        .click(tr!("window-close-tab", name = tr!("name-untitled")))
        .sees(tr!("prompt-save", name = tr!("name-untitled")))
        .click(tr!("name-discard"));
    assert!(!window.shows(tr!("window-tab", name = "work.ron")) && titles(&window) == ["Only"]);
}

#[test]
fn the_number_row_picks_colours_on_azerty() {
    let mut window = Window::new(titled(["Only"]));
    let keys = [(Key::Quote, Key::Num4, Colour::Yellow), (Key::Minus, Key::Num6, Colour::ALL[5])];
    for (key, physical, colour) in keys {
        let (physical_key, modifiers) = (Some(physical), Modifiers::NONE);
        window.event(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
        assert_eq!(window.editor().tools.piece, colour.into());
    }
}

#[test]
fn a_pasted_board_with_two_readings_is_previewed_and_its_legend_can_be_changed() {
    let mut window = Window::new(level(Game::Puyo, "......"));
    let paste = || Event::Paste("RG....\nOOOO..".to_owned());
    window
        .event(paste())
        .rest()
        .sees(tr!("prompt-legend"))
        .sees(tr!("legend-guess"))
        .click(tr!("ui-cancel"));
    assert_eq!(window.rows(), "......");
    window
        .event(paste())
        .rest()
        .click(tr!("legend-meaning", symbol = "O"))
        .click(tr!("colour-blue"))
        .click(tr!("name-continue"))
        .rest();
    assert_eq!(window.rows(), "RG.... BBBB..");
}
