//! Painting, reshaping, the clipboard and the history.

use crate::Desk;
use crate::support::{board, level};
use rensa::board::{Colour, Pos, Side, Size};
use rensa::editor::{
    BoardPane, Change, CursorCommand, EditCommand, FileAction, FormAction, PackAction, PackCommand,
    PointerAction, PressMode, Tool, ToolCommand, WindowRequest,
};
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
        desk.apply(ToolCommand::Use(tool));
        let pos = Pos::new(cell.0, cell.1);
        let ghost = desk
            .shown()
            .painting
            .preview(desk.shown().level(), &desk.editor.tools, pos, false)
            .map(|it| it.board);
        assert_eq!(desk.stroke(&[cell]).rows(), expected, "{tool:?}");
        assert_eq!(ghost.as_ref(), Some(&desk.level().board));
    }
}

#[test]
fn a_stroke_has_no_gaps_and_is_one_step() {
    let mut desk = desk("..... ..... .....");
    assert_eq!(desk.stroke(&[(0, 0), (4, 0), (4, 2)]).rows(), "....R ....R RRRRR");
    desk.stroke_on(BoardPane::Start, PressMode::Secondary, &[(1, 0), (3, 0)]);
    assert_eq!(
        desk.editor.document().undo_steps().collect::<Vec<_>>(),
        [Change::Brush, Change::Erase]
    );
    assert_eq!(desk.apply(EditCommand::Undo).rows(), "....R ....R RRRRR");
    assert!(!desk.apply(EditCommand::Undo).editor.document().is_edited());
}

#[test]
fn the_brush_stops_at_the_edge_and_goes_on_where_it_comes_back() {
    let mut desk = desk("... ... ...");
    desk.apply(PointerAction::Press(BoardPane::Start, Pos::new(1, 0), PressMode::Primary));
    for y in 0..3 {
        desk.apply(PointerAction::DragOutside(Pos::new(2, y)));
    }
    assert_eq!(desk.apply(PointerAction::Drag(Pos::new(1, 2))).rows(), ".RR ... .RR");
}

#[test]
fn shapes_follow_the_pointer_and_escape_drops_them() {
    let mut desk = desk("... ... ...");
    assert_eq!(
        desk.apply(ToolCommand::Use(Tool::Line)).stroke(&[(0, 0), (2, 0), (2, 2)]).rows(),
        "..R .R. R.."
    );
    desk.apply(ToolCommand::Use(Tool::Rectangle)).apply(PointerAction::Press(
        BoardPane::Start,
        Pos::new(0, 0),
        PressMode::Primary,
    ));
    assert_eq!(desk.apply(PointerAction::Drag(Pos::new(2, 1))).rows(), "..R RRR RRR");
    assert_eq!(desk.apply(CursorCommand::Escape).rows(), "..R .R. R..");
    assert_eq!(
        (desk.editor.document().undo_steps().len(), desk.editor.document().redo_steps().len()),
        (1, 0)
    );
}

#[test]
fn a_full_column_takes_no_insert() {
    assert_eq!(desk("G B").apply(ToolCommand::Use(Tool::Insert)).stroke(&[(0, 0)]).rows(), "G B");
}

#[test]
fn pieces_drop_as_they_are_painted_if_asked() {
    assert_eq!(
        desk(".. .. G.").apply(EditCommand::DropAsYouPaint).stroke(&[(0, 2), (1, 2)]).rows(),
        "R. GR"
    );
}

#[test]
fn a_selection_floats_over_what_it_passes() {
    let mut desk = desk("..... RGB..");
    desk.apply(ToolCommand::Use(Tool::Select)).stroke(&[(0, 0), (1, 0)]);
    assert_eq!(desk.apply(EditCommand::Shift(Side::Right)).rows(), ".RG..");
    assert_eq!(desk.stroke(&[(1, 0), (4, 0)]).rows(), "..BRG");
    assert_eq!(desk.apply(EditCommand::Mirror).rows(), "..BGR");
    assert_eq!(desk.apply(EditCommand::Cut).rows(), "..B..");
    assert_eq!(desk.editor.take_requests(), [WindowRequest::CopyText("GR\n".to_owned())]);
}

#[test]
fn pasted_rows_become_pieces_and_the_board_grows_for_them() {
    let mut desk = desk(".. .B");
    assert_eq!(desk.apply(FileAction::Paste("r.g\r\ny..\r\n".to_owned())).rows(), "R.G YB.");
    assert_eq!(desk.apply(EditCommand::Undo).level().board, board(".. .B"));
    desk.apply(FileAction::Paste("no board here!".to_owned()));
    assert!(desk.notices().starts_with("Nothing was pasted"));
}

#[test]
fn everything_can_be_painted_by_keyboard() {
    let mut desk = desk("... ... ...");
    use CursorCommand::{Arrow, Drag, Press};
    desk.apply(Arrow(Side::Up)).apply(Press).apply(Arrow(Side::Up));
    desk.apply(ToolCommand::Paint(Colour::Blue.into()));
    desk.apply(Drag(Side::Right)).apply(Drag(Side::Right));
    desk.apply(Arrow(Side::Left)).apply(EditCommand::Erase);
    assert_eq!(desk.rows(), "B.B R..");
    assert_eq!(desk.editor.document().undo_steps().len(), 3);
}

#[test]
fn boards_and_columns_shift_without_losing_a_piece() {
    let mut desk = desk("R.. GB.");
    assert_eq!(desk.apply(EditCommand::Shift(Side::Left)).rows(), "..R B.G");
    assert_eq!(
        desk.apply(PointerAction::Hover(Pos::new(2, 0)))
            .apply(EditCommand::ShiftColumn(Side::Up))
            .rows(),
        "..G B.R"
    );
    assert_eq!(desk.apply(EditCommand::SwapColour(Colour::Blue)).rows(), "..G R.B");
}

#[test]
fn the_stored_solution_survives_mirroring_and_resizing() {
    let mut solved = level(Game::Mayan, "RR.R.");
    solved.solution = vec![Move::Left(3, 0)];
    let mut desk = Desk::new(solved);
    for command in
        [EditCommand::Mirror, EditCommand::Grow(Side::Left), EditCommand::Shrink(Side::Up)]
    {
        let level = desk.apply(command).level();
        assert!(Trace::record(level, &level.solution).unwrap().is_solved(), "{command:?}");
    }
    assert_eq!(desk.rows(), "..R.RR");
}

#[test]
fn dragging_a_size_down_and_up_again_cuts_nothing_off() {
    let mut desk = desk("RGB");
    for width in [2, 1, 4] {
        desk.apply(FormAction::Resize(Size::clamped(width, 1)));
    }
    assert_eq!((desk.rows().as_str(), desk.editor.document().undo_steps().len()), ("RGB.", 1));
}

#[test]
fn changing_the_game_keeps_the_board_and_names_what_goes() {
    let mut nazo = level(Game::Tsu, "RR....");
    nazo.queue = vec!["RR".parse().unwrap()];
    nazo.moves = MoveLimit::AtMost(1);
    let mut desk = Desk::new(nazo.clone());
    assert_eq!(desk.apply(FormAction::SetGame(Game::Puyo)).rows(), "RR....");
    assert!(desk.notices().contains("the queue or the move limit"));
    assert_eq!(*desk.apply(EditCommand::Undo).level(), nazo);
}

#[test]
fn undo_shows_the_level_that_it_changes() {
    let mut desk =
        Desk::new(Pack::new(["R", "G", "B"].map(|rows| level(Game::Puyo, rows)).to_vec()));
    desk.apply(PackAction::ShowLevel(1))
        .stroke(&[(0, 1)])
        .apply(PackAction::MoveLevel(1, 2))
        .apply(PackAction::ShowLevel(0));
    desk.apply(PackCommand::Delete).apply(PackCommand::Duplicate);
    let tops = |desk: &Desk| {
        desk.editor
            .document()
            .pack()
            .levels
            .iter()
            .map(|level| level.board.trimmed_rows().concat())
            .collect::<Vec<_>>()
    };
    assert_eq!(tops(&desk), ["B", "B", "RG"]);
    assert_eq!(desk.apply(PackAction::GoToStep(1)).rows(), "R G");
    assert_eq!(desk.apply(PackAction::ShowLevel(0)).apply(EditCommand::Undo).rows(), "G");
    assert_eq!(tops(&desk), ["R", "G", "B"]);
}

#[test]
fn levels_are_copied_between_files() {
    let mut source = Desk::new(level(Game::Vexed, "R.R"));
    let requests = source.apply(PackCommand::CopyLevel).editor.take_requests();
    let Some(WindowRequest::CopyText(text)) = requests.into_iter().next() else {
        panic!("nothing was copied")
    };
    let mut target = desk("G");
    assert_eq!(target.apply(FileAction::Paste(text)).level(), source.level());
    assert_eq!(target.editor.document().levels().len(), 2);
}

#[test]
fn a_form_ends_a_stroke_made_with_keys() {
    let mut desk = desk("...");
    desk.apply(CursorCommand::Drag(Side::Right)).apply(FormAction::Resize(Size::clamped(4, 1)));
    assert_eq!(
        desk.apply(CursorCommand::Escape).apply(CursorCommand::Drag(Side::Right)).rows(),
        "RRR."
    );
}

#[test]
fn delete_erases_only_what_is_marked() {
    assert_eq!(
        desk("RG").apply(PointerAction::Hover(Pos::new(1, 0))).apply(EditCommand::Erase).rows(),
        "RG"
    );
}
