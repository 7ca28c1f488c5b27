//! The words for a repair.

use crate::advise::assess::{Assessment, Rating, Standing};
use crate::advise::lint::chain_goal;
use crate::advise::repair::{Aim, Change, Mistake, Repair};
use crate::board::{Board, Edit, Paint};
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::Level;
use crate::rules::{MoveLimit, Step};
use crate::solve::Verdict;

display_worded!(Aim, Mistake);

impl Edit {
    /// `paint 0, 3 yellow`, `add red at 2, 5` or `remove the blue at 1, 0`.
    pub fn describe(self, board: &Board) -> Message {
        let cell = self.pos;
        match (self.paint, board.get(cell)) {
            (Paint::Piece(Some(paint)), Some(_)) => msg!("repair-edit-paint", cell, paint),
            (Paint::Piece(Some(paint)), None) => msg!("repair-edit-add", cell, paint),
            (Paint::Piece(None), Some(piece)) => msg!("repair-edit-remove", cell, piece),
            (Paint::Piece(None), None) => msg!("repair-edit-leave", cell),
            (Paint::Layer(paint, 1..), _) => msg!("repair-edit-add", cell, paint),
            (Paint::Layer(piece, 0), _) => msg!("repair-edit-remove", cell, piece),
            (Paint::Refill(paint), _) => {
                let column = Message::notated(|notation| notation.number(cell.x).message());
                msg!("repair-edit-refill", number = cell.y + 1, column, paint)
            }
        }
    }
}

impl Mistake {
    /// `paint 0, 3 yellow`, `swap 2, 4 and 2, 5`.
    fn correction(self, board: &Board) -> Message {
        match self {
            Self::WrongColour { pos, meant, .. } => Edit::piece(pos, Some(meant)).describe(board),
            Self::Swapped([(cell, _), (other, _)]) => msg!("repair-swap", cell, other),
            Self::WrongColumn { piece, from, to } => msg!("repair-move", piece, from, to),
            Self::Missing { pos, piece } if board.get(pos).is_some() => {
                msg!("repair-insert", piece, cell = pos)
            }
            Self::Missing { pos, piece } => Edit::piece(pos, Some(piece)).describe(board),
            Self::Extra { pos, .. } => Edit::piece(pos, None).describe(board),
            Self::WrongRefill { place, meant } => {
                Edit { pos: place, paint: Paint::Refill(Some(meant)) }.describe(board)
            }
            Self::WrongPair { number, meant: [axis, child], .. } => {
                msg!("repair-pair", number, axis, child)
            }
        }
    }
}

impl Worded for Mistake {
    fn message(&self) -> Message {
        match *self {
            Self::WrongColour { pos: cell, piece, meant } => {
                msg!("mistake-colour", cell, piece, meant)
            }
            Self::Swapped([(cell, piece), (other_cell, other)]) => {
                msg!("mistake-swapped", cell, piece, other_cell, other)
            }
            Self::WrongColumn { piece, from, to } => msg!("mistake-column", piece, from, to),
            Self::Missing { pos: cell, piece } => msg!("mistake-missing", cell, piece),
            Self::Extra { pos: cell, piece } => msg!("mistake-extra", cell, piece),
            Self::WrongRefill { place, meant } => {
                let column = Message::notated(|notation| notation.number(place.x).message());
                msg!("mistake-refill", number = place.y + 1, column, meant)
            }
            Self::WrongPair { number, meant: [axis, child], .. } => {
                msg!("mistake-pair", number, axis, child)
            }
        }
    }
}

impl Repair {
    /// "Paint 0, 3 yellow and remove the red at 1, 4", for the level that it applies to.
    pub fn describe(&self, level: &Level) -> Message {
        match self.change {
            Change::Paint(ref edits) => {
                let each = edits.iter().map(|edit| edit.describe(&level.board));
                msg!("repair-edits", edits = Message::join(each, msg!("repair-and")))
            }
            Change::Correct(ref mistakes) => {
                let each = mistakes.iter().map(|mistake| mistake.correction(&level.board));
                msg!("repair-edits", edits = Message::join(each, msg!("repair-and")))
            }
            Change::Insert { pos, piece } => {
                msg!("repair-edits", edits = msg!("repair-insert", piece, cell = pos))
            }
            Change::Lengthen { ref edits, limit, pair } => {
                let painted = edits.iter().map(|edit| edit.describe(&level.board));
                let room = match pair {
                    Some([axis, child]) => msg!("repair-add-pair", axis, child),
                    None => msg!("repair-raise-limit", limit),
                };
                msg!(
                    "repair-edits",
                    edits = Message::join(painted.chain([room]), msg!("repair-and"))
                )
            }
            Change::MoveLimit(limit) => match (level.moves.most(), limit.most()) {
                (Some(old), Some(moves)) if moves > old => msg!("repair-allow", moves),
                _ => msg!("repair-ask", limit),
            },
            Change::Pair { step, colours: [axis, child] } => {
                let number = Step::pairs_in(level.queue.iter().take(step)) + 1;
                msg!("repair-edits", edits = msg!("repair-pair", number, axis, child))
            }
        }
    }

    /// What it means for the stored solution, if that then does not win.
    pub fn solution_warning(&self) -> Option<Message> {
        match (&self.new_solution, self.breaks_solution) {
            (None, _) => None,
            (Some(_), true) => Some(msg!("repair-breaks-solution")),
            (Some(_), false) => Some(msg!("repair-solution-still-fails")),
        }
    }

    /// "Paint 0, 3 yellow: 10 links", with that warning.
    pub fn summary(&self, level: &Level) -> Message {
        let (change, warning) = (self.describe(level), self.solution_warning());
        msg!("repair-summary", change, outcome = self.label, warning)
    }
}

/// The words for a button.
impl Worded for Aim {
    fn message(&self) -> Message {
        match self {
            Self::Solvable => msg!("aim-solvable"),
            Self::Unique => msg!("aim-unique"),
            Self::NoShortcut => msg!("aim-no-shortcut"),
            Self::LongerChain => msg!("aim-longer-chain"),
            Self::Harder => msg!("aim-harder"),
            Self::Easier => msg!("aim-easier"),
            Self::Longer => msg!("aim-longer"),
        }
    }
}

/// "unique, difficulty 4.3 (+0.45)".
pub(in crate::advise) fn rated_label(standing: Message, before: Rating, after: Rating) -> Message {
    let score = format!("{:.1}", after.score());
    let change = format!("{:+.2}", after.score() - before.score());
    msg!("standing-rated", standing, score, change)
}

/// How a repaired level stands, in short.
pub(in crate::advise) fn repair_label(
    change: &Change,
    level: &Level,
    after: &Assessment,
    is_about_chain: bool,
) -> Message {
    let standing = after.standing;
    let states_length =
        matches!(change, Change::MoveLimit(_)) || matches!(level.moves, MoveLimit::Exactly(_));
    match standing {
        _ if after.verdict != Verdict::Solved => standing.message(),
        Standing::Runs(_) if level.goal.is_some() && chain_goal(level).is_none() => {
            msg!("standing-goal-met", standing)
        }
        Standing::Runs(_) => standing.message(),
        _ if is_about_chain => msg!("standing-with-chain", links = after.chain, standing),
        Standing::Unique | Standing::Several(_) | Standing::Solvable if !states_length => {
            msg!("standing-in-moves", standing, moves = after.line.len())
        }
        _ => standing.message(),
    }
}
