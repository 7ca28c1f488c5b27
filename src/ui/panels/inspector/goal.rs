//! The goals: for each a kind, with its number and its pieces.

use crate::board::{Colour, Layer};
use crate::editor::Change;
use crate::i18n::{Worded, tr};
use crate::level::{Level, MAX_GOALS};
use crate::rules::{Count, Goal, Scoring, Target};
use crate::ui::context::LevelCx;
use crate::ui::widgets::{self, field};
use eframe::egui::Ui;

const MAX_POINTS: usize = 9_999_999;
const MAX_NUMBER: usize = 999;

/// An entry of a goal's drop-down list.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Goal(Goal),
    NoGoal,
    Add,
    Remove,
}

impl Entry {
    fn name(self) -> String {
        match self {
            Self::Goal(goal) => kind_name(goal),
            Self::NoGoal => tr!("goal-entry-none"),
            Self::Add => tr!("goal-form.add"),
            Self::Remove => tr!("goal-form.remove"),
        }
    }
}

fn kind_name(goal: Goal) -> String {
    match goal {
        Goal::Free => tr!("goal-entry-free"),
        Goal::Clear => tr!("goal-entry-clear"),
        Goal::ClearOf(_) => tr!("goal-entry-clear-of"),
        Goal::Chain(_) => tr!("goal-entry-chain"),
        Goal::ChainClear(..) => tr!("goal-entry-chain-clear"),
        Goal::ColoursAtOnce(_) => tr!("goal-entry-colours-at-once"),
        Goal::CountAtOnce(..) => tr!("goal-entry-count-at-once"),
        Goal::GroupsAtOnce(..) => tr!("goal-entry-groups-at-once"),
        Goal::GroupSize(..) => tr!("goal-entry-group-size"),
        Goal::ColoursTotal(_) => tr!("goal-entry-colours-total"),
        Goal::CountTotal(..) => tr!("goal-entry-count-total"),
        Goal::Score(_) => tr!("goal-entry-score"),
        Goal::ClearLayer(_) => tr!("capitalised", text = goal),
    }
}

/// What a goal's number counts.
fn unit(goal: Goal) -> String {
    match goal {
        Goal::Chain(_) | Goal::ChainClear(..) => tr!("goal-unit-links"),
        Goal::ColoursAtOnce(_) | Goal::ColoursTotal(_) => tr!("goal-unit-colours"),
        Goal::GroupsAtOnce(..) => tr!("goal-unit-groups"),
        Goal::Score(_) => tr!("goal-unit-points"),
        _ => tr!("goal-unit-pieces"),
    }
}

/// Every kind that fits the level, with the number and the pieces of the present goal.
fn kinds(level: &Level, present: Goal) -> Vec<Goal> {
    let is_score = matches!(present, Goal::Score(_));
    let count = present.count().filter(|_| !is_score).unwrap_or(Count::AtLeast(3));
    let target = present.target().unwrap_or(Target::Colours);
    // Colours that enter without end cannot be cleared, but what is painted among them can.
    let is_painted = |it: &Target| level.board.filled().any(|(_, piece)| it.includes(piece));
    let painted = [Target::Blockers, Target::Ingredients].into_iter().find(is_painted);
    let to_clear =
        if matches!(present, Goal::ClearOf(_)) { target } else { painted.unwrap_or(target) };
    let mut goals = vec![Goal::Clear, Goal::ClearOf(to_clear)];
    let has_layer =
        |&layer: &Layer| present == Goal::ClearLayer(layer) || level.layers.contains(layer);
    goals.extend(
        Layer::ALL.iter().copied().filter(|it| it.wears()).filter(has_layer).map(Goal::ClearLayer),
    );
    if is_score || level.rules().scoring != Scoring::None {
        goals.push(if is_score { present } else { Goal::Score(Count::AtLeast(100)) });
    }
    goals.extend([
        Goal::Chain(count),
        Goal::ChainClear(count, target),
        Goal::ColoursAtOnce(count),
        Goal::CountAtOnce(count, target),
        Goal::GroupsAtOnce(count, target),
        Goal::GroupSize(count, target),
        Goal::ColoursTotal(count),
        Goal::CountTotal(count, target),
    ]);
    goals
}

fn entries(level: &Level, goals: &[Goal], index: usize) -> Vec<Entry> {
    let present = goals.get(index).copied();
    let is_only = goals.len() <= 1;
    let can_add = present.is_some_and(|goal| goal != Goal::Free) && goals.len() < MAX_GOALS;
    let can_be_free = is_only && level.has_moves() && level.rules().uses_queue();
    ((is_only && !level.has_moves()).then_some(Entry::NoGoal).into_iter())
        .chain((!is_only).then_some(Entry::Remove))
        .chain(can_add.then_some(Entry::Add))
        .chain(kinds(level, present.unwrap_or(Goal::Clear)).into_iter().map(Entry::Goal))
        .chain(can_be_free.then_some(Entry::Goal(Goal::Free)))
        .collect()
}

pub fn goal_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let first = level.goal.or(level.goal_in_force());
    let before: Vec<_> = first.into_iter().chain(level.more_goals.iter().copied()).collect();
    let mut goals = Vec::new();
    for index in 0..before.len().max(1) {
        let present = before.get(index).copied();
        match ui.push_id(index, |ui| entry_ui(ui, level, &before, index)).inner {
            Entry::Goal(goal) => goals.push(goal),
            Entry::NoGoal | Entry::Remove => {}
            Entry::Add => {
                let mut others = kinds(level, Goal::Clear).into_iter().skip(2);
                goals.extend(present.into_iter().chain(others.find(|it| !before.contains(it))));
            }
        }
    }
    if goals != before {
        cx.edit_level(Change::Goal, |level| {
            level.goal = goals.first().copied();
            level.more_goals = goals.into_iter().skip(1).collect();
        });
    }
}

fn entry_ui(ui: &mut Ui, level: &Level, goals: &[Goal], index: usize) -> Entry {
    let mut entry = goals.get(index).copied().map_or(Entry::NoGoal, Entry::Goal);
    let label = if index == 0 { tr!("goal-form") } else { tr!("goal-form.and") };
    field(ui, &label, |ui| {
        widgets::choice(
            ui,
            &tr!("goal-form.name"),
            &mut entry,
            entries(level, goals, index),
            Entry::name,
        )
    });
    if let Entry::Goal(goal) = &mut entry {
        count_ui(ui, goal);
        target_ui(ui, level, goal);
    }
    entry
}

fn count_ui(ui: &mut Ui, goal: &mut Goal) {
    let (label, most) =
        (unit(*goal), if matches!(goal, Goal::Score(_)) { MAX_POINTS } else { MAX_NUMBER });
    let Some(count) = goal.count_mut() else { return };
    field(ui, &label, |ui| {
        let choices = [Count::Exactly(count.number()), Count::AtLeast(count.number())];
        widgets::choice(ui, &tr!("goal-form.comparison"), count, choices, |count| match count {
            Count::Exactly(_) => tr!("goal-form.exactly"),
            Count::AtLeast(_) => tr!("goal-form.at-least"),
        });
        let (Count::Exactly(number) | Count::AtLeast(number)) = count;
        widgets::number(ui, &tr!("goal-form.number"), number, 1..=most);
    });
}

fn target_ui(ui: &mut Ui, level: &Level, goal: &mut Goal) {
    let label =
        if goal.must_clear().is_some() { tr!("goal-to-clear") } else { tr!("goal-to-count") };
    let has_groups = matches!(goal, Goal::GroupsAtOnce(..) | Goal::GroupSize(..));
    let Some(target) = goal.target_mut() else { return };
    let broad = [Target::Colours, Target::Garbage, Target::All];
    let broad = broad.into_iter().take(if has_groups { 1 } else { broad.len() });
    field(ui, &label, |ui| {
        let casual = Target::CASUAL.into_iter().take(if level.is_casual() && !has_groups {
            Target::CASUAL.len()
        } else {
            0
        });
        let targets = broad.chain(casual).chain(Colour::ALL.map(Target::Colour));
        widgets::choice(ui, &tr!("goal-form.pieces"), target, targets, |target| match target {
            Target::All => tr!("goal-form.any-piece"),
            _ => target.worded(),
        });
    });
}
