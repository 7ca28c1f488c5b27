//! Painting, reshaping, the clipboard and the history.

use crate::Desk;
use crate::support::{board, level};
use rensa::board::{Colour, Pos, Side, Size};
use rensa::editor::{Action, Command, Grip, Request, Surface, Tool};
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Move, MoveLimit};
use rensa::trace::Trace;

fn desk(rows: &str) -> Desk {
    Desk::new(Level::new(Game::Puyo, board(rows)))
}

#[test]
fn each_tool_does_what_its_ghost_foretells() {
    let start = ".... G... GB.. GB.#";
    for (tool, cell, expected) in [
        (Tool::Brush, (2, 0), "G... GB.. GBR#"),
        (Tool::Eraser, (0, 1), "G... .B.. GB.#"),
        (Tool::Fill, (0, 0), "R... RB.. RB.#"),
        (Tool::Insert, (0, 1), "G... G... RB.. GB.#"),
        (Tool::Remove, (1, 0), "G... G... GB.#"),
    ] {
        let mut desk = desk(start);
        let ghost = desk.apply(Command::Use(tool)).editor.ghost(Pos::new(cell.0, cell.1));
        assert_eq!(desk.stroke(&[cell]).rows(), expected, "{tool:?}");
        assert_eq!(ghost.as_ref(), Some(&desk.level().board));
    }
}

#[test]
fn a_stroke_has_no_gaps_and_is_one_step() {
    let mut desk = desk("..... ..... .....");
    assert_eq!(desk.stroke(&[(0, 0), (4, 0), (4, 2)]).rows(), "....R ....R RRRRR");
    desk.stroke_on(Surface::Start, Grip::Erasing, &[(1, 0), (3, 0)]);
    assert_eq!(desk.editor.document.done().collect::<Vec<_>>(), ["Brush", "Erase"]);
    assert_eq!(desk.apply(Command::Undo).rows(), "....R ....R RRRRR");
    assert!(!desk.apply(Command::Undo).editor.document.is_edited());
}

#[test]
fn the_brush_stops_at_the_edge_and_goes_on_where_it_comes_back() {
    let mut desk = desk("... ... ...");
    desk.apply(Action::Press(Surface::Start, Pos::new(1, 0), Grip::Tool));
    for y in 0..3 {
        desk.apply(Action::DragBeyond(Pos::new(2, y)));
    }
    assert_eq!(desk.apply(Action::Drag(Pos::new(1, 2))).rows(), ".RR ... .RR");
}

#[test]
fn shapes_follow_the_pointer_and_escape_drops_them() {
    let mut desk = desk("... ... ...");
    assert_eq!(
        desk.apply(Command::Use(Tool::Line)).stroke(&[(0, 0), (2, 0), (2, 2)]).rows(),
        "..R .R. R.."
    );
    desk.apply(Command::Use(Tool::Rectangle)).apply(Action::Press(
        Surface::Start,
        Pos::new(0, 0),
        Grip::Tool,
    ));
    assert_eq!(desk.apply(Action::Drag(Pos::new(2, 1))).rows(), "..R RRR RRR");
    assert_eq!(desk.apply(Command::Escape).rows(), "..R .R. R..");
    assert_eq!((desk.editor.document.done().len(), desk.editor.document.undone().len()), (1, 0));
}

#[test]
fn a_full_column_takes_no_insert() {
    assert_eq!(desk("G B").apply(Command::Use(Tool::Insert)).stroke(&[(0, 0)]).rows(), "G B");
}

#[test]
fn pieces_drop_as_they_are_painted_if_asked() {
    assert_eq!(
        desk(".. .. G.").apply(Command::DropAsYouPaint).stroke(&[(0, 2), (1, 2)]).rows(),
        "R. GR"
    );
}

#[test]
fn a_selection_floats_over_what_it_passes() {
    let mut desk = desk("..... RGB..");
    desk.apply(Command::Use(Tool::Select)).stroke(&[(0, 0), (1, 0)]);
    assert_eq!(desk.apply(Command::Shift(Side::Right)).rows(), ".RG..");
    assert_eq!(desk.stroke(&[(1, 0), (4, 0)]).rows(), "..BRG");
    assert_eq!(desk.apply(Command::Mirror).rows(), "..BGR");
    assert_eq!(desk.apply(Command::Cut).rows(), "..B..");
    assert_eq!(desk.editor.take_requests(), [Request::CopyText("GR\n".to_owned())]);
}

#[test]
fn pasted_rows_become_pieces_and_the_board_grows_for_them() {
    let mut desk = desk(".. .B");
    assert_eq!(desk.apply(Action::Paste("r.g\r\ny..\r\n".to_owned())).rows(), "R.G YB.");
    assert_eq!(desk.apply(Command::Undo).level().board, board(".. .B"));
    desk.apply(Action::Paste("no board here!".to_owned()));
    assert!(desk.notices().starts_with("Nothing was pasted"));
}

#[test]
fn everything_can_be_painted_by_keyboard() {
    let mut desk = desk("... ... ...");
    for command in [
        Command::Arrow(Side::Up),
        Command::Press,
        Command::Arrow(Side::Up),
        Command::Take(Colour::Blue.into()),
        Command::Drag(Side::Right),
        Command::Drag(Side::Right),
        Command::Arrow(Side::Left),
        Command::Erase,
    ] {
        desk.apply(command);
    }
    assert_eq!(desk.rows(), "B.B R..");
    assert_eq!(desk.editor.document.done().len(), 3);
}

#[test]
fn boards_and_columns_shift_without_losing_a_piece() {
    let mut desk = desk("R.. GB.");
    assert_eq!(desk.apply(Command::Shift(Side::Left)).rows(), "..R B.G");
    assert_eq!(
        desk.apply(Action::Point(Pos::new(2, 0))).apply(Command::ShiftColumn(Side::Up)).rows(),
        "..G B.R"
    );
    assert_eq!(desk.apply(Command::SwapColour(Colour::Blue)).rows(), "..G R.B");
}

#[test]
fn the_stored_solution_survives_mirroring_and_resizing() {
    let mut solved = level(Game::Mayan, "RR.R.");
    solved.solution = vec![Move::Left(3, 0)];
    let mut desk = Desk::new(solved);
    for command in [Command::Mirror, Command::Grow(Side::Left), Command::Shrink(Side::Up)] {
        let level = desk.apply(command).level();
        assert!(Trace::record(level, &level.solution).unwrap().is_solved(), "{command:?}");
    }
    assert_eq!(desk.rows(), "..R.RR");
}

#[test]
fn dragging_a_size_down_and_up_again_cuts_nothing_off() {
    let mut desk = desk("RGB");
    for width in [2, 1, 4] {
        desk.apply(Action::Resize(Size::clamped(width, 1)));
    }
    assert_eq!((desk.rows().as_str(), desk.editor.document.done().len()), ("RGB.", 1));
}

#[test]
fn changing_the_game_keeps_the_board_and_names_what_goes() {
    let mut nazo = level(Game::Tsu, "RR....");
    nazo.queue = vec!["RR".parse().unwrap()];
    nazo.moves = MoveLimit::AtMost(1);
    let mut desk = Desk::new(nazo.clone());
    assert_eq!(desk.apply(Action::SetGame(Game::Puyo)).level().board, nazo.board);
    assert!(desk.notices().contains("the queue or the move limit"));
    assert_eq!(*desk.apply(Command::Undo).level(), nazo);
}

#[test]
fn undo_shows_the_level_that_it_changes() {
    let mut desk =
        Desk::new(Pack::new(["R", "G", "B"].map(|rows| level(Game::Puyo, rows)).to_vec()));
    desk.apply(Action::ShowLevel(1))
        .stroke(&[(0, 1)])
        .apply(Action::MoveLevel(1, 2))
        .apply(Action::ShowLevel(0));
    desk.apply(Command::Delete).apply(Command::Duplicate);
    let tops = |desk: &Desk| {
        desk.editor
            .document
            .pack()
            .levels
            .iter()
            .map(|level| level.board.trimmed_rows().concat())
            .collect::<Vec<_>>()
    };
    assert_eq!(tops(&desk), ["B", "B", "RG"]);
    assert_eq!(desk.apply(Action::Rewind(1)).rows(), "R G");
    assert_eq!(desk.apply(Action::ShowLevel(0)).apply(Command::Undo).rows(), "G");
    assert_eq!(tops(&desk), ["R", "G", "B"]);
}

#[test]
fn levels_are_copied_between_files() {
    let mut source = Desk::new(level(Game::Vexed, "R.R"));
    let requests = source.apply(Command::CopyLevel).editor.take_requests();
    let Some(Request::CopyText(text)) = requests.into_iter().next() else {
        panic!("nothing was copied")
    };
    let mut target = desk("G");
    assert_eq!(target.apply(Action::Paste(text)).level(), source.level());
    assert_eq!(target.editor.document.entries().len(), 2);
}

#[test]
fn a_form_ends_a_stroke_made_with_keys() {
    let mut desk = desk("...");
    desk.apply(Command::Drag(Side::Right)).apply(Action::Resize(Size::clamped(4, 1)));
    assert_eq!(desk.apply(Command::Escape).apply(Command::Drag(Side::Right)).rows(), "RRR.");
}

#[test]
fn delete_erases_only_what_is_marked() {
    assert_eq!(desk("RG").apply(Action::Point(Pos::new(1, 0))).apply(Command::Erase).rows(), "RG");
}
