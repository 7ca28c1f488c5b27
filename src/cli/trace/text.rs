//! A trace for people.

use super::Run;
use crate::advise::CauseScope;
use crate::board::{Layer, Piece, Pos};
use crate::cli::output::headed;
use crate::cli::search::Source;
use crate::i18n::{Message, msg};
use crate::picture::{Palette, Rgb};
use crate::solve::Verdict;
use crate::trace::{Event, Frame};
use anstyle::{Ansi256Color, Style};
use std::io::{self, Write};

pub(super) const BOLD: Style = Style::new().bold();
/// Marks a cell that a link has just emptied.
const CLEARED: char = '+';

pub(super) fn write(out: &mut dyn Write, run: &Run<'_>) -> io::Result<()> {
    let Run { name, level, source, trace, refused, explanation, cause, trigger, is_unlit } = run;
    writeln!(out, "{BOLD}{name}{BOLD:#}")?;
    if let Source::Solver(verdict @ (Verdict::Unsolvable | Verdict::Unknown)) = source {
        writeln!(out, "{}", msg!("cli-trace-closest", verdict = verdict.name()))?;
    }
    match trigger {
        Some([]) => writeln!(out, "{}", msg!("cli-trace-no-trigger"))?,
        Some(puyos) => {
            let each = puyos.iter().map(|&(cell, colour)| msg!("cli-trace-puyo", colour, cell));
            writeln!(
                out,
                "{}",
                msg!("cli-trace-trigger", puyos = Message::join(each, msg!("repair-and")))
            )?;
        }
        None if *is_unlit => writeln!(out, "{}", msg!("cli-trace-unlit"))?,
        None => {}
    }
    let start = &trace.frames()[0].layers;
    let layers: Vec<Layer> = Layer::ALL.iter().copied().filter(|&it| start.contains(it)).collect();
    let pieces = trace.frames().iter().flat_map(|frame| frame.tokens.filled()).map(|it| it.0);
    let height = pieces.chain(start.iter().map(|it| it.0)).map(|pos| pos.y + 1).max().unwrap_or(1);
    for (index, frame) in trace.frames().iter().enumerate() {
        let name = format!("{BOLD}{}{BOLD:#}", frame_name(index));
        writeln!(out, "\n{}", headed(name, heading(frame)))?;
        write_board(out, frame, height, &layers)?;
    }
    writeln!(out, "\n{BOLD}{}{BOLD:#}", explanation.headline)?;
    if let Some(cause) = cause {
        let text = match cause.scope {
            CauseScope::Run => headed(frame_name(cause.frame), cause.describe(level)),
            CauseScope::Level => cause.describe(level),
        };
        writeln!(out, "{text}")?;
        for rival in &cause.rivals {
            writeln!(out, "{}", msg!("cli-trace-rival", fix = rival.summary(level)))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", explanation.stop)?;
    if let Some(error) = refused {
        writeln!(out, "- {}", msg!("problem-solution-unplayable", error))?;
    }
    for miss in &explanation.near_misses {
        let (mend, cell) = (miss.mend_label(), miss.mend.edit.pos);
        writeln!(out, "- {}", msg!("cli-trace-mend", miss, mend, cell))?;
    }
    explanation.faults.iter().try_for_each(|fault| writeln!(out, "- {fault}"))
}

fn frame_name(number: usize) -> Message {
    msg!("cli-trace-frame", number)
}

fn heading(frame: &Frame) -> Message {
    match &frame.event {
        Event::Start => msg!("cli-trace-start"),
        Event::Shift { played, .. }
        | Event::Tap { played, .. }
        | Event::Deal { played: Some(played), .. } => {
            msg!("cli-trace-move", number = frame.moves, played)
        }
        Event::Deal { played: None, .. } => msg!("cli-trace-garbage"),
        Event::Match { link, score } => {
            let groups = link.groups.iter().map(|it| (it.cells.len(), Piece::Colour(it.colour)));
            let pieces = groups.chain([(link.garbage.len(), Piece::Garbage)]).filter(|it| it.0 > 0);
            let pieces = pieces.map(|(count, piece)| msg!("cli-trace-pieces", count, piece));
            let others = (!link.blasted.is_empty())
                .then(|| msg!("cli-trace-others", count = link.blasted.len()));
            let cleared = Message::join(pieces.chain(others), msg!("list-comma"));
            msg!("cli-trace-link", link = frame.link, cleared, points = score.map(|it| it.points()))
        }
        Event::Fall(falls) if falls.is_empty() => msg!("cli-trace-no-fall"),
        Event::Fall(falls) => msg!("cli-trace-fall", count = falls.len()),
        Event::Refill(landed) => msg!("cli-trace-refill", count = landed.len()),
        Event::Random(_) => msg!("frame-random"),
        Event::Shuffle(_) => msg!("frame-shuffle"),
        Event::Close(_) => msg!("cli-trace-close"),
    }
}

/// Each of `layers` is a grid of its own on the right, under its name in level files.
fn write_board(
    out: &mut dyn Write,
    frame: &Frame,
    height: usize,
    layers: &[Layer],
) -> io::Result<()> {
    let cleared: Vec<_> = match &frame.event {
        Event::Match { link, .. } => link.cleared().collect(),
        _ => Vec::new(),
    };
    let cell = |pos| {
        let standing = frame.tokens.get(pos).map(|token| (token.piece.letter(), token.piece));
        standing.or_else(|| cleared.iter().find(|it| it.0 == pos).map(|it| (CLEARED, it.1)))
    };
    let width = frame.tokens.size().width();
    let panel = layers.iter().map(|layer| layer.name().len()).fold(2 * width, usize::max);
    if !frame.refill.is_empty() {
        let list =
            |x| frame.refill.column(x).iter().map(|piece| piece.letter()).collect::<String>();
        writeln!(out, "      refill: {}", (0..width).map(list).collect::<Vec<_>>().join(" | "))?;
    }
    if !layers.is_empty() {
        let names: String =
            layers.iter().map(|layer| format!("   {:panel$}", layer.name())).collect();
        writeln!(out, "{:1$}{names}", "", 6 + 2 * width, names = names.trim_end())?;
    }
    for y in (0..height).rev() {
        write_row(out, width, y, &cell)?;
        let row = |&layer: &Layer| {
            let mark = |x| [' ', Layer::letter(frame.layers.hits(Pos { x, y }, layer))];
            format!("   {:panel$}", (0..width).flat_map(mark).collect::<String>())
        };
        writeln!(out, "{}", layers.iter().map(row).collect::<String>().trim_end())?;
    }
    Ok(())
}

/// `cell` gives the letter to print, and the piece whose colour it takes.
pub(super) fn write_row(
    out: &mut dyn Write,
    width: usize,
    y: usize,
    cell: &dyn Fn(Pos) -> Option<(char, Piece)>,
) -> io::Result<()> {
    write!(out, "{y:>4} ")?;
    (0..width).try_for_each(|x| {
        let (letter, style) =
            cell(Pos { x, y }).map_or(('.', Style::new()), |(it, piece)| (it, style(piece)));
        write!(out, " {style}{letter}{style:#}")
    })
}

/// The window's colour, as near as the 256 that most terminals have can come. Greys and white are
/// left to the terminal, whose background is not known.
fn style(piece: Piece) -> Style {
    let Rgb(channels) = Palette::DARK.piece(piece);
    let [red, green, blue] = channels.map(|channel| channel.saturating_sub(35) / 40);
    let colour = Ansi256Color(16 + 36 * red + 6 * green + blue);
    let has_hue = red.max(green).max(blue) - red.min(green).min(blue) > 1;
    BOLD.fg_color(has_hue.then_some(colour.into()))
}
