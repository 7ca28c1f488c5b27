//! Every tool carries all that a cell has: its piece, its layers, its marks and its column's refill.

use crate::Desk;
use crate::support::mechanics::random_layered_level;
use crate::support::pick;
use fastrand::Rng;
use rensa::board::{Colour, Layer, Piece, Pos, Side, Size};
use rensa::editor::{
    CursorCommand, EditCommand, FileAction, PointerAction, Tool, ToolCommand, WindowRequest,
};
use rensa::formats;
use rensa::level::{Level, Mark, Moment};
use rensa::rules::Game;
use rensa::trace::Trace;

fn own_game() -> Desk {
    Desk::with_text(include_str!("../promises/saved-v2/own-game.ron"))
}

fn cells(desk: &Desk, layer: Layer) -> Vec<(usize, usize)> {
    desk.level().layers.cells(layer).map(|pos| (pos.x, pos.y)).collect()
}

fn refill(desk: &Desk) -> String {
    let list = |list: &Vec<Piece>| list.iter().map(|it| it.letter()).collect::<String>();
    desk.level().refill.columns().iter().map(list).collect::<Vec<_>>().join(" ")
}

fn cut_and_paste(desk: &mut Desk) {
    let requests = desk.apply(EditCommand::Cut).editor.take_requests();
    let text = |it| if let WindowRequest::CopyText(text) = it { Some(text) } else { None };
    let text = requests.into_iter().find_map(text).expect("copied text");
    desk.apply(FileAction::Paste(text));
}

#[test]
fn a_selection_takes_its_ice_along() {
    let mut desk = own_game();
    let before = desk.level().clone();
    desk.apply(ToolCommand::Use(Tool::Select)).stroke(&[(3, 2), (3, 3)]);
    cut_and_paste(&mut desk);
    assert_eq!(*desk.level(), before);
    assert_eq!(cells(desk.stroke(&[(3, 2), (4, 2)]), Layer::Ice), [(1, 1), (4, 2)]);
}

#[test]
fn a_pin_and_a_mark_stay_with_their_piece_and_a_tile_with_its_cell() {
    let mut desk = Desk::with_text(
        r##"Level(version: 2, rules: Mayan, size: (1, 3), board: ["G", "B"], pins: ["#", "."],
            tiles: ["#", "."], annotations: [(marks: [Ring(0, 1)])])"##,
    );
    let ring = |desk: &Desk| desk.level().annotations[0].marks[0].cells()[0].y;
    desk.apply(ToolCommand::Use(Tool::Insert)).stroke(&[(0, 0)]);
    assert_eq!((desk.rows().as_str(), cells(&desk, Layer::Pin)), ("G B R", vec![(0, 2)]));
    assert_eq!((ring(&desk), cells(&desk, Layer::Tile)), (2, vec![(0, 1)]));
    desk.apply(ToolCommand::Use(Tool::Remove)).stroke(&[(0, 0)]).stroke(&[(0, 0)]);
    assert_eq!((desk.rows().as_str(), cells(&desk, Layer::Pin)), ("G", vec![(0, 0)]));
    assert_eq!(ring(&desk), 0);
}

#[test]
fn shifting_and_mirroring_everything_take_the_refill_and_the_solution() {
    let mut desk = own_game();
    assert_eq!(refill(desk.apply(EditCommand::Shift(Side::Right))), "BR RG BR GB RG");
    desk.apply(EditCommand::Undo).apply(EditCommand::SelectAll).apply(EditCommand::Mirror);
    assert_eq!(refill(&desk), "BR RG GB BR RG");
    assert_eq!(cells(&desk, Layer::Ice), [(1, 2), (3, 1)]);
    assert!(Trace::record(desk.level(), &desk.level().solution).unwrap().is_solved());
}

#[test]
fn the_refill_is_painted_and_selected_like_the_board_by_keyboard_too() {
    use CursorCommand::{Arrow, Drag, Press};
    let mut desk = own_game();
    desk.apply(PointerAction::Hover(Pos::new(0, 4))).apply(Arrow(Side::Up)).apply(Arrow(Side::Up));
    desk.apply(ToolCommand::Paint(Colour::Yellow.into())).apply(Press);
    assert_eq!(refill(&desk), "YG BR GB RG BR");
    assert_eq!(refill(desk.apply(Arrow(Side::Right)).apply(EditCommand::Erase)), "YG R GB RG BR");
    desk.apply(ToolCommand::Use(Tool::Select)).apply(Drag(Side::Right)).apply(EditCommand::Mirror);
    assert_eq!(refill(&desk), "YG G RB RG BR");
    cut_and_paste(&mut desk);
    assert_eq!(refill(&desk), "YG G RB RG BR");
    desk.apply(ToolCommand::Use(Tool::Picker)).stroke(&[(4, 5)]);
    assert_eq!(refill(desk.apply(ToolCommand::Use(Tool::Fill)).stroke(&[(2, 5)])), "YG G BB BG BR");
}

/// Each piece with its lock and whether a ring is on it, the tiles, and the refill, wherever they are.
fn contents(level: &Level) -> Vec<String> {
    let marks = level.annotation(&Moment::default()).map_or(&[][..], |it| &it.marks);
    let pieces = level.board.filled().map(|(pos, piece)| {
        format!("{piece} {:?} {}", level.layers.lock(pos), marks.contains(&Mark::Ring(pos)))
    });
    let lists =
        level.refill.columns().iter().filter(|it| !it.is_empty()).map(|it| format!("{it:?}"));
    let tiles = level.layers.cells(Layer::Tile).map(|_| "tile".to_owned());
    let mut all: Vec<_> = pieces.chain(lists).chain(tiles).collect();
    all.sort();
    all
}

#[test]
fn no_tool_that_moves_cells_loses_anything() {
    let (mut rng, mut layered) = (Rng::with_seed(25), 0);
    for _ in 0..60 {
        let size = Size::clamped(rng.usize(2..6), rng.usize(2..6));
        let mut level = random_layered_level(&mut rng, Game::Match3, size, 1);
        let rings: Vec<_> = level.board.filled().filter(|_| rng.u8(..5) == 0).collect();
        level.annotate(&Moment::default(), |it| {
            it.marks.extend(rings.iter().map(|it| Mark::Ring(it.0)))
        });
        layered += usize::from(!level.playfield().is_bare());
        let mut desk = Desk::new(level.clone());
        let cell = |rng: &mut Rng| (rng.usize(..size.width()), rng.usize(..size.height()));
        let side = pick(&mut rng, &Side::ALL);
        for tool in 0..9 {
            match tool {
                0 => drop(desk.apply(EditCommand::Mirror)),
                1 => drop(desk.apply(EditCommand::Shift(side))),
                2 => drop(
                    desk.apply(EditCommand::ShiftColumn(pick(&mut rng, &[Side::Up, Side::Down]))),
                ),
                3 => drop(desk.apply(EditCommand::Settle)),
                4 => drop(desk.apply(EditCommand::Grow(side)).apply(EditCommand::Shrink(side))),
                5 => drop(desk.apply(EditCommand::SelectAll).apply(EditCommand::Mirror)),
                6 => {
                    let (before, at) = (desk.level().clone(), cell(&mut rng));
                    if *desk.apply(ToolCommand::Use(Tool::Insert)).stroke(&[at]).level() != before {
                        desk.apply(ToolCommand::Use(Tool::Remove)).stroke(&[at]);
                    }
                }
                _ => {
                    let (one, other) = (cell(&mut rng), cell(&mut rng));
                    desk.apply(ToolCommand::Use(Tool::Brush));
                    desk.apply(ToolCommand::Use(Tool::Select)).stroke(&[one, other]);
                    let before = desk.level().playfield();
                    if tool == 7 {
                        cut_and_paste(&mut desk);
                    } else {
                        desk.stroke(&[one, cell(&mut rng), one]);
                    }
                    assert_eq!(
                        desk.level().playfield(),
                        before,
                        "{}",
                        formats::to_ron(&level.clone().into())
                    );
                }
            }
            let file = formats::to_ron(&level.clone().into());
            assert_eq!(contents(desk.level()), contents(&level), "tool {tool}, {side:?} on {file}");
        }
    }
    assert!(layered > 20);
}
