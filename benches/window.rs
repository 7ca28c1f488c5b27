//! Times the window without a display, and tries it with random input at length.
//!
//! `cargo bench --bench window [-- WORD...]` prints the rows whose names contain one of the words,
//! or all of them. A frame is the window's own work up to finished triangles, with the
//! accessibility tree switched on; the graphics driver's share is not in it.

#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/support/window.rs"]
mod window;

use eframe::egui::{Vec2, vec2};
use fastrand::Rng;
use rensa::board::{Board, Colour, Pos, Size};
use rensa::editor::{
    Action, BoardPane, CursorCommand, EditCommand, Editor, FileAction, LevelAction, LineId,
    Overlay, PackAction, PointerAction, PressMode, Setup, TimelineCommand, Tool, ToolCommand,
};
use rensa::formats;
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Matching};
use std::alloc::System;
use std::sync::Arc;
use std::time::{Duration, Instant};
use support::{LONG_FUSE, deep_level, level, pick, random_line};
use window::Window;

const SCREEN: Vec2 = vec2(1440.0, 900.0);
const FRAMES: usize = 300;

/// Counts the heap in use. Resident memory also holds what the allocator keeps for later.
#[global_allocator]
static HEAP: cap::Cap<System> = cap::Cap::new(System, usize::MAX);

type Measure = fn() -> String;

fn main() {
    let rows: [(&str, Measure); 7] = [
        ("stroke to verdict, 5-move levels", stroke_to_verdict),
        ("frame, a short chain", short_chain),
        ("frame during a long search", long_search),
        ("frame, 32 × 32 with all overlays", largest_board),
        ("frame, scrubbing a long trace", long_trace),
        ("frame, painting among 10,000 levels", largest_pack),
        ("400,000 random events", random_events),
    ];
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    println!("| What | Measured |\n|---|---|");
    for (name, measure) in rows {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            println!("| {name} | {} |", measure());
        }
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    format!("median {:.2} ms, 95th percentile {:.2} ms, of {}", at(50), at(95), times.len())
}

/// Repaints each piece of each level in turn, and waits as the window does: until it is woken.
fn stroke_to_verdict() -> String {
    let thread = std::thread::current();
    let mut editor =
        Editor::new(Setup { wake: Arc::new(move || thread.unpark()), ..Setup::default() });
    let mut times = Vec::new();
    for line in include_str!("mayan/timed.jsonl").lines().filter(|line| line.contains("moves5")) {
        let record: serde_json::Value = serde_json::from_str(line).expect("a JSON line");
        editor.apply(FileAction::Paste(record["input"].as_str().expect("an input").to_owned()));
        let board = editor.document().level().expect("the pasted level").board.clone();
        for (pos, piece) in board.filled() {
            let other = board.filled().map(|(_, other)| other).find(|&other| other != piece);
            editor.apply(ToolCommand::Paint(other.expect("two colours")));
            let began = Instant::now();
            editor.apply(PointerAction::Press(BoardPane::Start, pos, PressMode::Primary));
            while editor.shown().is_some_and(|shown| shown.analysis.verdict().is_none()) {
                std::thread::park();
                editor.advance(0.0);
            }
            times.push(began.elapsed());
            editor.apply(EditCommand::Undo);
        }
    }
    spread(times)
}

fn frames(window: &mut Window, mut act: impl FnMut(&mut Editor, usize)) -> String {
    let time = |nth| {
        let began = Instant::now();
        act(&mut window.harness.state_mut().editor, nth);
        window.harness.step();
        std::hint::black_box(
            window.harness.ctx.tessellate(window.harness.output().shapes.clone(), 1.0),
        );
        let took = began.elapsed();
        std::thread::sleep(Duration::from_millis(16).saturating_sub(took));
        took
    };
    spread((0..FRAMES).map(time).collect())
}

fn scrub(editor: &mut Editor, nth: usize) {
    editor.apply(LevelAction::Seek(
        (editor.shown().expect("a level").timeline.frames().len() * nth) as f32 / FRAMES as f32,
    ));
}

fn short_chain() -> String {
    frames(Window::opening(level(Game::Puyo, LONG_FUSE), SCREEN).rest(), scrub)
}

fn long_search() -> String {
    let mut window = Window::opening(deep_level(), SCREEN);
    window.harness.state_mut().editor.apply(TimelineCommand::Run);
    let measured = frames(&mut window, |_, _| {});
    assert!(window.shown().analysis.is_searching());
    measured
}

fn largest_board() -> String {
    let mut rng = Rng::with_seed(1);
    let board =
        Board::from_fn(Size::clamped(32, 32), |_| Some(pick(&mut rng, &Colour::ALL[..5]).into()));
    let mut window = Window::opening(Level::new(Game::Puyo, board), SCREEN);
    let follow =
        PointerAction::Press(BoardPane::Start, Pos::new(9, 30), PressMode::WithTool(Tool::Follow));
    for action in [
        TimelineCommand::Pin.into(),
        EditCommand::Mirror.into(),
        Action::from(follow),
        LevelAction::SetOverlay(Overlay::Effects).into(),
        EditCommand::SelectAll.into(),
    ] {
        window.rest().harness.state_mut().editor.apply(action);
    }
    frames(window.rest(), scrub)
}

/// Random moves on a large board of many colours, for as long as a line may be.
fn long_trace() -> String {
    let mut rng = Rng::with_seed(1);
    let mut rules = Game::Mayan.rules();
    rules.matching = Matching::Groups(2);
    let board = Board::from_fn(Size::clamped(32, 32), |pos| {
        Some(Colour::ALL[(pos.x * 5 + pos.y * 2) % 12].into())
    });
    let mut level = Level::new(Game::Custom(rules), board);
    level.solution = random_line(&mut rng, &level);
    let mut window = Window::opening(level, SCREEN);
    window.harness.state_mut().editor.apply(LevelAction::ShowLine(LineId::Stored));
    window.harness.state_mut().editor.apply(CursorCommand::Escape);
    let count = window.rest().shown().timeline.frames().len();
    format!("{count} frames: {}", frames(&mut window, scrub))
}

fn largest_pack() -> String {
    let mut window = Window::opening(Pack::new(vec![level(Game::Puyo, LONG_FUSE); 10_000]), SCREEN);
    frames(window.rest(), |editor, nth| {
        editor.apply(PackAction::ShowLevel(nth * 33));
        editor.apply(PointerAction::Press(BoardPane::Start, Pos::new(0, 11), PressMode::Primary));
    })
}

/// This process's heap, and its threads and resident megabytes where the system tells.
fn footprint() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let field = |name| {
        status.lines().find_map(|line| {
            line.strip_prefix(name)?.split_whitespace().next()?.parse::<usize>().ok()
        })
    };
    let system = field("Threads:").zip(field("VmRSS:"));
    let system =
        system.map(|(threads, size)| format!(", {threads} threads, {} MB resident", size / 1024));
    format!("{:.1} MB of heap{}", HEAP.allocated() as f64 / 1e6, system.unwrap_or_default())
}

/// After each 50,000 it opens the first file again and rests, so that the footprints compare.
fn random_events() -> String {
    let packs = rensa::examples::EXAMPLES
        .iter()
        .filter_map(|example| formats::read(example.text.as_bytes()).ok());
    let levels =
        packs.flat_map(|opened| opened.pack.levels.into_iter().step_by(7)).chain([deep_level()]);
    let text = window::commented(&Pack::new(levels.collect()));
    let (mut window, mut rng) = (Window::opening_text(&text, SCREEN), Rng::with_seed(1));
    let (mut footprints, mut slowest) = (Vec::new(), Duration::ZERO);
    for _ in 0..8 {
        for _ in 0..50_000 / 4 {
            let began = Instant::now();
            window.rummage(&mut rng, 4);
            slowest = slowest.max(began.elapsed());
        }
        window.reopen(&text);
        std::thread::sleep(Duration::from_millis(500));
        footprints.push(footprint());
        eprintln!("{}", footprints[footprints.len() - 1]);
    }
    format!(
        "no panic; slowest frame {} ms; after each 50,000: {}",
        slowest.as_millis(),
        footprints.join("; ")
    )
}
