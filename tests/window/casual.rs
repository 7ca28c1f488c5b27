//! Levels of chance, which bots rate.

use crate::window::Window;
use rensa::board::{Layer, Piece, Pos};
use rensa::editor::LineId;
use rensa::i18n::Worded;
use rensa::level::Level;
use rensa::rules::{Game, MoveLimit};
use rensa::{formats, tr};

fn window() -> Window {
    let text = r#"Level(rules: Casual, size: (4, 4), moves: AtMost(2), goal: ClearLayer(Tile),
        board: ["????", "????", "????", "????"], tiles: [".2..", "...."])"#;
    Window::new(formats::read(text.as_bytes()).expect("a level").pack)
}

#[test]
fn the_bots_answer_and_a_click_on_their_curve_sets_the_limit() {
    let mut window = window();
    let rate = window.shown().analysis.result.simulations[0].win_rate();
    assert!(rate.wins > 0 && window.shows(tr!("capitalised", text = rate.message())));
    window.click(tr!("line-typical-win")).rest();
    assert_eq!(window.shown().timeline.shown, LineId::Typical { is_won: true });
    assert!(window.shown().timeline.analysis().unwrap().trace.is_solved());
    assert!(!window.shown().has_new_solution(), "it is a game on another seed");
    window.click(tr!("simulation-curve"));
    assert!(matches!(window.level().moves, MoveLimit::AtMost(5..=7)));
}

#[test]
fn blocks_and_holes_are_painted_only_in_games_that_have_them() {
    let (mut window, block) = (window(), |hits| Piece::Blocker { hits, falls: false });
    window.click(tr!("command-paint", piece = block(1))).click(tr!("command-hits", hits = 1));
    window.stroke("Start", &[(0, 0)]).click(tr!("command-paint", piece = Layer::Hole));
    let level = window.stroke("Start", &[(3, 3)]).level();
    assert_eq!(
        [Pos::new(0, 0), Pos::new(3, 3)].map(|it| level.board.get(it)),
        [Some(block(2)), None]
    );
    assert!(
        !Window::new(Level::blank(Game::Match3)).shows(tr!("command-paint", piece = Layer::Hole))
    );
}

#[test]
fn every_example_is_rated_and_its_game_explained() {
    let pack = formats::read(include_bytes!("../../levels/casual.ron")).unwrap().pack;
    for level in pack.levels {
        let window = Window::new(level);
        let (shown, title) = (window.shown(), &window.level().title);
        assert!(window.editor().dialogs.prompt().is_none(), "{title}: {:?}", window.labels());
        assert!(shown.timeline.analysis().unwrap().trace.longest_chain() > 0, "{title}");
        assert!(shown.analysis.result.simulations[0].win_rate().wins > 0, "{title}");
    }
}

#[test]
fn a_pack_is_reordered_by_win_rate_and_enter_in_its_form_opens_no_level() {
    let with_limit = |moves| {
        let mut level = window().level().clone();
        level.moves = MoveLimit::AtMost(moves);
        level
    };
    let mut window = Window::new(rensa::level::Pack::new(vec![with_limit(1), with_limit(9)]));
    window.harness.state_mut().editor.apply(rensa::editor::ViewCommand::Pack);
    window.rest().click(tr!("overview-reorder"));
    assert_eq!(window.editor().document().levels()[0].level.moves, MoveLimit::AtMost(9));
    window.click(tr!("packform-title")).type_text("Garden").keys(&[eframe::egui::Key::Enter]);
    assert!(window.editor().view.shows_pack && !window.shows(tr!("column-solutions")));
}
