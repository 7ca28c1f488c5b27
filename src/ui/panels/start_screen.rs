//! What fills the window while the pack has no levels: the ways to begin.

use crate::editor::{Command, EditCommand, FileAction, FileCommand, PackCommand};
use crate::examples::EXAMPLES;
use crate::formats;
use crate::i18n::{Worded, tr};
use crate::level::Level;
use crate::rules::Game;
use crate::trace::Position;
use crate::ui::context::Cx;
use crate::ui::widgets::{canvas, theme};
use eframe::egui::{
    Align, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};
use std::sync::LazyLock;

const WIDTH: f32 = 1060.0;
/// Of all but the cards.
const TEXT_HEIGHT: f32 = 130.0;
const CARDS_IN_A_ROW: usize = 4;
const GAP: f32 = 12.0;
/// The part of a card below its picture.
const WORDS_HEIGHT: f32 = 104.0;
const MAX_RECENT: usize = 4;

/// The game that each card starts. Puyo's starts Tsu, in which a board with no queue runs by itself too.
const CARDS: [Game; 7] =
    [Game::Tsu, Game::Mayan, Game::Casual, Game::Match3, Game::Panel, Game::Vexed, Game::SameGame];

/// A level from the middle of each bundled pack, with the pack's index.
static SAMPLES: LazyLock<Vec<(usize, Level)>> = LazyLock::new(|| {
    let sample = |index: usize| {
        let levels = formats::read(EXAMPLES[index].text.as_bytes()).ok()?.pack.levels;
        let mut level = levels.get(levels.len() / 2)?.clone();
        if level.has_chance() {
            level.board = Position::start(&level).board().clone();
        }
        Some((index, level))
    };
    (0..EXAMPLES.len()).filter_map(sample).collect()
});

fn purpose(game: Game) -> String {
    match game {
        Game::Puyo | Game::Tsu => tr!("start-puyo"),
        Game::Mayan => tr!("start-mayan"),
        Game::Vexed => tr!("start-vexed"),
        Game::Panel => tr!("start-panel"),
        Game::SameGame => tr!("start-samegame"),
        Game::Match3 => tr!("start-match3"),
        Game::Casual => tr!("start-casual"),
        Game::Custom(_) => tr!("start-custom"),
    }
}

pub fn start_screen_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    if cx.editor.workspace.is_loading() {
        ui.centered_and_justified(|ui| ui.weak(tr!("start-opening")));
        return;
    }
    let (room, rows) = (ui.available_size(), CARDS.len().div_ceil(CARDS_IN_A_ROW) as f32);
    let card_height = ((room.y - TEXT_HEIGHT) / rows - GAP).clamp(170.0, 270.0);
    let size = vec2(WIDTH.min(room.x - GAP), rows * (card_height + GAP) + TEXT_HEIGHT);
    let margin = ((room - size) * vec2(0.5, 0.4)).max(vec2(0.0, 0.0));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(margin.y);
        ui.horizontal_top(|ui| {
            ui.add_space(margin.x);
            ui.vertical(|ui| {
                ui.set_max_width(size.x);
                choices_ui(ui, cx, card_height);
            });
        });
    });
}

fn choices_ui(ui: &mut Ui, cx: &mut Cx<'_>, card_height: f32) {
    let is_start = cx.editor.pack().is_start_screen();
    ui.heading(if is_start { tr!("start-question") } else { tr!("start-empty-pack") });
    let width = (ui.available_width() + GAP) / CARDS_IN_A_ROW as f32 - GAP;
    for games in CARDS.chunks(CARDS_IN_A_ROW) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), card_height + GAP / 2.0));
        for (nth, &game) in games.iter().enumerate() {
            let corner = row.min + vec2(nth as f32 * (width + GAP), GAP / 2.0);
            let command = if is_start {
                FileCommand::New(game).into()
            } else {
                PackCommand::Add(game).into()
            };
            card_ui(ui, cx, Rect::from_min_size(corner, vec2(width, card_height)), game, command);
        }
    }
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        cx.button(ui, FileCommand::Open);
        cx.button_named(ui, EditCommand::Paste, tr!("start-paste"));
        ui.weak(tr!("start-drop"));
    });
    let recent = &cx.editor.settings.recent;
    if is_start && !recent.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.weak(tr!("start-recent"));
            for path in recent.iter().take(MAX_RECENT) {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if ui.link(name).on_hover_text(path.to_string_lossy()).clicked() {
                    cx.send(FileAction::Open(path.clone()));
                }
            }
        });
    }
}

/// A click on the card gives `command`, and its links open the game's examples.
fn card_ui(ui: &mut Ui, cx: &mut Cx<'_>, rect: Rect, game: Game, command: Command) {
    let (colours, title) = (cx.colours, if game == Game::Tsu { Game::Puyo } else { game });
    let samples = || SAMPLES.iter().filter(|(_, sample)| [game, title].contains(&sample.game));
    let card = ui.interact(rect, ui.scope_id().with(game), Sense::click());
    card.widget_info(|| WidgetInfo::labeled(Role::Button, true, command.info().name));
    let edge = if card.hovered() { colours.accent } else { colours.line };
    ui.painter().rect(rect, 12, colours.panel, (1.0, edge), StrokeKind::Inside);
    cx.bind(card, command);

    let inner = rect.shrink2(vec2(14.0, 10.0));
    let (picture, words) = inner.split_top_bottom_at_y(rect.bottom() - WORDS_HEIGHT);
    if let Some((_, sample)) = samples().next() {
        canvas::paint_level(ui.painter(), picture.shrink(4.0), sample, colours);
    }
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(words));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add_space(6.0);
    ui.label(RichText::new(title.worded()).font(theme::bold(16.0)));
    ui.add(Label::new(RichText::new(purpose(game)).small().weak()).wrap());
    let foot = UiBuilder::new().max_rect(words).layout(Layout::left_to_right(Align::Max));
    let ui = &mut ui.new_child(foot);
    let new = RichText::new(tr!("start-new")).font(theme::bold(12.0)).color(colours.accent);
    let corner = UiBuilder::new().layout(Layout::right_to_left(Align::Min));
    ui.new_child(corner.max_rect(words.with_min_y(words.top() + 9.0))).label(new);
    for (index, sample) in samples() {
        let name = match sample.game {
            Game::Puyo => tr!("start-chain-examples"),
            Game::Tsu => tr!("start-puzzle-examples"),
            _ => tr!("ui-examples"),
        };
        let open = Command::from(FileCommand::OpenExample(*index));
        let link = ui.link(RichText::new(name).small().underline().color(colours.text));
        cx.bind(link.accessible_name(open.info().name), open);
    }
}
