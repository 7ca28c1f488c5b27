//! Every dialog is reached by the pointer, through what is really on top, however often it is opened.

use crate::support::level;
use crate::window::Window;
use eframe::egui::{Key, Modifiers, PointerButton, Popup, Rect, Role};
use egui_kittest::kittest::NodeT;
use rensa::editor::{Command, DialogAction, ViewCommand};
use rensa::level::Pack;
use rensa::rules::Game;
use rensa::tr;

/// The named controls that are not in `before`, and whether each opens a list.
fn new_controls(window: &Window, before: &[Rect]) -> Vec<(String, Rect, bool)> {
    let controls = window.controls().into_iter().filter(|node| !before.contains(&node.rect()));
    let describe = |node: egui_kittest::Node<'_>| {
        let (rect, node) = (node.rect(), node.accesskit_node());
        let name = node.label().filter(|_| !node.is_disabled())?;
        let opens_list =
            node.role() == Role::ComboBox || (node.role() == Role::Button && is_batch_menu(&name));
        Some((name, rect, opens_list))
    };
    controls.filter_map(describe).collect()
}

fn is_batch_menu(name: &str) -> bool {
    [tr!("list-tags"), tr!("list-limit"), tr!("list-more")].iter().any(|it| it == name)
}

fn places(window: &Window) -> Vec<Rect> {
    window.controls().iter().map(egui_kittest::Node::rect).collect()
}

#[track_caller]
fn assert_reached(window: &mut Window, name: &str, rect: Rect) {
    window.harness.hover_at(rect.center());
    window.harness.run_steps(2);
    let ctx = &window.harness.ctx;
    let under_pointer = ctx.interaction_snapshot(|it| it.contains_pointer.clone());
    let is_it =
        |id| ctx.read_response(id).is_some_and(|it| it.rect.center().distance(rect.center()) < 1.0);
    assert!(under_pointer.into_iter().any(is_it), "{name} is covered");
}

#[test]
fn every_control_of_every_dialog_is_on_top_the_second_time_too() {
    let mut window = Window::new(Pack::new(vec![level(Game::Mayan, "RR.R."); 2]));
    let opens =
        |it: &Command| matches!(it, Command::View(ViewCommand::Dialog(_) | ViewCommand::Pack));
    let mut lists = 0;
    for command in Command::all().filter(opens).flat_map(|command| [command; 2]) {
        let behind = places(&window);
        window.harness.state_mut().editor.apply(command);
        let controls = new_controls(window.rest(), &behind);
        assert!(!controls.is_empty(), "{command:?}");
        for (name, rect, opens_list) in controls {
            assert_reached(&mut window, &name, rect);
            if opens_list {
                let closed = places(&window);
                window.flick(PointerButton::Primary, Modifiers::NONE, &[rect.center()]).rest();
                let entries = new_controls(&window, &closed);
                assert!(Popup::is_any_open(&window.harness.ctx) && !entries.is_empty(), "{name}");
                entries
                    .iter()
                    .for_each(|(entry, rect, _)| assert_reached(&mut window, entry, *rect));
                Popup::close_all(&window.harness.ctx);
                lists += 1;
            }
        }
        window.harness.state_mut().editor.apply(DialogAction::Close);
        window.rest().keys(&[Key::Escape]).rest();
    }
    assert!(lists >= 12, "{lists}");
}
