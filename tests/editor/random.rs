//! Random sequences of everything that can be asked, on every kind of document.

use crate::Desk;
use crate::support::{pick, random_game, random_goal, random_level};
use fastrand::Rng;
use rensa::board::{Pos, Side, Size};
use rensa::editor::{About, Action, Command, Grip, LineId, Overlay, Prompt, Surface, Tool};
use rensa::formats;
use rensa::level::{Level, Pack};

fn some_level(rng: &mut Rng) -> Level {
    let (game, size) = (random_game(rng), Size::clamped(rng.usize(1..=6), rng.usize(1..=6)));
    random_level(rng, game, size, 2)
}

/// No level, one, or several.
fn some_pack(rng: &mut Rng, seed: u64) -> Pack {
    Pack::new((0..seed % 4).map(|_| some_level(rng)).collect())
}

/// Sometimes off the board.
fn some_cell(rng: &mut Rng) -> Pos {
    Pos::new(rng.usize(..7), rng.usize(..7))
}

/// Any action that stays within the open document.
fn some_action(rng: &mut Rng, desk: &Desk) -> Action {
    use Command::{New, NewAlike, Open, OpenExample, Quit, SaveAs};
    if let Some(prompt) = desk.editor.prompt() {
        return Action::Answer(pick(rng, prompt.answers));
    }
    let surface = pick(rng, &[Surface::Start, Surface::Start, Surface::Frame]);
    let grip = pick(rng, &[Grip::Tool, Grip::Tool, Grip::Erasing, Grip::Borrowed(Tool::Follow)]);
    let words = pick(rng, &["", "連鎖", "a \"quote\"\r\n// not a comment", " \\ "]).to_owned();
    match rng.u8(..32) {
        0..=3 => Action::Press(surface, some_cell(rng), grip),
        4..=6 => Action::Drag(some_cell(rng)),
        7 => Action::DragBeyond(some_cell(rng)),
        8 => Action::Release,
        9 => Action::Point(some_cell(rng)),
        10 => {
            let mut level =
                desk.editor.document.level().cloned().unwrap_or_else(|| some_level(rng));
            (level.title, level.goal) = (words, Some(random_goal(rng)));
            Action::SetLevel("Change goal", Box::new(level))
        }
        11 => Action::SetAbout("Rename pack", About { title: words, ..About::default() }),
        12 if rng.bool() => Action::SetGame(random_game(rng)),
        12 => Action::Resize(Size::clamped(rng.usize(..8), rng.usize(..8))),
        13 => Action::Paste(pick(rng, &["RG\n.B", "?", "", "RRRRRRRRR"]).to_owned()),
        14 => Action::Paste(formats::to_ron(&some_level(rng).into())),
        15 => Action::MoveLevel(rng.usize(..4), rng.usize(..4)),
        16 => Action::ShowLevel(rng.usize(..5)),
        17 => Action::Seek(rng.f32() * 8.0 - 1.0),
        18 => Action::ShowLine(pick(
            rng,
            &[LineId::Solver, LineId::Stored, LineId::Shortcut, LineId::Own(0), LineId::Own(3)],
        )),
        19 => Action::SetOverlay(pick(
            rng,
            &[Overlay::None, Overlay::Roles, Overlay::Effects, Overlay::FirstMoves],
        )),
        20 => rng
            .choice([Action::Rewind(3), Action::RateLevels, Action::SortByDifficulty])
            .expect("a choice"),
        _ => {
            let stays = |command: &Command| {
                !matches!(command, New(_) | NewAlike | Open | OpenExample(_) | Quit | SaveAs)
            };
            rng.choice(Command::all().filter(stays).collect::<Vec<_>>()).expect("commands").into()
        }
    }
}

fn run(desk: &mut Desk, action: Action) {
    desk.editor.apply(action);
    desk.editor.advance(0.1);
    assert!(
        !desk.question().starts_with("Something went wrong"),
        "{}",
        desk.editor.prompt().expect("a prompt").body
    );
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
        while let Some(safe) = desk.editor.prompt().map(Prompt::safe_answer) {
            desk.apply(Action::Answer(safe));
        }
        let (end, steps) = (desk.editor.document.pack(), desk.editor.document.done().len());
        (0..steps).for_each(|_| run(&mut desk, Command::Undo.into()));
        assert_eq!(desk.editor.document.pack(), start, "seed {seed}");
        (0..steps).for_each(|_| run(&mut desk, Command::Redo.into()));
        assert_eq!(desk.editor.document.pack(), end, "seed {seed}");

        let saved = desk.apply(Command::Save).on_disk();
        let mut again = Desk::with_text(&saved);
        assert_eq!(again.editor.document.pack(), end, "seed {seed}");
        assert_eq!(again.apply(Command::Save).on_disk(), saved, "seed {seed}");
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
            let commands = [
                Command::Arrow(side),
                Command::Drag(side),
                Command::Press,
                Command::TakeBack,
                Command::Hint,
                Command::SolveFromHere,
                Command::PlayPause,
                Command::Erase,
                Command::Mirror,
                Command::Run,
            ];
            let action = match rng.u8(..6) {
                _ if desk.editor.play.is_none() => {
                    pick(rng, &[Command::PlayMode, Command::Run]).into()
                }
                0 => Action::Press(
                    Surface::Frame,
                    some_cell(rng),
                    pick(rng, &[Grip::Tool, Grip::Erasing]),
                ),
                1 => Action::Drag(some_cell(rng)),
                2 => Action::Seek(rng.f32() * 4.0),
                _ => pick(rng, &commands).into(),
            };
            run(&mut desk, action);
        }
        moves_played += desk.editor.timeline.own.iter().map(|line| line.moves.len()).sum::<usize>();
        assert_eq!(
            (desk.editor.document.pack(), desk.editor.document.is_edited()),
            (start, false),
            "seed {seed}"
        );
    }
    assert!(moves_played > 20, "the sequences hardly played");
}
