//! The games of a simulation, and the figures that follow from them.

use super::{Bot, DEFAULT_LIMIT};
use crate::board::{Layer, Pos};
use crate::i18n::{Message, Worded, msg};
use crate::rules::{Move, MoveLimit};

/// One game. With its seed as the level's, its line replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// What fixed its chance.
    pub seed: u32,
    /// The moves, with those past the limit.
    pub line: Vec<Move>,
    /// Whether the line ends with the goal met.
    pub meets_goal: bool,
    /// How often the board was shuffled within the limit.
    pub shuffles: usize,
    /// For each target, how many of the allowed moves began with it still there.
    pub(super) lasted: Vec<u16>,
}

/// So many wins in so many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinRate {
    /// The games won.
    pub wins: usize,
    /// The games played.
    pub games: usize,
}

impl WinRate {
    /// From 0 to 1.
    pub fn share(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The share as a whole percentage. It is 0 or 100 only if every game went that way.
    pub fn percent(self) -> usize {
        let (least, most) = (usize::from(self.wins > 0), 100 - usize::from(self.wins < self.games));
        ((100.0 * self.share()).round() as usize).clamp(least, most)
    }

    /// Half the width of the 95% Wilson interval, which stays above 0 even with no win or no loss.
    pub fn margin(self) -> f64 {
        const Z: f64 = 1.96;
        let (share, games) = (self.share(), self.games.max(1) as f64);
        Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z)
    }

    /// The same in whole points, and never 0.
    pub(crate) fn margin_percent(self) -> usize {
        (100.0 * self.margin()).round().max(1.0) as usize
    }
}

/// "won 42% ± 3, in 2.4 attempts".
impl Worded for WinRate {
    fn message(&self) -> Message {
        if self.wins == 0 {
            return msg!("simulate-no-win", games = self.games);
        }
        let margin = self.margin_percent();
        let attempts = format!("{:.1}", 1.0 / self.share());
        msg!("simulate-win-rate", percent = self.percent(), margin, attempts)
    }
}

/// The games that a bot has played on one level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Who played.
    pub bot: Bot,
    /// In the order of their seeds.
    pub games: Vec<Played>,
    /// The most moves that a game was given, with those past the limit.
    pub horizon: usize,
    rule: MoveLimit,
    pub(super) targets: Vec<(Pos, Option<Layer>)>,
}

impl Report {
    pub(super) fn new(
        bot: Bot,
        rule: MoveLimit,
        horizon: usize,
        targets: Vec<(Pos, Option<Layer>)>,
    ) -> Self {
        Self { bot, games: Vec::new(), horizon, rule, targets }
    }

    /// The moves that the level allows, or those after which a bot gives up.
    pub fn limit(&self) -> usize {
        self.rule.most().unwrap_or(DEFAULT_LIMIT)
    }

    /// Whether a game is won under the level's move limit.
    pub fn is_won(&self, game: &Played) -> bool {
        game.meets_goal && self.rule.allows(game.line.len())
    }

    fn rate(&self, is_counted: impl Fn(&Played) -> bool) -> WinRate {
        WinRate {
            wins: self.games.iter().filter(|it| is_counted(it)).count(),
            games: self.games.len(),
        }
    }

    /// Under the level's move limit.
    pub fn win_rate(&self) -> WinRate {
        self.rate(|game| self.is_won(game))
    }

    /// If the level allowed at most this many moves, up to [`Self::horizon`]. No bot looks at the limit.
    pub fn win_rate_within(&self, moves: usize) -> WinRate {
        self.rate(|game| game.meets_goal && game.line.len() <= moves)
    }

    /// The games won within 1, 2, … moves, up to the limit.
    pub fn wins_by_moves(&self) -> Vec<usize> {
        let within = |moves| self.rate(|game| self.is_won(game) && game.line.len() <= moves).wins;
        (1..=self.limit()).map(within).collect()
    }

    /// The losses that up to `extra` more moves would have won.
    pub fn near_wins(&self, extra: usize) -> WinRate {
        let lengths = self.limit() + 1..=self.limit() + extra;
        self.rate(|game| game.meets_goal && lengths.contains(&game.line.len()))
    }

    /// The games in which the board was shuffled.
    pub fn shuffled(&self) -> WinRate {
        self.rate(|game| game.shuffles > 0)
    }

    /// The games that ended before the limit, with no move left.
    pub fn stuck(&self) -> WinRate {
        self.rate(|game| !game.meets_goal && game.line.len() < self.limit())
    }

    /// What else there is to say, a sentence each. `extra` is as in [`Self::near_wins`].
    pub(crate) fn details(&self, extra: usize) -> Vec<Message> {
        let facts = [
            (
                self.near_wins(extra),
                msg!("simulate-near-wins", extra, percent = self.near_wins(extra).percent()),
            ),
            (self.shuffled(), msg!("simulate-shuffled", percent = self.shuffled().percent())),
            (self.stuck(), msg!("simulate-stuck", percent = self.stuck().percent())),
        ];
        let who =
            msg!("simulate-who", bot = self.bot, games = self.games.len(), moves = self.limit());
        facts.into_iter().filter(|it| it.0.wins > 0).map(|it| it.1).chain([who]).collect()
    }

    /// The win, or the loss, of median length. Losses that win past the limit sort first.
    pub fn typical(&self, is_won: bool) -> Option<&Played> {
        let mut games: Vec<_> = self.games.iter().filter(|it| self.is_won(it) == is_won).collect();
        games.sort_by_key(|game| (!game.meets_goal, game.line.len()));
        games.get(games.len() / 2).copied()
    }

    /// The cells that the goals name, each with the mean number of moves that its target lasts.
    pub fn lasting(&self) -> Vec<(Pos, f32)> {
        let mean = |index: usize| {
            let moves = self.games.iter().map(|game| u64::from(game.lasted[index])).sum::<u64>();
            moves as f32 / self.games.len().max(1) as f32
        };
        self.targets.iter().enumerate().map(|(index, &(pos, _))| (pos, mean(index))).collect()
    }
}
