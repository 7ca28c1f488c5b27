//! Carries a change over to text that a person wrote, and touches nothing else.
//!
//! It is a three-way patch. `base` and `new` are Rensa's own spellings of a value before and after
//! the change, and `old` is the author's spelling of `base`. With no `base`, all counts as changed.
//! The comments of an item that goes stay where it was.

use super::syntax::{Group, Item, comments, has_comments};
use super::write::has_rows;
use crate::board::Size;
use std::cmp::Reverse;

/// For each new item, the index of the old one that it is a version of.
type Origins = Vec<Option<usize>>;

/// Patches a struct or a map. `size` is that of the new board, if it is a level.
pub(super) fn fields(old: Group, base: Option<&Group>, new: &Group, size: Option<Size>) -> Group {
    let names: Vec<_> = old.items.iter().map(Item::name).collect();
    // The author's order stays, and so does a default that is spelt out.
    let stays =
        |name: &String| new.get(name).is_some() || base.is_some_and(|it| it.get(name).is_none());
    let mut order: Vec<_> = (0..names.len())
        .filter(|&index| stays(&names[index]))
        .map(|index| (Some(index), new.get(&names[index]).unwrap_or(&old.items[index]).clone()))
        .collect();
    let base_of = |name: &str| Some(&*base?.get(name)?.value);
    let mut place = 0;
    for item in &new.items {
        let name = item.name();
        match order.iter().position(|(index, _)| index.is_some_and(|it| names[it] == name)) {
            Some(index) => place = index + 1,
            None if base_of(&name) == Some(&item.value) => {}
            None => {
                order.insert(place, (None, item.clone()));
                place += 1;
            }
        }
    }
    let (origins, items): (Origins, _) = order.into_iter().unzip();
    rebuild(old, &Group { items, ..new.clone() }, &origins, |index| {
        let name = &*names[index];
        // A stated version is always brought up to date.
        let base = if name == "version" { None } else { base_of(name) };
        (base, if has_rows(name) { size } else { None })
    })
}

/// The items of `new`, each in the text of its origin. `about` gives an old item's base, and its
/// board's size if it is a list of rows.
fn rebuild<'a>(
    mut old: Group,
    new: &Group,
    origins: &[Option<usize>],
    about: impl Fn(usize) -> (Option<&'a str>, Option<Size>),
) -> Group {
    let own_indent = old.indent().map(str::to_owned);
    let line_start = format!("\n{}", own_indent.as_deref().unwrap_or_default());
    let usual_start = format!("\n{}", new.indent().unwrap_or_default());
    let is_one_line = own_indent.is_none();
    let first_blank =
        old.items.first().map(|it| it.before.clone()).filter(|it| it.trim().is_empty());

    let mut orphans = String::new();
    for (index, item) in old.items.iter_mut().enumerate() {
        if origins.contains(&Some(index)) {
            prepend(&mut item.before, &std::mem::take(&mut orphans), &line_start);
        } else {
            orphans.extend(item.comments().flat_map(|comment| [&line_start, comment]));
        }
    }
    prepend(&mut old.close, &orphans, &line_start);

    let build = |(place, (new, origin)): (usize, (&Item, &Option<usize>))| {
        let spell = |text: &str| match own_indent {
            Some(_) => text.replace(&usual_start, &line_start),
            None => text.to_owned(),
        };
        let mut item = match *origin {
            Some(index) => {
                let (mut item, (base, size)) = (old.items[index].clone(), about(index));
                if base != Some(&new.value) && item.value != new.value {
                    match value(&item.value, base, &new.value, size) {
                        Some(patched) => item.value = patched,
                        None => {
                            let inner = comments(&item.value).flat_map(|it| [&line_start, it]);
                            let inner: String = inner.collect();
                            if !inner.is_empty() {
                                item.before =
                                    [item.before.trim_end(), &inner, &line_start].concat();
                            }
                            item.value = spell(&new.value);
                        }
                    }
                }
                item
            }
            None => Item {
                before: if is_one_line { String::new() } else { line_start.clone() },
                key: new.key.clone(),
                value: spell(&new.value),
                after: if is_one_line { "" } else { "," }.to_owned(),
            },
        };
        let has_moved = *origin != Some(place);
        let was_first = *origin == Some(0) && !item.before.contains('\n');
        let joins_first = place == 0 && first_blank.as_ref().is_some_and(|it| !it.contains('\n'));
        if (is_one_line || was_first || joins_first) && has_moved && item.before.trim().is_empty() {
            item.before =
                if place == 0 { first_blank.clone().unwrap_or_default() } else { " ".into() };
        }
        item
    };
    let items = new.items.iter().zip(origins).enumerate().map(build).collect();
    Group { items, ..old }
}

/// Puts lines of comments in front of a gap.
pub(super) fn prepend(gap: &mut String, lines: &str, line_start: &str) {
    if !lines.is_empty() {
        let line_start = if gap.starts_with('\n') { "" } else { line_start };
        *gap = [lines, line_start, gap].concat();
    }
}

/// Nothing, if the value is better replaced as a whole.
fn value(old_text: &str, base: Option<&str>, new: &str, rows: Option<Size>) -> Option<String> {
    let (old, new) = (Group::parse(old_text)?, Group::parse(new)?);
    let base = base.and_then(Group::parse);
    let has_keys = |group: &Group| group.items.first().is_some_and(|item| !item.key.is_empty());
    let patched = match rows {
        Some(size) => self::rows(old, base.unwrap_or_default(), new, size),
        None if !has_comments(old_text) => return None,
        None if has_keys(&old) && has_keys(&new) => fields(old, base.as_ref(), &new, None),
        None if old.open.starts_with('[') && new.open.starts_with('[') => list(old, base, &new),
        None => return None,
    };
    Some(patched.to_string())
}

/// An item follows its equal. One that has none takes the place after its predecessor's.
fn list(old: Group, base: Option<Group>, new: &Group) -> Group {
    let base = base.filter(|base| base.items.len() == old.items.len());
    let known = &base.as_ref().unwrap_or(&old).items;
    let mut origins: Origins = Vec::new();
    for item in &new.items {
        let is_free_equal =
            |&it: &usize| known[it].value == item.value && !origins.contains(&Some(it));
        origins.push((0..known.len()).find(is_free_equal));
    }
    // A resize shifts every move of a line, and one may then equal another by chance.
    let are_moves = new.items.iter().all(|item| item.value.ends_with(')'));
    if are_moves && origins.len() == known.len() && origins.contains(&None) {
        origins = (0..known.len()).map(Some).collect();
    }
    let mut next = 0;
    for place in 0..origins.len() {
        if origins[place].is_none() && next < known.len() && !origins.contains(&Some(next)) {
            origins[place] = Some(next);
        }
        next = origins[place].map_or(next, |index| index + 1);
    }
    rebuild(old, new, &origins, |index| (base.as_ref().map(|it| &*it.items[index].value), None))
}

/// A row keeps its height above the floor, unless the rows have moved up or down together.
fn rows(old: Group, mut base: Group, mut new: Group, size: Size) -> Group {
    // Without the empty cells at its ends, a row is the same after the board is widened.
    fn pieces(row: &Item) -> &str {
        row.value.trim_matches(['"', '.'])
    }
    let pad = |rows: &mut Group, count: usize, width: usize| {
        let before = rows.items.first().map(|row| row.before.clone()).unwrap_or_default();
        let empty = Item { before, value: format!("\"{}\"", ".".repeat(width)), ..Item::default() };
        rows.items.splice(..0, vec![empty; count.saturating_sub(rows.items.len())]);
    };
    let count = old.items.len();
    let old_width = base.items.first().map(|row| row.value.len() - 2);
    let filled = base.items.len();
    if let Some(width) = old_width {
        pad(&mut base, count, width);
    }
    let from_floor = |rows: &Group, y: usize| rows.items.iter().rev().nth(y).cloned();
    let equal_rows = |rise: isize| {
        let is_equal = |&y: &usize| {
            let now = y.checked_add_signed(rise).and_then(|y| from_floor(&new, y));
            let is_alike =
                |(a, b): (Item, Item)| pieces(&a) == pieces(&b) && !pieces(&a).is_empty();
            from_floor(&base, y).zip(now).is_some_and(is_alike)
        };
        (0..count).filter(is_equal).count()
    };
    let height = size.height().cast_signed();
    let rise = (-height..=height).max_by_key(|&rise| (equal_rows(rise), Reverse(rise.abs())));
    let rise = rise.unwrap_or(0);

    // Rensa leaves out empty rows at the top, but not those that the author wrote or commented.
    let is_authored = |(y, row): (usize, &Item)| y >= filled || row.comments().next().is_some();
    let wanted = old.items.iter().rev().enumerate().rposition(is_authored);
    let wanted = wanted.map_or(0, |y| (y + 1).saturating_add_signed(rise));
    pad(&mut new, wanted.min(size.height()), size.width());

    let origin = |y: usize| count.checked_sub(y.checked_add_signed(-rise)? + 1);
    let origins: Origins = (0..new.items.len()).rev().map(origin).collect();
    let is_aligned = base.items.len() == count;
    rebuild(old, &new, &origins, |index| (is_aligned.then(|| &*base.items[index].value), None))
}
