//! Random sequences of everything that can be asked, on every kind of document.

use crate::Desk;
use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::pick;
use fastrand::Rng;
use rensa::board::{Layer, Pos, Side, Size};
use rensa::editor::{
    Action, BatchEdit, BoardPane, Change, Command, CursorCommand, DialogAction, EditCommand,
    FileAction, FileCommand, FormAction, LevelAction, LineId, Overlay, PackAction, PackCommand,
    PackMetadata, PlayCommand, PointerAction, PressMode, Prompt, TimelineCommand, Tool,
    ToolCommand,
};
use rensa::formats;
use rensa::level::{Level, Pack};
use rensa::tr;

pub fn some_level(rng: &mut Rng) -> Level {
    let (game, size) = (random_rules(rng), Size::clamped(rng.usize(1..=6), rng.usize(1..=6)));
    random_layered_level(rng, game, size, 2)
}

/// No level, one, or several.
fn some_pack(rng: &mut Rng, seed: u64) -> Pack {
    Pack::new((0..seed % 4).map(|_| some_level(rng)).collect())
}

/// Sometimes off the board.
pub fn some_cell(rng: &mut Rng) -> Pos {
    Pos::new(rng.usize(..7), rng.usize(..7))
}

/// Any action that stays within the open document.
pub fn some_action(rng: &mut Rng, desk: &Desk) -> Action {
    use FileCommand::{CloseTab, New, NewAlike, Open, OpenExample, Quit, SaveAs};
    if let Some(prompt) = desk.editor.dialogs.prompt() {
        return DialogAction::Answer(pick(rng, prompt.answers())).into();
    }
    let surface = pick(rng, &[BoardPane::Start, BoardPane::Start, BoardPane::Frame]);
    let mode = pick(
        rng,
        &[
            PressMode::Primary,
            PressMode::Primary,
            PressMode::Secondary,
            PressMode::WithTool(Tool::Follow),
        ],
    );
    let words = pick(rng, &["", "連鎖", "a \"quote\"\r\n// not a comment", " \\ "]).to_owned();
    match rng.u8(..32) {
        0..=3 => PointerAction::Press(surface, some_cell(rng), mode).into(),
        4..=6 => PointerAction::Drag(some_cell(rng)).into(),
        7 => PointerAction::DragOutside(some_cell(rng)).into(),
        8 => PointerAction::Release.into(),
        9 => PointerAction::Hover(some_cell(rng)).into(),
        10 => {
            let mut level =
                desk.editor.document().level().cloned().unwrap_or_else(|| some_level(rng));
            let Level { goal, more_goals, .. } = some_level(rng);
            (level.title, level.goal, level.more_goals) = (words, goal, more_goals);
            FormAction::SetLevel(Change::Goal, Box::new(level)).into()
        }
        11 => FormAction::SetMetadata(
            Change::PackTitle,
            PackMetadata::default().with(|pack| pack.title = words),
        )
        .into(),
        12 if rng.bool() => FormAction::SetGame(random_rules(rng)).into(),
        12 => FormAction::Resize(Size::clamped(rng.usize(..8), rng.usize(..8))).into(),
        13 => FileAction::Paste(pick(rng, &["RG\n.B", "?", "", "RRRRRRRRR"]).to_owned()).into(),
        14 => FileAction::Paste(formats::to_ron(&some_level(rng).into())).into(),
        15 => PackAction::MoveLevel(rng.usize(..4), rng.usize(..4)).into(),
        16 => PackAction::ShowLevel(rng.usize(..5)).into(),
        17 => LevelAction::Seek(rng.f32() * 8.0 - 1.0).into(),
        18 => LevelAction::ShowLine(pick(
            rng,
            &[LineId::Solver, LineId::Stored, LineId::Shortcut, LineId::Added(0), LineId::Added(3)],
        ))
        .into(),
        19 => LevelAction::SetOverlay(pick(
            rng,
            &[Overlay::None, Overlay::Roles, Overlay::Effects, Overlay::MoveOutcomes],
        ))
        .into(),
        20 => rng
            .choice([
                PackAction::GoToStep(3),
                PackAction::SelectLevels { shown: 0, others: vec![2, 3] },
                PackAction::EditSelected(BatchEdit::AddTag("a".into())),
                PackAction::SortByDifficulty,
            ])
            .expect("a choice")
            .into(),
        21 => ToolCommand::PaintLayer(pick(rng, Layer::BASIC)).into(),
        _ => {
            let stays = |command: &Command| {
                !matches!(
                    command,
                    Command::File(
                        New(_)
                            | NewAlike
                            | Open
                            | FileCommand::OpenFolder
                            | FileCommand::ExportPage
                            | OpenExample(_)
                            | CloseTab
                            | Quit
                            | SaveAs
                    ) | Command::Pack(PackCommand::OpenAttempts)
                )
            };
            rng.choice(Command::all().filter(stays).collect::<Vec<_>>()).expect("commands").into()
        }
    }
}

pub fn run(desk: &mut Desk, action: Action) {
    desk.apply(action).editor.advance(0.1);
    desk.wait_until(|editor| editor.pack().jobs.solutions.is_none() || editor.dialogs.is_waiting());
    assert!(
        !desk.question().starts_with(&tr!("prompt-job-failed")),
        "{}",
        desk.editor.dialogs.prompt().expect("a prompt").body()
    );
    if let Some(level) = desk.editor.document().level() {
        assert_eq!(level.check_limits(), Ok(()), "this cannot be saved: {level:?}");
    }
}

#[test]
fn any_session_can_be_undone_redone_and_saved() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let start = some_pack(rng, seed);
        let mut desk = Desk::new(start.clone());
        for _ in 0..250 {
            let action = some_action(rng, &desk);
            run(&mut desk, action);
        }
        while let Some(safe) = desk.editor.dialogs.prompt().map(Prompt::safe_answer) {
            desk.apply(DialogAction::Answer(safe));
        }
        if desk.editor.is_checked(PlayCommand::Toggle) == Some(true) {
            desk.apply(PlayCommand::Toggle);
        }
        let (end, steps) =
            (desk.editor.document().pack(), desk.editor.document().undo_steps().len());
        (0..steps).for_each(|_| run(&mut desk, EditCommand::Undo.into()));
        assert_eq!(desk.editor.document().pack(), start, "seed {seed}");
        (0..steps).for_each(|_| run(&mut desk, EditCommand::Redo.into()));
        assert_eq!(desk.editor.document().pack(), end, "seed {seed}");

        let saved = desk.apply(FileCommand::Save).on_disk();
        let mut again = Desk::with_text(&saved);
        assert_eq!(again.editor.document().pack(), end, "seed {seed}");
        assert_eq!(again.apply(FileCommand::Save).on_disk(), saved, "seed {seed}");
    }
}

#[test]
fn play_mode_and_the_solver_never_change_the_level() {
    let mut moves_played = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let start = Pack::from(some_level(rng));
        let mut desk = Desk::new(start.clone());
        for _ in 0..80 {
            let side = pick(rng, &Side::ALL);
            let commands: [Command; _] = [
                CursorCommand::Arrow(side).into(),
                CursorCommand::Drag(side).into(),
                CursorCommand::Press.into(),
                PlayCommand::TakeBack.into(),
                PlayCommand::Hint.into(),
                PlayCommand::SolveFromHere.into(),
                TimelineCommand::PlayPause.into(),
                EditCommand::Erase.into(),
                EditCommand::Mirror.into(),
                TimelineCommand::Run.into(),
            ];
            let action = match rng.u8(..6) {
                _ if desk.shown().play.is_none() => {
                    pick(rng, &[Command::from(PlayCommand::Toggle), TimelineCommand::Run.into()])
                        .into()
                }
                0 => PointerAction::Press(
                    BoardPane::Frame,
                    some_cell(rng),
                    pick(rng, &[PressMode::Primary, PressMode::Secondary]),
                )
                .into(),
                1 => PointerAction::Drag(some_cell(rng)).into(),
                2 => LevelAction::Seek(rng.f32() * 4.0).into(),
                _ => pick(rng, &commands).into(),
            };
            run(&mut desk, action);
        }
        moves_played +=
            desk.shown().timeline.lines.iter().map(|line| line.moves.len()).sum::<usize>();
        assert_eq!(
            (desk.editor.document().pack(), desk.editor.document().is_edited()),
            (start, false),
            "seed {seed}"
        );
    }
    assert!(moves_played > 20, "the sequences hardly played");
}
