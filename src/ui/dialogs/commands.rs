//! The command palette.

use crate::editor::{Command, Dialog, DialogAction, ViewCommand, key_of};
use crate::i18n::{Language, Worded, tr};
use crate::ui::context::Cx;
use crate::ui::widgets;
use eframe::egui::{Frame, Key, Margin, Modifiers, RichText, TextEdit, Ui, vec2};

const ROWS: usize = 10;

#[derive(Default)]
pub struct State {
    query: String,
    chosen: usize,
}

/// The commands that have every word of the query, those that start with it first. English finds
/// them too, which needs no input method.
fn matching(query: &str) -> Vec<Command> {
    let query = query.trim().to_lowercase();
    let rank_in = |language: Language, command: Command| {
        let info = language.scope(|| command.info());
        let (name, tip) = (info.name.to_lowercase(), info.tip.to_lowercase());
        let has_all = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let ranks = [
            name.trim_end_matches('…') == query,
            name.starts_with(&query),
            has_all(&name),
            has_all(&format!("{name} {tip}")),
        ];
        ranks.iter().position(|&fits| fits)
    };
    let rank = |command| {
        let rank =
            rank_in(Language::current(), command).or_else(|| rank_in(Language::English, command));
        Some((rank?, command))
    };
    let others = Command::all().filter(|&it| it != ViewCommand::Dialog(Dialog::Commands).into());
    let mut ranked: Vec<_> = others.filter_map(rank).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, command)| command).collect()
}

pub fn commands_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State, is_new: bool) {
    if is_new {
        *state = State::default();
    }
    let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
        .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    let field = TextEdit::singleline(&mut state.query)
        .hint_text(tr!("help-command-hint"))
        .desired_width(f32::INFINITY);
    let field = ui.add(field.margin(vec2(10.0, 8.0))).accessible_name(tr!("help-command"));
    if !field.has_focus() {
        field.request_focus();
    }
    let (found, refused): (Vec<_>, Vec<_>) =
        matching(&state.query).into_iter().partition(|&it| cx.editor.is_enabled(it));
    let chosen = if field.changed() {
        0
    } else {
        (state.chosen + usize::from(down)).saturating_sub(usize::from(up))
    };
    state.chosen = chosen.min(found.len().saturating_sub(1));

    let mut given = if enter { found.get(state.chosen).copied() } else { None };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height(ROWS as f32 * 28.0);
        for (nth, &command) in
            found.iter().enumerate().skip(state.chosen.saturating_sub(ROWS - 1)).take(ROWS)
        {
            let (name, shortcut) =
                (command.info().name, RichText::new(key_of(command)).small().weak());
            if widgets::row(ui, &name, nth == state.chosen, |ui| {
                widgets::spread(ui, &name, shortcut)
            })
            .clicked()
            {
                given = Some(command);
            }
        }
        for &command in refused.iter().take(ROWS.saturating_sub(found.len()) / 2) {
            Frame::NONE.inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
                ui.weak(command.info().name);
                widgets::note(ui, cx.editor.refusal(command).worded());
            });
        }
        if found.is_empty() && refused.is_empty() {
            widgets::note(ui, tr!("help-no-command"));
        }
    });
    if let Some(command) = given {
        cx.send(DialogAction::Close);
        cx.send(command);
    }
}
