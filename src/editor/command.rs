//! Every user action, with its name and keys. Menus, buttons, shortcuts, the command palette and
//! the shortcut sheet all read this one table.

use super::{Sheet, Stride, Tab, Theme, Tool};
use crate::board::{Colour, Piece, Side};
use crate::examples::EXAMPLES;
use crate::formats::Format;
use crate::rules::Game;

/// Something that the designer can ask for by name. [`Command::info`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`info` describes each")]
pub enum Command {
    NewAlike,
    New(Game),
    Open,
    OpenExample(usize),
    Save,
    SaveAs,
    CopyAs(Format),
    CopyPicture,
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Erase,
    SelectAll,
    Mirror,
    Settle,
    Shift(Side),
    ShiftColumn(Side),
    Grow(Side),
    Shrink(Side),
    SwapColour(Colour),
    DropAsYouPaint,

    Use(Tool),
    Take(Piece),
    Arrow(Side),
    Drag(Side),
    Press,
    Escape,

    AddAlike,
    Add(Game),
    Duplicate,
    Rename,
    Delete,
    CopyLevel,
    Browse { forwards: bool },
    Reorder { forwards: bool },

    Run,
    PlayPause,
    Jump { stride: Stride, forwards: bool },
    Speed { faster: bool },
    Loop,
    Pin,

    PlayMode,
    TakeBack,
    Hint,
    SolveFromHere,
    KeepSolution,
    FrameToLevel,

    Zoom { closer: bool },
    ZoomToFit,
    OtherBoard,
    LinkNumbers,
    LevelList,
    Inspector,
    ReducedMotion,
    Theme(Theme),
    Tab(Tab),
    Sheet(Sheet),
}

/// How a command is shown and reached.
#[derive(Clone, Debug)]
pub struct Info {
    /// Its name, which makes sense without a menu around it.
    pub name: String,
    /// Its shortcuts, split by blanks, such as `Ctrl+Shift+Z Ctrl+Y`. Ctrl is ⌘ on a Mac.
    pub keys: &'static str,
    /// What the name leaves unsaid.
    pub tip: &'static str,
}

const DIGITS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "", ""];

fn by_side(side: Side, [up, right, down, left]: [&'static str; 4]) -> &'static str {
    [up, right, down, left][side as usize]
}

impl Command {
    /// All commands under their headings.
    pub fn groups() -> [(&'static str, Vec<Self>); 8] {
        use Command::*;
        let games = || Game::PRESETS.iter().copied();
        let both = |command: fn(bool) -> Self| [command(false), command(true)];
        let mut file = vec![NewAlike, Open, Save, SaveAs, CopyPicture, Quit];
        file.extend(games().map(New).chain((0..EXAMPLES.len()).map(OpenExample)));
        file.extend(Format::WRITABLE.iter().copied().map(CopyAs));
        let mut edit =
            vec![Undo, Redo, Cut, Copy, Paste, Erase, SelectAll, Mirror, Settle, DropAsYouPaint];
        edit.extend([Shift, Grow, Shrink].into_iter().flat_map(|command| Side::ALL.map(command)));
        edit.extend(
            [Side::Up, Side::Down].map(ShiftColumn).into_iter().chain(Colour::ALL.map(SwapColour)),
        );
        let mut tools = Tool::ALL.map(Use).to_vec();
        tools.extend(Colour::ALL.map(Piece::Colour).into_iter().chain(Piece::COLOURLESS).map(Take));
        let mut cursor = [Side::ALL.map(Arrow), Side::ALL.map(Drag)].concat();
        cursor.extend([Press, Escape]);
        let mut levels = vec![AddAlike, Duplicate, Rename, Delete, CopyLevel];
        levels.extend(
            [both(|forwards| Browse { forwards }), both(|forwards| Reorder { forwards })].concat(),
        );
        levels.extend(games().map(Add));
        let mut timeline = vec![Run, PlayPause, Loop, Pin];
        for stride in [Stride::Frame, Stride::Link, Stride::Move, Stride::All] {
            timeline.extend([false, true].map(|forwards| Jump { stride, forwards }));
        }
        timeline.extend(both(|faster| Speed { faster }));
        let play = vec![PlayMode, TakeBack, Hint, SolveFromHere, KeepSolution, FrameToLevel];
        let mut view = both(|closer| Zoom { closer }).to_vec();
        view.extend([ZoomToFit, OtherBoard, LinkNumbers, LevelList, Inspector, ReducedMotion]);
        view.extend(super::Theme::ALL.map(Theme).into_iter().chain(super::Tab::ALL.map(Tab)));
        view.extend(super::Sheet::ALL.map(Sheet));
        [
            ("File", file),
            ("Edit", edit),
            ("Tools and pieces", tools),
            ("Keyboard cursor", cursor),
            ("Levels", levels),
            ("Timeline", timeline),
            ("Play mode", play),
            ("View", view),
        ]
    }

    /// Every command.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::groups().into_iter().flat_map(|(_, commands)| commands)
    }

    /// Its row of the table.
    pub fn info(self) -> Info {
        let row = |name: &str, keys, tip| Info { name: name.to_owned(), keys, tip };
        let way = |side| by_side(side, ["up", "right", "down", "left"]);
        let edge = |side| by_side(side, ["top row", "right column", "bottom row", "left column"]);
        match self {
            Self::NewAlike => {
                row("New", "Ctrl+N", "An empty level of the same game, in a new file")
            }
            Self::New(game) => row(&format!("New {game} level"), "", "In a new file"),
            Self::Open => row("Open…", "Ctrl+O", "A level file, or any format that Rensa reads"),
            Self::OpenExample(index) => {
                let name = EXAMPLES.get(index).map_or("", |example| example.name);
                row(&format!("{name} examples"), "", "")
            }
            Self::Save => row("Save", "Ctrl+S", ""),
            Self::SaveAs => row("Save as…", "Ctrl+Shift+S", ""),
            Self::CopyAs(format) => row(&format!("Copy as {}", format.label()), "", ""),
            Self::CopyPicture => row("Copy picture", "", "Puts the frame on the clipboard"),
            Self::Quit => row("Quit", "Ctrl+Q", ""),

            Self::Undo => row("Undo", "Ctrl+Z", ""),
            Self::Redo => row("Redo", "Ctrl+Shift+Z Ctrl+Y", ""),
            Self::Cut => row("Cut", "Ctrl+X", ""),
            Self::Copy => row("Copy", "Ctrl+C", "The selection or the board, as rows of letters"),
            Self::Paste => {
                row("Paste", "Ctrl+V", "Rows become pieces; links and levels join the pack")
            }
            Self::Erase => row("Erase", "Delete", "The selection, or the cell under the cursor"),
            Self::SelectAll => row("Select all", "Ctrl+A", ""),
            Self::Mirror => row("Mirror", "M", "The selection or the level, left to right"),
            Self::Settle => row("Settle", "G", "Lets every piece fall"),
            Self::Shift(side) => row(
                &format!("Shift {}", way(side)),
                by_side(side, ["Alt+Up", "Alt+Right", "Alt+Down", "Alt+Left"]),
                "The selection, or the board, which wraps around",
            ),
            Self::ShiftColumn(side) => row(
                &format!("Shift column {}", way(side)),
                by_side(side, ["Alt+Shift+Up", "", "Alt+Shift+Down", ""]),
                "The column last pointed at",
            ),
            Self::Grow(side) => row(&format!("Add {}", edge(side)), "", ""),
            Self::Shrink(side) => row(&format!("Remove {}", edge(side)), "", ""),
            Self::SwapColour(colour) => {
                row(&format!("Swap with {colour}"), "", "Swaps it with the colour in hand")
            }
            Self::DropAsYouPaint => row("Pieces drop as you paint", "Shift+G", ""),

            Self::Use(Tool::Brush) => row("Brush", "B", "The right button erases"),
            Self::Use(Tool::Eraser) => row("Eraser", "E", ""),
            Self::Use(Tool::Line) => row("Line", "L", ""),
            Self::Use(Tool::Rectangle) => row("Rectangle", "R", ""),
            Self::Use(Tool::Fill) => row("Fill", "F", ""),
            Self::Use(Tool::Insert) => row("Insert piece", "U", "Pushes the column up"),
            Self::Use(Tool::Remove) => row("Remove piece", "D", "Closes the gap"),
            Self::Use(Tool::Select) => row("Select", "S", "Drag inside a selection to move it"),
            Self::Use(Tool::Picker) => row("Colour picker", "I", "Or Alt+click with any tool"),
            Self::Use(Tool::Follow) => row("Follow a piece", "V", "Or Ctrl+click with any tool"),
            Self::Take(piece) => row(
                &format!("Paint {piece}"),
                match piece {
                    Piece::Colour(colour) => DIGITS[colour.index()],
                    Piece::Garbage => "N",
                    Piece::HardGarbage => "Shift+N",
                    Piece::Iron => "X",
                    Piece::Wall => "W",
                },
                "",
            ),
            Self::Arrow(side) => row(
                by_side(
                    side,
                    [
                        "Cursor up",
                        "Cursor right, or next frame",
                        "Cursor down",
                        "Cursor left, or previous frame",
                    ],
                ),
                by_side(side, ["Up", "Right", "Down", "Left"]),
                "Up and Down bring out the cursor. In play mode the arrows steer the pair",
            ),
            Self::Drag(side) => row(
                &format!("Drag {}", way(side)),
                by_side(side, ["Shift+Up", "Shift+Right", "Shift+Down", "Shift+Left"]),
                "Draws with the tool; in play mode, moves the piece",
            ),
            Self::Press => row("Use the tool at the cursor", "Enter", ""),
            Self::Escape => {
                row("Cancel", "Escape", "A stroke, a search, the selection or the cursor")
            }

            Self::AddAlike => row("Add level", "Ctrl+Shift+N", "An empty level of the same game"),
            Self::Add(game) => row(&format!("Add {game} level"), "", ""),
            Self::Duplicate => row("Duplicate level", "Ctrl+D", ""),
            Self::Rename => row("Rename level", "F2", ""),
            Self::Delete => row("Delete level", "Ctrl+Delete", ""),
            Self::CopyLevel => row("Copy level", "", "Paste it into another file"),
            Self::Browse { forwards: false } => row("Previous level", "PageUp", ""),
            Self::Browse { forwards: true } => row("Next level", "PageDown", ""),
            Self::Reorder { forwards: false } => row("Move level up", "Ctrl+PageUp", ""),
            Self::Reorder { forwards: true } => row("Move level down", "Ctrl+PageDown", ""),

            Self::Run => row("Run", "F5", "Solves with no time limit, then plays the result"),
            Self::PlayPause => row("Play or pause", "Space", ""),
            Self::Jump { stride, forwards } => {
                let [back, on] = match stride {
                    Stride::Frame => [("Previous frame", ","), ("Next frame", ".")],
                    Stride::Link => [("Previous link", "Ctrl+Left"), ("Next link", "Ctrl+Right")],
                    Stride::Move => [("Previous move", "Ctrl+Up"), ("Next move", "Ctrl+Down")],
                    Stride::All => [("First frame", "Home"), ("Last frame", "End")],
                };
                let (name, keys) = if forwards { on } else { back };
                row(name, keys, "")
            }
            Self::Speed { faster: false } => row("Slower", "[", ""),
            Self::Speed { faster: true } => row("Faster", "]", ""),
            Self::Loop => row("Loop", "O", ""),
            Self::Pin => {
                row("Pin this run", "C", "Then edit, and see where the new run parts from it")
            }

            Self::PlayMode => row("Play mode", "P", "Play the level by hand, on a copy"),
            Self::TakeBack => row("Take back", "Backspace", ""),
            Self::Hint => row("Hint", "H", ""),
            Self::SolveFromHere => row("Solve from here", "Shift+F5", ""),
            Self::KeepSolution => row("Keep as the solution", "K", "Stores this line in the level"),
            Self::FrameToLevel => row("Make this frame a level", "", ""),

            Self::Zoom { closer: false } => row("Zoom out", "-", ""),
            Self::Zoom { closer: true } => {
                row("Zoom in", "+ =", "Or Ctrl and the wheel; the middle button pans")
            }
            Self::ZoomToFit => row("Zoom to fit", "Z", ""),
            Self::OtherBoard => row("Show the other board", "T", "In a narrow window"),
            Self::LinkNumbers => row("Link numbers", "Shift+L", ""),
            Self::LevelList => row("Level list", "F9", ""),
            Self::Inspector => row("Inspector", "F10", ""),
            Self::ReducedMotion => row("Reduced motion", "", "Shows whole frames only"),
            Self::Theme(theme) => row(&format!("{theme:?} theme"), "", ""),
            Self::Tab(tab) => row(
                &format!("{tab:?} tab"),
                ["Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"][tab as usize],
                "",
            ),
            Self::Sheet(Sheet::Commands) => row("Commands", "Ctrl+K", "Find any command by name"),
            Self::Sheet(Sheet::Shortcuts) => row("Shortcuts", "F1", ""),
            Self::Sheet(Sheet::History) => row("History…", "Ctrl+H", ""),
            Self::Sheet(Sheet::Export) => {
                row("Export…", "Ctrl+E", "Other formats, links and pictures")
            }
            Self::Sheet(Sheet::Generate) => row("Generate levels…", "Ctrl+G", ""),
            Self::Sheet(Sheet::Pack) => {
                row("Pack…", "Ctrl+P", "Its title, difficulty curve and twins")
            }
            Self::Sheet(Sheet::About) => row("About Rensa", "", ""),
        }
    }
}
