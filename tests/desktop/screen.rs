//! Hands and eyes on an X display. Boards are found in screenshots by their colour, so that the
//! tests do not depend on the layout.

use rensa::board::{Board, Colour, Piece, Size};
use rensa::picture::{Palette, Rgb};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// These tests use Puyo's usual board.
const CELLS: (usize, usize) = (6, 12);
/// Between a board's edge and its cells.
const RIM: usize = 5;

/// Of the dark theme.
const ACCENT: Rgb = Rgb([0x6e, 0xa8, 0xfe]);

pub fn run(program: &str, arguments: &[&str]) -> Vec<u8> {
    Command::new(program)
        .args(arguments)
        .output()
        .unwrap_or_else(|error| panic!("{program}: {error}"))
        .stdout
}

fn xdotool(line: &str) -> String {
    String::from_utf8_lossy(&run("xdotool", &line.split(' ').collect::<Vec<_>>())).into_owned()
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        if Instant::now() > deadline {
            let picture = concat!(env!("CARGO_TARGET_TMPDIR"), "/desktop-failure.png");
            run("import", &["-window", "root", picture]);
            panic!("{what} never came; the screen is in {picture}");
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub fn keys(keys: &[&str]) {
    keys.iter().for_each(|key| _ = xdotool(&format!("key {key} sleep 0.3")));
}

/// The id of the window whose title starts so.
#[track_caller]
pub fn window_titled(title: &str) -> String {
    eventually(title, || {
        let ids = xdotool("search --onlyvisible --name .");
        ids.lines()
            .find(|id| xdotool(&format!("getwindowname {id}")).starts_with(title))
            .map(str::to_owned)
    })
}

/// Answers the system's file dialog.
pub fn type_path(path: &Path) {
    xdotool(&format!("windowactivate --sync {} sleep 1", window_titled("zenity")));
    keys(&["ctrl+l", "ctrl+a"]);
    run("xdotool", &["type", "--delay", "60", &path.to_string_lossy()]);
    xdotool("sleep 0.5");
    keys(&["Return"]);
}

struct Screenshot {
    width: usize,
    pixels: Vec<u8>,
}

/// The pixels of a board's cells.
struct Place {
    across: Range<usize>,
    top: usize,
}

impl Place {
    /// A point of a cell, as shares of its side from the top left.
    fn point(&self, (x, y): (usize, usize), (right, down): (f32, f32)) -> (usize, usize) {
        let cell = self.across.len() as f32 / CELLS.0 as f32;
        let row = (CELLS.1 - 1 - y) as f32;
        (
            self.across.start + ((x as f32 + right) * cell) as usize,
            self.top + ((row + down) * cell) as usize,
        )
    }
}

impl Screenshot {
    fn take() -> Self {
        let width =
            xdotool("getdisplaygeometry").split(' ').next().and_then(|width| width.parse().ok());
        Self {
            width: width.expect("a display"),
            pixels: run("import", &["-window", "root", "-depth", "8", "rgb:-"]),
        }
    }

    fn height(&self) -> usize {
        self.pixels.len() / 3 / self.width
    }

    fn at(&self, (x, y): (usize, usize)) -> Rgb {
        Rgb(std::array::from_fn(|channel| self.pixels[3 * (y * self.width + x) + channel]))
    }

    /// The start board, and the frame if it is on show: the first wide runs of the boards' colour.
    fn boards(&self) -> Option<Vec<Place>> {
        let runs = |y: usize| {
            let columns: Vec<_> =
                (0..self.width).filter(|&x| self.at((x, y)) == Palette::DARK.board).collect();
            let runs =
                columns.chunk_by(|left, right| left + 1 == *right).filter(|run| run.len() > 200);
            runs.map(|run| (run[0], run[run.len() - 1])).collect::<Vec<_>>()
        };
        let edge = (0..self.height()).find(|&y| !runs(y).is_empty())?;
        // The width is taken below the round corners, where a label may cover the middle.
        let is_board = |&x: &usize| self.at((x, edge + 3 * RIM)) == Palette::DARK.board;
        let places = runs(edge).into_iter().filter_map(|(left, right)| {
            let left = (0..=left).rev().take_while(is_board).last()?;
            let right = (right..self.width).take_while(is_board).last()?;
            Some(Place { across: left + RIM..right + 1 - RIM, top: edge + RIM })
        });
        // A text field has the same colour, but is not as high.
        let below = (edge + 200).min(self.height() - 1);
        let places =
            places.filter(|it| self.at((it.across.start - 3, below)) == Palette::DARK.board);
        Some(places.collect::<Vec<_>>()).filter(|places| !places.is_empty())
    }

    /// The disc in the accent colour on the timeline's track.
    fn knob(&self) -> Option<(usize, usize)> {
        let is_disc =
            |&(x, y): &(usize, usize)| (0..36).all(|n| self.at((x + n % 6, y + n / 6)) == ACCENT);
        let rows = self.height() - 24..self.height() - 6;
        rows.flat_map(|y| (0..self.width - 6).map(move |x| (x, y))).find(is_disc)
    }

    fn read(&self, place: &Place) -> String {
        let board = Board::from_fn(Size::clamped(CELLS.0, CELLS.1), |pos| {
            let seen = self.at(place.point((pos.x, pos.y), (0.14, 0.5)));
            // A piece may be faded, which keeps the proportions of its colour.
            let fits = |piece: &Piece| {
                let shades = (0..=70).map(|fade| {
                    Palette::DARK.piece(*piece).towards(Palette::DARK.board, fade as f32 / 100.0)
                });
                shades.into_iter().any(|shade| {
                    (0..3).all(|channel| shade.0[channel].abs_diff(seen.0[channel]) <= 2)
                })
            };
            Colour::ALL.into_iter().map(Piece::Colour).find(fits)
        });
        board.trimmed_rows().join(" ")
    }
}

/// A running Rensa that fills the screen. Dropping it kills it.
pub struct Program {
    child: Child,
    window: String,
}

impl Program {
    pub fn command(home: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rensa"));
        command.env("XDG_STATE_HOME", home.join("state")).env("XDG_DATA_HOME", home.join("data"));
        // With no bus there is no portal, so the file dialog is zenity's on every machine.
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(home);
        command
    }

    pub fn start(home: &Path, file: Option<&Path>, title: &str) -> Self {
        Self::spawn(Self::command(home).args(file), title)
    }

    pub fn spawn(command: &mut Command, title: &str) -> Self {
        let mut program =
            Self { child: command.spawn().expect("the program"), window: String::new() };
        program.window = window_titled(title);
        run("wmctrl", &["-ir", &program.window, "-b", "add,fullscreen"]);
        program.focus();
        xdotool("mousemove 0 0 sleep 1");
        program
    }

    pub fn focus(&self) {
        xdotool(&format!("windowactivate --sync {} sleep 0.3", self.window));
    }

    pub fn quit(&mut self) {
        self.focus();
        keys(&["ctrl+q"]);
        assert!(eventually("the exit", || self.child.try_wait().ok()?).success());
    }

    /// Waits until the boards on show hold these rows. Two that are alike count as one.
    #[track_caller]
    pub fn shows(&self, boards: &[&str]) {
        xdotool("mousemove 0 0");
        eventually(&boards.join(" beside "), || {
            let screenshot = Screenshot::take();
            let mut shown: Vec<_> =
                screenshot.boards()?.iter().map(|it| screenshot.read(it)).collect();
            shown.dedup();
            (shown == boards).then_some(())
        });
    }

    /// The same for the start board alone, whatever it would fire.
    #[track_caller]
    pub fn shows_start(&self, rows: &str) {
        xdotool("mousemove 0 0");
        eventually(rows, || (self.start_board()? == rows).then_some(()));
    }

    /// The rows of the start board, if it can be seen.
    pub fn start_board(&self) -> Option<String> {
        let screenshot = Screenshot::take();
        Some(screenshot.read(&screenshot.boards()?[0]))
    }

    /// Waits until a question dims the boards.
    #[track_caller]
    pub fn asks(&self) {
        eventually("a question", || Screenshot::take().boards().is_none().then_some(()));
    }

    fn points(cells: [(usize, usize); 2]) -> [String; 2] {
        let start = eventually("the boards", || Screenshot::take().boards()).swap_remove(0);
        cells
            .map(|cell| start.point(cell, (0.5, 0.5)))
            .map(|(x, y)| format!("mousemove {x} {y} sleep 0.1"))
    }

    pub fn click(&self, button: u8, cell: (usize, usize)) {
        let [point, _] = Self::points([cell; 2]);
        xdotool(&format!("{point} click {button} sleep 0.2"));
    }

    /// One jump of the pointer, with no stops between.
    pub fn drag(&self, from: (usize, usize), to: (usize, usize)) {
        let [from, to] = Self::points([from, to]);
        xdotool(&format!("{from} mousedown 1 {to} mouseup 1 sleep 0.2"));
    }

    /// Drags along the timeline's cards, between shares of the screen's width.
    pub fn scrub(&self, from: f32, to: f32) {
        let screenshot = Screenshot::take();
        let [from, to] = [from, to].map(|share| (share * (screenshot.width - 1) as f32) as usize);
        let y = screenshot.height() - 80;
        self.drag_between((from, y), (to, y));
    }

    pub fn drag_between(&self, from: (usize, usize), to: (usize, usize)) {
        let [from, to] = [from, to].map(|(x, y)| format!("mousemove {x} {y} sleep 0.3"));
        xdotool(&format!("{from} mousedown 1 sleep 0.2 {to} mouseup 1"));
    }

    /// Waits until the timeline's knob is at a place that fits, and says where.
    #[track_caller]
    pub fn knob(&self, fits: impl Fn(usize) -> bool) -> (usize, usize) {
        eventually("the knob", || Screenshot::take().knob().filter(|&(x, _)| fits(x)))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
