//! A three-way merge of a document with its changed file, level by level.

use super::disk::OnDisk;
use super::stored::Stored;
use crate::editor::document::{Contents, LevelId, LevelVersion};
use crate::formats::Source;
use crate::i18n::tr;
use crate::level::{Level, Pack};
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::mem::swap;
use std::sync::Arc;

/// How far apart, among the levels that match in no other way, two versions of one are looked for.
const MAX_DRIFT: usize = 32;

/// What both sides changed, each in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    Level { number: usize, title: String, kind: LevelClash },
    Metadata,
    Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelClash {
    BothChanged,
    DeletedInFile,
    DeletedHere,
}

/// Whose version wins a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolution {
    Mine,
    Theirs,
    /// A level is kept twice. Elsewhere mine wins.
    Both,
}

pub(crate) struct Merge {
    /// The file's levels, each under the identity that it has in the document.
    pub theirs: Contents,
    pub merged: Contents,
    pub clashes: Vec<Clash>,
}

/// With no stored base, every difference is a clash.
pub(crate) fn merge(
    stored: &Stored,
    mine: &Contents,
    on_disk: &OnDisk,
    resolution: Resolution,
) -> Merge {
    let base = stored.base.as_ref();
    let mut theirs =
        identify((on_disk.pack.clone(), &on_disk.source), base.unwrap_or(mine), mine, stored);
    let mut clashes = Vec::new();

    let (mut is_clash, about) = (false, base.map(|base| &*base.metadata));
    let metadata = mine.metadata.with(|pack| {
        macro_rules! merge_fields {
            ($($field:ident),*) => {
                let Pack { $($field,)* levels: _ } = pack;
                $(match winner(about.map(|it| &it.$field), &*$field, &theirs.metadata.$field) {
                    Some(Resolution::Theirs) => $field.clone_from(&theirs.metadata.$field),
                    Some(_) => {}
                    None => {
                        is_clash = true;
                        if resolution == Resolution::Theirs {
                            $field.clone_from(&theirs.metadata.$field);
                        }
                    }
                })*
            };
        }
        merge_fields!(title, author, notes, properties, game, skin);
    });
    clashes.extend(is_clash.then_some(Clash::Metadata));

    let (in_base, in_mine, in_theirs) = (base.map(by_id), by_id(mine), by_id(&theirs));
    let is_shared = |id: &LevelId| {
        [&in_mine, &in_theirs].into_iter().chain(&in_base).all(|side| side.contains_key(id))
    };
    let order_in = |side: &Contents| ids(side).filter(is_shared).collect::<Vec<_>>();
    let leader =
        winner(base.map(order_in), order_in(mine), order_in(&theirs)).unwrap_or_else(|| {
            clashes.push(Clash::Order);
            resolution
        });
    let order = if leader == Resolution::Theirs {
        interleave(&theirs, mine)
    } else {
        interleave(mine, &theirs)
    };

    let (mut levels, mut copies) = (Vec::new(), Vec::new());
    for id in order {
        let [own, other] = [&in_mine, &in_theirs].map(|side| side.get(&id).copied());
        let was = in_base.as_ref().map(|base| level_of(base.get(&id).copied()));
        // A level that only the file has takes nothing away.
        let was = was.or(own.is_none().then_some(None));
        let loses_comment = own.is_none()
            && was.flatten().is_some()
            && other.is_some_and(|(index, _)| stored.lacks_comment(id, &on_disk.source, index));
        let side = winner(was, level_of(own), level_of(other)).filter(|_| !loses_comment);
        let by_parts = |resolution| {
            let ((_, own), other) = own.zip(level_of(other)).filter(|_| side.is_none())?;
            Some(own.revised(merge_level(was.flatten()?, &own.level, other, resolution)?))
        };
        if let Some(level) = by_parts(None) {
            levels.push(level);
            continue;
        }
        let settled = side.unwrap_or_else(|| {
            let kind = match (own, other) {
                (None, _) => LevelClash::DeletedHere,
                (_, None) => LevelClash::DeletedInFile,
                _ => LevelClash::BothChanged,
            };
            clashes.extend(own.or(other).map(|(index, version)| Clash::Level {
                number: index + 1,
                title: version.level.title.clone(),
                kind,
            }));
            resolution
        });
        let version = |placed: Option<Placed<'_>>| placed.map(|(_, version)| version.clone());
        match (settled, own, other) {
            (Resolution::Both, Some((_, own)), Some((index, other))) => {
                let copy = LevelVersion::new(other.level.clone());
                let mut own_copy = own.level.clone();
                if own_copy.title == other.level.title && !own_copy.title.is_empty() {
                    own_copy.title = tr!("title-mine", title = own_copy.title);
                }
                // The file's copy comes first, so that a heading above it is above both.
                levels.extend([copy.clone(), own.revised(own_copy)]);
                copies.push((index, copy));
            }
            (Resolution::Both, ..) => levels.extend(version(own.or(other))),
            _ if let Some(level) = by_parts(Some(settled)) => levels.push(level),
            (Resolution::Mine, ..) => levels.extend(version(own)),
            (Resolution::Theirs, ..) => levels.extend(version(other)),
        }
    }
    // The file's text goes by identity, so it follows the file's copy.
    for (index, copy) in copies {
        theirs.levels[index] = copy;
    }
    Merge { merged: Contents { metadata, levels }, theirs, clashes }
}

/// Both sides' changes to one level, where the puzzle is one part and each field that describes it
/// is another. A part that both changed needs a `resolution`.
fn merge_level(
    base: &Level,
    mine: &Level,
    theirs: &Level,
    resolution: Option<Resolution>,
) -> Option<Level> {
    let pick = |side| if side == Resolution::Theirs { theirs } else { mine };
    let [was, own, other] = [base, mine, theirs].map(undescribed);
    let mut level = pick(winner(Some(was), own, other).or(resolution)?).clone();
    macro_rules! merge_fields {
        ($($field:ident),*) => {$(
            let side = winner(Some(&base.$field), &mine.$field, &theirs.$field).or(resolution)?;
            level.$field.clone_from(&pick(side).$field);
        )*};
    }
    merge_fields!(id, title, author, notes, tags, properties);
    Some(level)
}

/// The puzzle with its lines and marks, and nothing that describes it.
fn undescribed(level: &Level) -> Level {
    let Level { id, title, author, notes, tags, properties, .. } = Level::blank(level.game);
    Level { id, title, author, notes, tags, properties, ..level.clone() }
}

/// The side that changed a value, unless both did.
fn winner<T: PartialEq>(base: Option<T>, mine: T, theirs: T) -> Option<Resolution> {
    if mine == theirs || base.as_ref() == Some(&theirs) {
        Some(Resolution::Mine)
    } else {
        (base == Some(mine)).then_some(Resolution::Theirs)
    }
}

/// A level with its index.
type Placed<'a> = (usize, &'a Arc<LevelVersion>);

fn level_of(placed: Option<Placed<'_>>) -> Option<&Level> {
    placed.map(|(_, version)| &version.level)
}

fn by_id(contents: &Contents) -> HashMap<LevelId, Placed<'_>> {
    ids(contents).zip(contents.levels.iter().enumerate()).collect()
}

fn ids(contents: &Contents) -> impl Iterator<Item = LevelId> {
    contents.levels.iter().map(|version| version.id)
}

/// The leader's order, with each level that only the other has after its predecessor there.
fn interleave(leader: &Contents, other: &Contents) -> Vec<LevelId> {
    let led: HashSet<_> = ids(leader).collect();
    let (mut followers, mut anchor) = (HashMap::<_, Vec<_>>::new(), None);
    for id in ids(other) {
        if led.contains(&id) {
            anchor = Some(id);
        } else {
            followers.entry(anchor).or_default().push(id);
        }
    }
    let anchors = std::iter::once(None).chain(ids(leader).map(Some));
    anchors.flat_map(|it| it.into_iter().chain(followers.remove(&it).unwrap_or_default())).collect()
}

/// Gives each level of a file the identity of the level that it is a version of: one of `base`, or
/// else one that `mine` has added too.
pub(crate) fn identify(
    (pack, source): (Pack, &Source),
    base: &Contents,
    mine: &Contents,
    stored: &Stored,
) -> Contents {
    let in_base: HashSet<_> = ids(base).collect();
    let added = mine.levels.iter().filter(|version| !in_base.contains(&version.id));
    let mut matcher = Matcher {
        free: base.levels.iter().map(Some).collect(),
        levels: &pack.levels,
        origins: vec![None; pack.levels.len()],
    };
    let stated = |text: &String| (!text.is_empty()).then(|| text.clone());
    matcher.by(Some);
    matcher.by(|level| stated(&level.id));
    let mut others = added.map(Some).collect();
    swap(&mut matcher.free, &mut others);
    matcher.by(Some);
    matcher.by(|level| stated(&level.id));
    swap(&mut matcher.free, &mut others);
    matcher.by_comments(&stored.source(base), source);
    // Titles come after contents, since renumbering gives a level its neighbour's title.
    let board = |level: &'_ Level| level.board.filled().next().map(|_| level.board.clone());
    matcher.by(|level| board(level).map(|_| undescribed(level)));
    matcher.by(|level| board(level).zip(stated(&level.title)));
    matcher.by(board);
    matcher.by(|level| stated(&level.title));
    matcher.by_likeness();
    // A level that was kept when the file dropped it may come back, as on another branch.
    swap(&mut matcher.free, &mut others);
    matcher.by(|level| stated(&level.title));
    let origins = matcher.origins;

    let mut contents = Contents::new(pack);
    for (version, origin) in contents.levels.iter_mut().zip(origins) {
        match origin {
            Some(origin) if origin.level == version.level => *version = origin,
            Some(origin) => *version = origin.revised(version.level.clone()),
            None => {}
        }
    }
    contents
}

struct Matcher<'a> {
    /// The known levels that nothing has matched yet.
    free: Vec<Option<&'a Arc<LevelVersion>>>,
    levels: &'a [Level],
    origins: Vec<Option<Arc<LevelVersion>>>,
}

impl<'a> Matcher<'a> {
    /// Pairs up levels that have the same key, in order.
    fn by<K: Eq + Hash>(&mut self, key: impl Fn(&'a Level) -> Option<K>) {
        let mut places = HashMap::<K, VecDeque<usize>>::new();
        for (index, known) in self.free.iter().enumerate() {
            if let Some(key) = known.and_then(|known| key(&known.level)) {
                places.entry(key).or_default().push_back(index);
            }
        }
        for (level, origin) in self.levels.iter().zip(&mut self.origins).filter(|it| it.1.is_none())
        {
            let index = key(level).and_then(|key| places.get_mut(&key)?.pop_front());
            *origin = index.and_then(|index| self.free[index].take()).cloned();
        }
    }

    /// Pairs up levels that have the same comments, where no other level has those. The texts are
    /// those of the known levels and of the file.
    fn by_comments(&mut self, known: &Source, file: &Source) {
        let known = by_own_comments(known);
        let mut pairs = Vec::from_iter(
            by_own_comments(file)
                .into_iter()
                .filter_map(|(key, index)| index.zip(*known.get(&key)?)),
        );
        pairs.retain(|&(index, _)| self.origins[index].is_none());
        for (index, known) in pairs {
            self.origins[index] = self.free[known].take().cloned();
        }
    }

    /// Pairs up the rest, the most alike first. Levels of different names must share half their pieces.
    fn by_likeness(&mut self) {
        let known: Vec<_> =
            (0..).zip(&self.free).filter_map(|(at, it)| Some((at, &(*it)?.level))).collect();
        let open = self.levels.iter().enumerate().filter(|&(at, _)| self.origins[at].is_none());
        let mut pairs = Vec::new();
        for (rank, (index, level)) in open.enumerate() {
            let near =
                known.iter().enumerate().skip(rank.saturating_sub(MAX_DRIFT)).take(2 * MAX_DRIFT);
            for (other_rank, &(other_index, other)) in near {
                let is_renamed = (&level.id, &level.title) != (&other.id, &other.title);
                let likeness = likeness(level, other);
                if !is_renamed || likeness >= 50 {
                    pairs.push((100 - likeness, rank.abs_diff(other_rank), index, other_index));
                }
            }
        }
        pairs.sort_unstable();
        for (_, _, index, other_index) in pairs {
            if self.origins[index].is_none() {
                self.origins[index] = self.free[other_index].take().cloned();
            }
        }
    }
}

/// The index of the level that has each list of comments, unless several have it.
fn by_own_comments(source: &Source) -> BTreeMap<Vec<&str>, Option<usize>> {
    let mut owners = BTreeMap::new();
    for (index, level) in source.levels.iter().enumerate() {
        let comments: Vec<_> = level.iter().flat_map(|it| it.comments()).collect();
        if !comments.is_empty() {
            owners.entry(comments).and_modify(|owner| *owner = None).or_insert(Some(index));
        }
    }
    owners
}

/// The percentage of pieces that two boards share.
fn likeness(one: &Level, other: &Level) -> usize {
    let is_shared =
        |&(pos, piece): &_| other.board.size().contains(pos) && other.board.get(pos) == Some(piece);
    let most = one.board.filled().count().max(other.board.filled().count());
    (100 * one.board.filled().filter(is_shared).count()).checked_div(most).unwrap_or(100)
}
