//! A trace for programs. Every cell is `[x, y]`.

use super::Run;
use crate::advise::{Finding, NearMiss};
use crate::board::{Colour, Edit, Layer, Piece, Pos};
use crate::cli::cause::{CauseJson, EditJson};
use crate::cli::output::spelt;
use crate::cli::search::Source;
use crate::i18n::Worded;
use crate::rules::Blast;
use crate::trace::{Event, Frame};
use serde_json::{Value, json};

pub(super) fn report(run: &Run<'_>) -> Value {
    let Run { name, level, source, trace, refused, explanation, cause, .. } = run;
    let size = trace.last().tokens.size();
    let mut report = json!({
        "level": name.level,
        "title": name.title,
        "size": [size.width(), size.height()],
        "solved": run.is_solved(),
        "moves": spelt(&trace.line()),
        "chain": trace.longest_chain(),
        "frames": trace.frames().iter().map(frame).collect::<Value>(),
        "headline": explanation.headline,
        "stop": explanation.stop,
        "cause": cause.as_ref().map(|cause| CauseJson::new(cause, level)),
        "near_misses": explanation.near_misses.iter().map(near_miss).collect::<Value>(),
        "faults": explanation.faults.iter().map(fault).collect::<Value>(),
    });
    if let Some(score) = trace.score() {
        report["score"] = score.into();
    }
    if let Some(trigger) = run.trigger {
        let puyo =
            |&(pos, colour): &(Pos, Colour)| EditJson::new(&Edit::piece(pos, Some(colour.into())));
        report["trigger"] = json!(trigger.iter().map(puyo).collect::<Vec<_>>());
    }
    if let Source::Solver(verdict) = source {
        report["verdict"] = verdict.name().into();
    }
    if let Some(error) = refused {
        report["refused"] = error.to_string().into();
    }
    report
}

fn frame(frame: &Frame) -> Value {
    let mut object = json!({
        "event": frame.event.name(),
        "link": frame.link,
        "moves_played": frame.moves,
        "board": frame.board().trimmed_rows(),
    });
    if let Some(played) = frame.event.played() {
        object["move"] = played.to_string().into();
    }
    for &layer in Layer::ALL.iter().filter(|&&layer| frame.layers.contains(layer)) {
        object[layer.name()] = cells(frame.layers.cells(layer));
    }
    let specials: Vec<_> =
        frame.tokens.filled().filter_map(|(pos, it)| special(pos, it.piece)).collect();
    if !specials.is_empty() {
        object["specials"] = specials.into();
    }
    match &frame.event {
        Event::Start | Event::Shift { .. } | Event::Tap { .. } => {}
        Event::Deal { landed, .. } | Event::Refill(landed) => {
            object["landed"] = cells(landed.iter().map(|it| it.0))
        }
        Event::Match { link, score } => {
            object["cleared"] = cells(link.cleared().map(|(pos, _)| pos));
            object["softened"] = cells(link.softened.iter().copied());
            if !link.thawed.is_empty() {
                object["thawed"] = cells(link.thawed.iter().copied());
            }
            if !link.blasts.is_empty() {
                object["blasts"] = link.blasts.iter().map(blast).collect();
            }
            if let Some(score) = score {
                object["score"] = score.points().into();
            }
        }
        Event::Random(pieces) | Event::Shuffle(pieces) => {
            object["changed"] = cells(pieces.iter().map(|it| it.0));
        }
        Event::Fall(falls) | Event::Close(falls) => {
            let falls = falls.iter().map(|it| json!({ "from": cell(it.from), "to": cell(it.to) }));
            object["falls"] = falls.collect();
        }
    }
    object
}

/// A piece that its letter in `board` does not describe in full.
fn special(pos: Pos, piece: Piece) -> Option<Value> {
    matches!(piece, Piece::Special(..) | Piece::Blocker { .. })
        .then(|| json!({ "at": cell(pos), "piece": piece.name(), "hits": piece.hits() }))
}

fn blast(it: &Blast) -> Value {
    json!({ "at": cell(it.at), "piece": it.piece.name(), "cells": cells(it.cells.iter().copied()) })
}

fn near_miss(miss: &NearMiss) -> Value {
    let mut mend = json!(EditJson::new(&miss.mend.edit));
    mend["text"] = json!(miss.mend_label());
    json!({
        "colour": miss.colour.letter(),
        "cells": cells(miss.cells.iter().copied()),
        "gap": cell(miss.gap),
        "text": miss.message(),
        "mend": mend,
    })
}

fn fault(finding: &Finding) -> Value {
    json!({ "kind": finding.problem.name(), "frame": finding.frame, "text": finding.message() })
}

fn cell(pos: Pos) -> Value {
    json!([pos.x, pos.y])
}

fn cells(cells: impl Iterator<Item = Pos>) -> Value {
    cells.map(cell).collect()
}
