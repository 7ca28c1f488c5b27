//! The steps of a level with chance, specials, blockers or holes. Each runs the shared mechanism on
//! a draft of the board, and reports the difference as an event.

use super::{Event, PieceId, Position, Token};
use crate::board::{Board, Grid, Layer, Layers, Piece, Pos, Size};
use crate::level::Level;
use crate::rules::blast::{self, Trigger};
use crate::rules::cells::Cells;
use crate::rules::flow::{Layout, Supply};
use crate::rules::{Blast, Fall, Link, deal};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What such a level adds to the state of play.
#[derive(Clone, Debug)]
pub(super) struct Casual {
    layout: Arc<Layout>,
    pub supply: Supply,
    /// How many pieces have come from spawners and dispensers, which numbers their identities.
    spawned: usize,
    pub shuffles: usize,
}

/// The board while one step works on it.
struct Draft {
    tokens: Grid<Token>,
    layers: Layers,
    link: Link,
    spawned: usize,
}

impl Casual {
    pub fn new(level: &Level, seed: u32) -> Self {
        let layout = Arc::new(level.layout());
        Self { supply: layout.supply(seed), layout, spawned: 0, shuffles: 0 }
    }

    /// Gives the random pieces their colours.
    pub fn deal(&mut self, at: &Position<'_>) -> Option<Event> {
        let (mut draft, level) = (Draft::of(at), at.level());
        let has_move = |draft: &Draft| at.has_move_on(draft.board());
        let chance = &mut self.supply.chance;
        deal::deal_start(&mut draft, &level.rules(), level.random_colours(), chance, has_move);
        let dealt = draft.changes(at.board());
        (!dealt.is_empty()).then_some(Event::Random(dealt))
    }

    pub fn shuffle(&mut self, at: &Position<'_>) -> Option<Event> {
        let mut draft = Draft::of(at);
        let has_move = |draft: &Draft| at.has_move_on(draft.board());
        let has_worked =
            deal::shuffle(&mut draft, &at.level().rules(), &mut self.supply.chance, has_move);
        self.shuffles += usize::from(has_worked);
        has_worked.then(|| Event::Shuffle(draft.changes(at.board())))
    }

    /// The pieces that move, from where they were to where they rest, and those that enter.
    pub fn settle(&mut self, at: &Position<'_>) -> (Vec<Fall>, Vec<(Pos, Token)>) {
        let mut draft = Draft { spawned: self.spawned, ..Draft::of(at) };
        self.layout.settle(&mut draft, &mut self.supply, at.moves_played());
        self.spawned = draft.spawned;
        let before: BTreeMap<_, _> = at.tokens().filled().map(|(pos, it)| (it.id, pos)).collect();
        let (mut falls, mut entered) = (Vec::new(), Vec::new());
        for (to, token) in draft.tokens.filled() {
            match before.get(&token.id) {
                Some(&from) => falls.extend((from != to).then_some(Fall { from, to })),
                None => entered.push((to, token)),
            }
        }
        (falls, entered)
    }

    /// Whether a charge or an ingredient starts a link without a match.
    pub fn has_due(&self, at: &Position<'_>) -> bool {
        !self.layout.due(&Draft::of(at)).is_empty()
    }

    /// Completes a link whose groups and garbage are known.
    pub fn resolve(
        &mut self,
        at: &Position<'_>,
        mut link: Link,
        swapped: Option<[Pos; 2]>,
    ) -> Link {
        let (groups, mut draft) = (link.groups.clone(), Draft::of(at));
        let garbage = std::mem::take(&mut link.garbage);
        let softened = std::mem::take(&mut link.softened);
        draft.link = link;
        for pos in garbage.iter().map(|it| it.0).chain(softened.iter().copied()) {
            if draft.is_covered(pos) {
                draft.hit_cover(pos);
            } else if softened.contains(&pos) {
                draft.put(pos, Some(Piece::Garbage));
                draft.link.softened.push(pos);
            } else if let Some(token) = draft.tokens.set(pos, None) {
                draft.link.garbage.push((pos, token.piece));
            }
        }
        let (due, makes_specials) = (self.layout.due(&draft), at.level().rules().specials);
        let trigger = Trigger { groups: &groups, due: &due, swapped, makes_specials };
        blast::resolve(&mut draft, &trigger, &mut self.supply.chance);

        let mut rest = at.board().clone();
        draft.link.cleared().for_each(|(pos, _)| _ = rest.set(pos, None));
        draft.link.left = draft.changes(&rest);
        draft.link.thawed.sort();
        draft.link
    }
}

impl Draft {
    fn of(at: &Position<'_>) -> Self {
        let (tokens, layers) = (at.tokens().clone(), at.layers().clone());
        Self { tokens, layers, link: Link::of(Vec::new()), spawned: 0 }
    }

    fn board(&self) -> Board {
        self.tokens.map(|_, token| token.piece)
    }

    /// The pieces that `before` does not have in their cells.
    fn changes(&self, before: &Board) -> Vec<(Pos, Piece)> {
        let pieces = self.tokens.filled().map(|(pos, token)| (pos, token.piece));
        pieces.filter(|&(pos, piece)| before.get(pos) != Some(piece)).collect()
    }
}

impl Cells for Draft {
    fn size(&self) -> Size {
        self.tokens.size()
    }

    fn piece(&self, pos: Pos) -> Option<Piece> {
        self.tokens.get(pos).map(|token| token.piece)
    }

    fn lock(&self, pos: Pos) -> Option<Layer> {
        self.layers.lock(pos)
    }

    /// The identity is a stand-in: the event that reports the piece keeps the cell's own.
    fn put(&mut self, pos: Pos, piece: Option<Piece>) {
        self.tokens.set(pos, piece.map(|piece| Token { id: PieceId::painted(pos), piece }));
    }

    fn shift(&mut self, from: Pos, to: Pos) {
        let token = self.tokens.set(from, None);
        self.tokens.set(to, token);
    }

    fn enter(&mut self, pos: Pos, piece: Piece, listed: Option<Pos>) {
        let id = listed.map_or(PieceId::spawned(self.spawned), PieceId::refilled);
        self.spawned += usize::from(listed.is_none());
        self.tokens.set(pos, Some(Token { id, piece }));
    }

    fn take(&mut self, pos: Pos, piece: Piece) {
        self.tokens.set(pos, None);
        self.layers.remove(pos, Layer::Pin);
        let is_matched = self.link.groups.iter().any(|group| group.cells.contains(&pos));
        if !is_matched || self.link.thawed.contains(&pos) {
            self.link.blasted.push((pos, piece));
        }
    }

    fn hit_cover(&mut self, pos: Pos) {
        self.layers.hit_cover(pos);
        self.link.thawed.push(pos);
    }

    fn note_blast(&mut self, at: Pos, piece: Piece, cells: &[Pos]) {
        self.link.blasts.push(Blast { at, piece, cells: cells.to_vec() });
    }

    fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        let pieces = self.tokens.filled().map(|(pos, token)| (pos, token.piece));
        pieces.filter(|(_, piece)| !matches!(piece, Piece::Colour(_)))
    }

    fn next_empty(&self, from: Pos) -> Option<Pos> {
        let height = self.size().height();
        let cells = (from.x * height + from.y..self.size().width() * height)
            .map(|index| Pos::new(index / height, index % height));
        cells.into_iter().find(|&pos| self.tokens.get(pos).is_none())
    }
}
