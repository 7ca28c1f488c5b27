//! Each choice of the rules: its name, what it means, and a small level that shows it.

use super::context::Cx;
use super::widgets;
use super::widgets::example::{Example, example_ui};
use crate::board::Layer;
use crate::editor::{Command, ToolCommand};
use crate::i18n::tr;
use crate::rules::{Matching, MoveKind, Opening, Rules, Scoring};
use eframe::egui::{Response, Ui};

const TIP_WIDTH: f32 = 230.0;

pub struct Explanation {
    pub name: String,
    meaning: String,
    example: Example,
}

impl Explanation {
    fn new(name: String, meaning: String, example: &'static str) -> Self {
        Self { name, meaning, example: Example(example) }
    }

    /// Shows it while a widget is pointed at, or has the keyboard.
    pub fn attach(&self, response: Response, cx: &Cx<'_>) -> Response {
        let contents = |ui: &mut Ui| {
            ui.set_max_width(TIP_WIDTH);
            ui.label(widgets::strong(&self.name));
            example_ui(ui, self.example, &self.meaning, cx.editor.settings.reduced_motion);
            ui.label(&self.meaning);
        };
        if response.has_focus() && !response.hovered() {
            response.show_tooltip_ui(contents);
            response
        } else {
            response.on_hover_ui(contents)
        }
    }
}

/// A rule that is on or off.
#[derive(Clone, Copy)]
pub enum Switch {
    Diagonals,
    MatchesWait,
    MustMatch,
    ColumnsClose,
    Specials,
    Sliding,
    Shuffles,
    SolidHoles,
    Endless,
}

impl Switch {
    pub fn of(self, rules: &mut Rules) -> &mut bool {
        match self {
            Self::Diagonals => &mut rules.diagonals,
            Self::MatchesWait => &mut rules.matches_wait,
            Self::MustMatch => &mut rules.must_match,
            Self::ColumnsClose => &mut rules.columns_close,
            Self::Specials => &mut rules.specials,
            Self::Sliding => &mut rules.sliding,
            Self::Shuffles => &mut rules.shuffles,
            Self::SolidHoles => &mut rules.solid_holes,
            Self::Endless => &mut rules.endless,
        }
    }
}

pub const MOVE_KINDS: [MoveKind; 7] = {
    use MoveKind::*;
    [None, Drag, Slide, Swap, FourWay, Tap, Pairs]
};

const GROUPS: &str =
    r#"rules: Custom(matching: Groups(4), moves: None), board: ["BRY.", "RRRG", "GBGB"]"#;
const LINES: &str =
    r#"rules: Custom(matching: Lines(3), moves: None), board: ["GY..", "RRRG", "BGBY"]"#;
const DIAGONALS: &str = r#"rules: Custom(matching: Lines(3), moves: None, diagonals: true),
    board: ["..R.", "YRG.", "RGBY"]"#;
const CHAIN: &str =
    r#"rules: Custom(matching: Groups(3), moves: None), board: ["G...", "RR..", "RGGB"]"#;
const DRAG: &str = r#"rules: Mayan, size: (4, 3), board: ["...R", "RR.G"], solution: [Left(3, 1)]"#;
const SLIDE: &str = r##"rules: Vexed, size: (4, 3), board: ["R...", "#..R"],
    solution: [Right(0, 1), Right(1, 0)]"##;
const SWAP: &str =
    r#"rules: Panel, size: (4, 3), board: ["..B.", "RGRR"], solution: [Right(0, 0)]"#;
const FOUR_WAY: &str = r#"rules: Custom(matching: Lines(3), moves: FourWay),
    board: ["GYB.", "BGRY", "RRGB"], solution: [Down(2, 1)]"#;
const MUST_MATCH: &str = r#"rules: Custom(matching: Lines(3), moves: FourWay, must_match: true),
    board: ["YBYG", "RRGR", "BGBY"], solution: [Left(3, 1)]"#;
const TAP: &str = r#"rules: Custom(matching: Lines(3), moves: Tap),
    board: ["G...", "R.B.", "RGGY"], solution: [Tap(0, 1)]"#;
const MATCHES_WAIT: &str = r#"rules: Custom(matching: Groups(2), moves: Tap, matches_wait: true),
    board: ["GG..", "RRBB", "YRGY"], solution: [Tap(1, 1), Tap(2, 1)]"#;
const COLUMNS_CLOSE: &str = r#"rules: Custom(matching: Groups(2), moves: Tap, matches_wait: true,
    columns_close: true), board: [".R..", ".RBG", "BRYB"], solution: [Tap(1, 1)]"#;
const PAIRS: &str = r#"rules: Custom(matching: Groups(4), moves: Pairs), size: (4, 4),
    board: ["R...", "RGB."], queue: ["RR"], solution: [Drop(1, Up)]"#;
const FALL_FIRST: &str =
    r#"rules: Custom(matching: Lines(3), moves: None), board: ["R...", "....", ".RRG"]"#;
const MATCH_FIRST: &str = r#"rules: Custom(matching: Lines(3), moves: None, opening: Match),
    board: ["B...", "RRR.", "...G"]"#;
const HIDDEN: &str = r#"rules: Custom(matching: Lines(3), moves: None, hidden_rows: 1),
    board: ["RRR.", "GGG.", "BYBY"]"#;
const REFILL: &str = r#"rules: Custom(matching: Lines(3), moves: FourWay), board: ["GBRY", "RRGB"],
    refill: ["BY", "YG", "PB", "R"], solution: [Down(2, 1)]"#;
const SCORE_TSU: &str = r#"rules: Custom(matching: Groups(3), moves: None, scoring: Tsu),
    board: ["G...", "RR..", "RGGB"]"#;
const SCORE_CASCADE: &str = r#"rules: Custom(matching: Groups(3), moves: None, scoring: Cascade),
    board: ["G...", "RR..", "RGGB"]"#;
const SCORE_SAMEGAME: &str = r#"rules: SameGame, size: (4, 3), board: ["RRGG", "RRGR", "GGGR"],
    solution: [Tap(2, 1), Tap(0, 0)]"#;
const SCORE_SQUARES: &str = r#"rules: Custom(matching: Groups(2), moves: Tap, matches_wait: true,
    scoring: Squares(2)), board: ["RRGG", "RRGB", "GGGB"], solution: [Tap(2, 1), Tap(0, 0)]"#;
const PIN: &str = r##"rules: Mayan, size: (4, 3), board: [".G..", "RR.R", "B.YB"], pins: [".#..", "...."],
    solution: [Left(3, 1)]"##;
const ICE: &str = r##"rules: Mayan, size: (4, 3), board: ["RR.R", "B.YB"], ice: [".#..", "...."],
    solution: [Left(3, 1)]"##;
const TILE: &str = r###"rules: Mayan, size: (4, 3), board: ["RR.R", "BGYB"], tiles: ["##..", "#..."],
    solution: [Left(3, 1)]"###;
const SPECIALS: &str = r#"rules: Custom(matching: Lines(3), moves: FourWay, specials: true),
    board: ["YBRG", "RRGR", "BGBY"], solution: [Down(2, 2)]"#;
const SLIDING: &str = r##"rules: Custom(matching: Lines(3), moves: None, sliding: true),
    board: ["G..Y", "B#YB", "RRRG"]"##;
const SHUFFLES: &str = r#"rules: Custom(matching: Lines(3), moves: FourWay, must_match: true,
    shuffles: true), board: ["GRYB", "YBGR", "RRRG"], solution: []"#;
const SOLID_HOLES: &str = r##"rules: Custom(matching: Lines(3), moves: None, solid_holes: true),
    board: ["GBY.", "Y.GB", "RRRG"], holes: [".#..", "...."]"##;
const ENDLESS: &str = r#"rules: Custom(matching: Lines(3), moves: None, endless: true), board: ["GBYB", "YGBY", "RRRG"]"#;
const JAM: &str = r##"rules: Mayan, size: (4, 3), board: ["RR.R", "BGYB"], jam: [".#.."],
    solution: [Left(3, 1)]"##;
const HOLE: &str = r##"rules: Custom(matching: Lines(3), moves: None),
    board: ["GBY.", "Y.GB", "RRRG"], holes: [".#..", "...."]"##;
const SPAWNER: &str = r##"rules: Custom(matching: Lines(3), moves: None), spawn: "GBYP",
    board: ["GBYB", "YGBY", "RRRG"], spawners: [".#..", "....", "...."]"##;
const DISPENSER: &str = r##"rules: Custom(matching: Lines(3), moves: None), spawn: "GBYP",
    dispensers: [(piece: "$", when: Keep(1))], board: ["GBYB", "YGBY", "RRRG"],
    dispenser_cells: [".#..", "....", "...."]"##;
const EXIT: &str = r##"rules: Custom(matching: Lines(3), moves: None),
    board: ["G...", "$$BY", "RRRG"], exits: [".#.."]"##;
const PORTAL: &str = r##"rules: Custom(matching: Lines(3), moves: None),
    board: ["R...", "G...", "YRR."], portal_entrances: ["#...", "....", "...."],
    portal_exits: ["...#", "....", "...."]"##;

pub fn matching(kind: Matching) -> Explanation {
    let (name, meaning, example) = match kind {
        Matching::Groups(_) => (tr!("rules-groups"), tr!("rules-groups.tip"), GROUPS),
        Matching::Lines(_) => (tr!("rules-lines"), tr!("rules-lines.tip"), LINES),
    };
    Explanation::new(name, meaning, example)
}

pub fn moves(kind: MoveKind) -> Explanation {
    let (name, meaning, example) = match kind {
        MoveKind::None => (tr!("rules-no-moves"), tr!("rules-no-moves.tip"), CHAIN),
        MoveKind::Drag => (tr!("rules-drag"), tr!("rules-drag.tip"), DRAG),
        MoveKind::Slide => (tr!("rules-slide"), tr!("rules-slide.tip"), SLIDE),
        MoveKind::Swap => (tr!("rules-swap"), tr!("rules-swap.tip"), SWAP),
        MoveKind::FourWay => (tr!("rules-four-way"), tr!("rules-four-way.tip"), FOUR_WAY),
        MoveKind::Tap => (tr!("rules-tap"), tr!("rules-tap.tip"), TAP),
        MoveKind::Pairs => (tr!("rules-pairs"), tr!("rules-pairs.tip"), PAIRS),
    };
    Explanation::new(name, meaning, example)
}

pub fn opening(kind: Opening) -> Explanation {
    let (name, meaning, example) = match kind {
        Opening::Fall => (tr!("rules-fall-first"), tr!("rules-fall-first.tip"), FALL_FIRST),
        Opening::Match => (tr!("rules-match-first"), tr!("rules-match-first.tip"), MATCH_FIRST),
    };
    Explanation::new(name, meaning, example)
}

pub fn scoring(kind: Scoring) -> Explanation {
    let (name, meaning, example) = match kind {
        Scoring::None => (tr!("rules-no-score"), tr!("rules-no-score.tip"), CHAIN),
        Scoring::Tsu => (tr!("rules-score-tsu"), tr!("rules-score-tsu.tip"), SCORE_TSU),
        Scoring::Cascade => {
            (tr!("rules-score-cascade"), tr!("rules-score-cascade.tip"), SCORE_CASCADE)
        }
        Scoring::SameGame => {
            (tr!("rules-score-samegame"), tr!("rules-score-samegame.tip"), SCORE_SAMEGAME)
        }
        Scoring::Squares(_) => {
            (tr!("rules-score-squares"), tr!("rules-score-squares.tip"), SCORE_SQUARES)
        }
    };
    Explanation::new(name, meaning, example)
}

pub fn switch(switch: Switch) -> Explanation {
    let (name, meaning, example) = match switch {
        Switch::Diagonals => (tr!("rules-diagonals"), tr!("rules-diagonals.tip"), DIAGONALS),
        Switch::MatchesWait => {
            (tr!("rules-matches-wait"), tr!("rules-matches-wait.tip"), MATCHES_WAIT)
        }
        Switch::MustMatch => (tr!("rules-must-match"), tr!("rules-must-match.tip"), MUST_MATCH),
        Switch::ColumnsClose => {
            (tr!("rules-columns-close"), tr!("rules-columns-close.tip"), COLUMNS_CLOSE)
        }
        Switch::Specials => (tr!("rules-specials"), tr!("rules-specials.tip"), SPECIALS),
        Switch::Sliding => (tr!("rules-sliding"), tr!("rules-sliding.tip"), SLIDING),
        Switch::Shuffles => (tr!("rules-shuffles"), tr!("rules-shuffles.tip"), SHUFFLES),
        Switch::SolidHoles => (tr!("rules-solid-holes"), tr!("rules-solid-holes.tip"), SOLID_HOLES),
        Switch::Endless => (tr!("rules-endless"), tr!("rules-endless.tip"), ENDLESS),
    };
    Explanation::new(name, meaning, example)
}

pub fn hidden_rows() -> Explanation {
    Explanation::new(tr!("rules-hidden"), tr!("rules-hidden.tip"), HIDDEN)
}

pub fn refill() -> Explanation {
    Explanation::new(tr!("rules-refill"), tr!("rules-refill.tip"), REFILL)
}

pub fn layer(layer: Layer) -> Explanation {
    let info = Command::from(ToolCommand::PaintLayer(layer)).info();
    let example = match layer {
        Layer::Pin => PIN,
        Layer::Ice => ICE,
        Layer::Tile => TILE,
        Layer::Jam => JAM,
        Layer::Hole => HOLE,
        Layer::Spawner => SPAWNER,
        Layer::Dispenser => DISPENSER,
        Layer::Exit => EXIT,
        Layer::PortalIn | Layer::PortalOut => PORTAL,
    };
    Explanation::new(info.name, info.tip, example)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_plays_and_clears_something() {
        use Switch::*;
        let scorings = [Scoring::Tsu, Scoring::Cascade, Scoring::SameGame, Scoring::Squares(2)];
        let explanations = (MOVE_KINDS.map(moves).into_iter())
            .chain([Matching::Groups(3), Matching::Lines(3)].map(matching))
            .chain([Opening::Fall, Opening::Match].map(opening))
            .chain(scorings.map(scoring))
            .chain([Diagonals, MatchesWait, MustMatch, ColumnsClose].map(switch))
            .chain([Specials, Sliding, Shuffles, SolidHoles, Endless].map(switch))
            .chain([hidden_rows(), refill()])
            .chain(Layer::ALL.iter().copied().map(layer));
        for example in explanations.map(|it| it.example) {
            let links = example.play().map_or(0, |played| played.trace.longest_chain());
            assert!(links > 0, "{}", example.0);
        }
    }
}
