//! The game, and the choices behind it.

use crate::board::MAX_SIDE;
use crate::editor::{Change, FormAction};
use crate::i18n::{Worded, tr};
use crate::level::{Level, transform};
use crate::rules::{Game, Matching, Opening, Rules, Scoring};
use crate::ui::context::LevelCx;
use crate::ui::rule_choices::{self as explain, Explanation, MOVE_KINDS, Switch};
use crate::ui::widgets::{self, choice, field, number};
use eframe::egui::{CollapsingHeader, ComboBox, Ui};

pub fn game_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let (mut game, name) = (level.game, tr!("rules-game"));
    let games = Game::PRESETS.iter().copied().chain([Game::Custom(level.rules())]);
    if field(ui, &name, |ui| choice(ui, &name, &mut game, games, |game| game.worded())) {
        cx.send(FormAction::SetGame(game));
    }
    let document = cx.editor.document();
    if document.follows_pack_rules() && document.levels().len() > 1 {
        widgets::note(ui, tr!("rules-of-pack"));
    }
    if matches!(level.game, Game::Custom(_)) {
        choices_ui(ui, cx, level);
    }
}

/// A preset's choices, tucked away until someone wants to change them.
pub fn preset_rules_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    if !matches!(level.game, Game::Custom(_)) {
        CollapsingHeader::new(tr!("rules-of-preset", game = level.game)).show_unindented(
            ui,
            |ui| {
                widgets::note(ui, tr!("rules-of-preset.note"));
                choices_ui(ui, cx, level);
            },
        );
    }
}

/// Senseless choices stay in the form and out of the level, as the way from one game to another may
/// lead through them.
fn choices_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let (draft_id, applied) = (ui.scope_id().with("refused rules"), level.rules());
    let draft = ui.data_mut(|data| data.remove_temp::<Option<[Rules; 2]>>(draft_id)).flatten();
    let mut rules = draft.filter(|&[base, _]| base == applied).map_or(applied, |[_, draft]| draft);
    matching_ui(ui, cx, &mut rules);
    moves_ui(ui, cx, &mut rules);
    gaps_ui(ui, cx, &mut rules, level);
    scoring_ui(ui, cx, &mut rules.scoring);
    match rules.conflict() {
        Some(reason) => {
            ui.colored_label(cx.colours.bad, tr!("rules-refused", reason));
            if !ui.button(tr!("rules-revert")).clicked() {
                ui.data_mut(|data| data.insert_temp(draft_id, Some([applied, rules])));
            }
        }
        None if rules != applied => cx.send(FormAction::SetGame(Game::Custom(rules))),
        None => _ = widgets::note(ui, tr!("rules-hover")),
    }
}

fn matching_ui(ui: &mut Ui, cx: &LevelCx<'_>, rules: &mut Rules) {
    field(ui, &tr!("rules-match"), |ui| {
        let kinds = [Matching::Groups, Matching::Lines].map(|kind| kind(rules.matching.least()));
        explained_choice(
            ui,
            cx,
            &tr!("rules-match.name"),
            &mut rules.matching,
            &kinds,
            explain::matching,
        );
        let fewest = 2 - usize::from(rules.matches_wait);
        let (Matching::Groups(least) | Matching::Lines(least)) = &mut rules.matching;
        number(ui, &tr!("rules-match.size"), least, fewest..=MAX_SIDE);
    });
    switch_ui(ui, cx, "", rules, Switch::Diagonals);
    switch_ui(ui, cx, "", rules, Switch::MatchesWait);
    switch_ui(ui, cx, "", rules, Switch::Specials);
}

fn moves_ui(ui: &mut Ui, cx: &LevelCx<'_>, rules: &mut Rules) {
    field(ui, &tr!("rules-move"), |ui| {
        explained_choice(
            ui,
            cx,
            &tr!("rules-move.name"),
            &mut rules.moves,
            &MOVE_KINDS,
            explain::moves,
        );
    });
    switch_ui(ui, cx, "", rules, Switch::MustMatch);
    if rules.can_get_stuck() || rules.shuffles {
        switch_ui(ui, cx, "", rules, Switch::Shuffles);
    }
    field(ui, &tr!("rules-opening"), |ui| {
        let (name, kinds) = (tr!("rules-opening.name"), [Opening::Fall, Opening::Match]);
        explained_choice(ui, cx, &name, &mut rules.opening, &kinds, explain::opening);
    });
}

fn gaps_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, rules: &mut Rules, level: &Level) {
    switch_ui(ui, cx, &tr!("rules-gaps"), rules, Switch::ColumnsClose);
    switch_ui(ui, cx, "", rules, Switch::Sliding);
    if level.is_casual() {
        switch_ui(ui, cx, "", rules, Switch::SolidHoles);
    }
    if rules.endless || !rules.uses_queue() {
        switch_ui(ui, cx, "", rules, Switch::Endless);
    }
    let mut has_refill = !level.refill.is_empty();
    // A refill would fill the columns in which pairs land.
    let fits = has_refill || !level.rules().uses_queue();
    if fits && checkbox_ui(ui, cx, "", &mut has_refill, &explain::refill()) {
        let refill = if has_refill { transform::first_refill(level) } else { Default::default() };
        cx.edit_level(Change::Rules, |level| level.refill = refill);
    }
    let hidden = explain::hidden_rows();
    field(ui, &hidden.name, |ui| {
        number(ui, &tr!("rules-hidden.name"), &mut rules.hidden_rows, 0..=MAX_SIDE - 1);
        hidden.attach(ui.label(tr!("rules-hidden.unit")), cx);
    });
}

fn scoring_ui(ui: &mut Ui, cx: &LevelCx<'_>, scoring: &mut Scoring) {
    field(ui, &tr!("rules-score"), |ui| {
        let squares =
            if matches!(scoring, Scoring::Squares(_)) { *scoring } else { Scoring::Squares(2) };
        let kinds = [Scoring::None, Scoring::Tsu, Scoring::Cascade, Scoring::SameGame, squares];
        explained_choice(ui, cx, &tr!("rules-score.name"), scoring, &kinds, explain::scoring);
        if let Scoring::Squares(free) = scoring {
            number(ui, &tr!("rules-score.free"), free, 0..=MAX_SIDE);
        }
    });
}

fn switch_ui(ui: &mut Ui, cx: &LevelCx<'_>, label: &str, rules: &mut Rules, switch: Switch) {
    checkbox_ui(ui, cx, label, switch.of(rules), &explain::switch(switch));
}

/// Returns whether it changed.
fn checkbox_ui(
    ui: &mut Ui,
    cx: &LevelCx<'_>,
    label: &str,
    is_on: &mut bool,
    about: &Explanation,
) -> bool {
    field(ui, label, |ui| about.attach(ui.checkbox(is_on, &about.name), cx).changed())
}

/// A drop-down list that explains each of its entries.
fn explained_choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    cx: &LevelCx<'_>,
    name: &str,
    value: &mut T,
    options: &[T],
    explain: fn(T) -> Explanation,
) {
    let current = explain(*value);
    let list = ComboBox::from_id_salt(name).width(0.0).selected_text(&current.name);
    let shown = list.height(300.0).show_ui(ui, |ui| {
        for &option in options {
            let about = explain(option);
            about.attach(ui.selectable_value(value, option, &about.name), cx);
        }
    });
    let response = shown.response.accessible_name(name);
    if shown.inner.is_none() {
        current.attach(response, cx);
    }
}
