//! The window under a test's control.
#![allow(dead_code, reason = "the tests and the benchmark each use their own part")]

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Ui, Vec2, accesskit, vec2};
use eframe::{App as _, CreationContext};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use fastrand::Rng;
use rensa::advise::LevelVerdict;
use rensa::editor::{
    Answer, DialogAction, Editor, FileAction, FileCommand, InspectorTab, LevelState, Prompt,
    TimelineCommand,
};
use rensa::i18n::{Vocabulary, Worded};
use rensa::level::{Level, Pack};
use rensa::ui::App;
use rensa::{formats, tr};
use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The window, which needs the harness's context and so is made on the first pass. The harness's own
/// support for eframe would make every test build eframe, even without the `gui` feature.
pub struct Opened(Option<App>);

impl Deref for Opened {
    type Target = App;

    fn deref(&self) -> &App {
        self.0.as_ref().expect("a first pass")
    }
}

impl DerefMut for Opened {
    fn deref_mut(&mut self) -> &mut App {
        self.0.as_mut().expect("a first pass")
    }
}

fn label_of(node: &AccessKitNode<'_>) -> Option<String> {
    if node.role() == Role::Label { node.value() } else { node.label() }
}

/// The pack's file, with a comment at its head and above each board.
pub fn commented(pack: &Pack) -> String {
    format!("// head\n{}", formats::to_ron(pack).replace("board: [", "// a board\nboard: ["))
}

/// A message as the window words it for a Puyo level.
pub fn in_puyo(message: impl Worded) -> String {
    Vocabulary::Puyo.scope(|| message.worded())
}

pub struct Window {
    pub harness: Harness<'static, Opened>,
    pub folder: TempDir,
}

impl Window {
    /// Opens a file `work.ron` that holds the pack, and does not wait for the solver.
    pub fn opening(pack: impl Into<Pack>, size: Vec2) -> Self {
        Self::opening_text(&formats::to_ron(&pack.into()), size)
    }

    pub fn opening_text(text: &str, size: Vec2) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let path = folder.path().join("work.ron");
        std::fs::write(&path, text).expect("a writable folder");
        let builder =
            Harness::builder().with_size(size).with_step_dt(1.0 / 30.0).allow_missing_glyphs();
        let mut frame = eframe::Frame::_new_kittest();
        let pass = move |ui: &mut Ui, Opened(opened): &mut Opened| match opened {
            None => {
                *opened = Some(App::new(
                    &CreationContext::_new_kittest(ui.ctx().clone()),
                    vec![path.clone()],
                    None,
                ))
            }
            Some(app) => {
                app.logic(ui.ctx(), &mut frame);
                app.ui(ui, &mut frame);
            }
        };
        let mut window = Self { harness: builder.build_ui_state(pass, Opened(None)), folder };
        window.wait_until(|window| !window.editor().workspace.is_loading());
        window
    }

    pub fn new(pack: impl Into<Pack>) -> Self {
        let mut window = Self::opening(pack, vec2(1440.0, 1000.0));
        window.rest();
        window
    }

    pub fn editor(&self) -> &Editor {
        &self.harness.state().editor
    }

    pub fn shown(&self) -> &LevelState {
        self.editor().shown().expect("a level")
    }

    pub fn level(&self) -> &Level {
        self.editor().document().level().expect("a level")
    }

    pub fn rows(&self) -> String {
        self.level().board.trimmed_rows().join(" ")
    }

    /// The deadline only keeps a broken build from hanging.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(120);
        self.harness.run_steps(2);
        while !is_so(self) {
            assert!(Instant::now() < deadline, "it never happened");
            self.harness.step();
        }
        self
    }

    /// Waits for the background jobs and for playback. What one pass draws can start a job in the
    /// next, so it takes several quiet passes in a row.
    #[track_caller]
    pub fn rest(&mut self) -> &mut Self {
        let quiet_passes = Cell::new(0);
        self.wait_until(|window| {
            let is_quiet = !window.editor().is_working()
                && window.editor().shown().is_none_or(|shown| !shown.timeline.playhead.playing);
            quiet_passes.set(if is_quiet { quiet_passes.get() + 1 } else { 0 });
            quiet_passes.get() > 4
        })
    }

    /// All the words on show, but for the names of the cells.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|node| node.role() != Role::Cell);
        nodes.filter_map(|node| label_of(&node.accesskit_node())).collect()
    }

    /// All that can be clicked, typed in or dragged on the screen, apart from the cells.
    pub fn controls(&self) -> Vec<Node<'_>> {
        let is_control = |node: &AccessKitNode<'_>| {
            (node.role() != Role::Label && node.data().supports_action(accesskit::Action::Click))
                || matches!(node.role(), Role::Slider | Role::SpinButton | Role::TextInput)
        };
        let screen = self.harness.ctx.content_rect();
        self.harness
            .query_all_by(is_control)
            .filter(|node| screen.contains(node.rect().center()))
            .collect()
    }

    pub fn shows(&self, text: impl AsRef<str>) -> bool {
        self.harness.query_all_by_label_contains(text.as_ref()).next().is_some()
    }

    #[track_caller]
    pub fn sees(&mut self, text: impl AsRef<str>) -> &mut Self {
        let text = text.as_ref();
        assert!(self.shows(text), "{text:?} is not in {:#?}", self.labels());
        self
    }

    /// The last widget with this name, which is the one on top; or else whose name starts so.
    #[track_caller]
    pub fn find(&self, name: impl AsRef<str>) -> Node<'_> {
        let name = name.as_ref();
        let last_with = |fits: fn(&str, &str) -> bool| {
            let name = name.to_owned();
            let is_it =
                move |node: &AccessKitNode<'_>| label_of(node).is_some_and(|it| fits(&it, &name));
            self.harness.query_all_by(is_it).last()
        };
        let found = last_with(|label, name| label == name)
            .or_else(|| last_with(|label, name| label.starts_with(name)));
        found.unwrap_or_else(|| panic!("{name:?} is not in {:#?}", self.labels()))
    }

    #[track_caller]
    pub fn click(&mut self, name: impl AsRef<str>) -> &mut Self {
        self.find(name).click();
        self.harness.run_steps(3);
        self
    }

    #[track_caller]
    pub fn hover(&mut self, name: impl AsRef<str>) -> &mut Self {
        self.find(name).hover();
        self.harness.run_steps(2);
        self
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
        self
    }

    pub fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |window, &key| window.press(Modifiers::NONE, key))
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        self.harness.event(event);
        self.harness.run_steps(2);
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.event(Event::Text(text.to_owned()))
    }

    /// Gives a command through the palette.
    pub fn command(&mut self, name: impl AsRef<str>) -> &mut Self {
        self.press(Modifiers::COMMAND, Key::K).type_text(name.as_ref()).keys(&[Key::Enter])
    }

    /// Brings the Level page of the inspector to the front.
    pub fn level_page(&mut self) -> &mut Self {
        self.click(tr!("inspector-tab", name = InspectorTab::Level))
    }

    /// Brings the Findings page to the front, and opens one of its folds.
    pub fn unfold(&mut self, title: impl AsRef<str>) -> &mut Self {
        self.click(tr!("inspector-tab", name = InspectorTab::Findings)).rest().click(title).rest()
    }

    /// Asserts how the shown level stands, by the inspector's headline.
    #[track_caller]
    pub fn sees_verdict(&mut self, verdict: LevelVerdict) -> &mut Self {
        self.sees(tr!("capitalised", text = verdict))
    }

    #[track_caller]
    pub fn sees_solved_in(&mut self, moves: usize) -> &mut Self {
        self.sees_verdict(LevelVerdict::Solved { moves, lines: None })
    }

    /// Asserts the scrubber's place, counted from 1 as the timeline does.
    #[track_caller]
    pub fn sees_frame(&mut self, number: usize) -> &mut Self {
        assert_eq!(self.shown().timeline.index() + 1, number);
        self
    }

    /// The middle of a cell of the `Start` or the `Frame` board.
    #[track_caller]
    pub fn cell(&self, board: &str, x: usize, y: usize) -> Pos2 {
        self.find(format!("{board} {x}, {y}:")).rect().center()
    }

    /// Presses, moves and releases within one frame, as a very fast hand would.
    pub fn flick(
        &mut self,
        button: PointerButton,
        modifiers: Modifiers,
        path: &[Pos2],
    ) -> &mut Self {
        let at = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let events = &mut self.harness.input_mut().events;
        events.extend([Event::PointerMoved(path[0]), at(path[0], true)]);
        events.extend(path.iter().map(|&pos| Event::PointerMoved(pos)));
        events.push(at(path[path.len() - 1], false));
        self.harness.run_steps(2);
        self
    }

    #[track_caller]
    pub fn stroke(&mut self, board: &str, cells: &[(usize, usize)]) -> &mut Self {
        let path: Vec<_> = cells.iter().map(|&(x, y)| self.cell(board, x, y)).collect();
        self.flick(PointerButton::Primary, Modifiers::NONE, &path)
    }

    /// Holds the button at `from` and moves to `to` over several frames.
    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        (1..=4).for_each(|step| self.harness.hover_at(from.lerp(to, step as f32 / 4.0)));
        self.harness.run_steps(2);
        self
    }

    pub fn drop_at(&mut self, pos: Pos2) -> &mut Self {
        self.harness.drop_at(pos);
        self.harness.run_steps(2);
        self
    }

    /// Closes every tab, whatever it holds or is being asked, and opens the pack afresh.
    pub fn reopen(&mut self, text: &str) {
        let path = self.folder.path().join("again.ron");
        std::fs::write(&path, text).expect("a writable folder");
        let editor = &mut self.harness.state_mut().editor;
        while editor.is_enabled(FileCommand::CloseTab) {
            editor.advance(0.0);
            while let Some(safe) = editor.dialogs.prompt().map(Prompt::safe_answer) {
                editor.apply(DialogAction::Answer(safe));
            }
            editor.apply(DialogAction::Picked(None));
            editor.apply(FileCommand::CloseTab);
            // Free play, attempts and edits are each asked about.
            while editor.dialogs.prompt().is_some_and(|it| it.answers().contains(&Answer::Discard))
            {
                editor.apply(DialogAction::Answer(Answer::Discard));
            }
        }
        editor.apply(FileAction::Open(path));
        self.wait_until(|window| !window.editor().workspace.is_loading());
    }

    /// One frame with this many random mouse and key events. Files go to the window's own folder.
    pub fn rummage(&mut self, rng: &mut Rng, events: usize) {
        let size = self.harness.ctx.content_rect().size();
        for _ in 0..events {
            let pos = (size * vec2(rng.f32(), rng.f32())).to_pos2();
            let modifiers = [Modifiers::COMMAND, Modifiers::SHIFT, Modifiers::ALT]
                .get(rng.usize(..10))
                .copied()
                .unwrap_or_default();
            let button = [PointerButton::Secondary, PointerButton::Middle]
                .get(rng.usize(..8))
                .copied()
                .unwrap_or(PointerButton::Primary);
            let click = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
            let key =
                if rng.u8(..6) == 0 { Key::Escape } else { Key::ALL[rng.usize(..Key::ALL.len())] };
            let stroke =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            self.harness.input_mut().events.extend(match rng.u8(..20) {
                0..=5 => vec![Event::PointerMoved(pos), click(true), click(false)],
                6..=7 => vec![Event::PointerMoved(pos), click(rng.bool())],
                8..=9 => vec![Event::PointerMoved(pos)],
                10 => vec![Event::Text(rng.alphanumeric().to_string())],
                11 => vec![
                    [
                        Event::Copy,
                        Event::Cut,
                        Event::Paste("RG\nGR".to_owned()),
                        Event::Zoom(0.5 + rng.f32()),
                    ][rng.usize(..4)]
                    .clone(),
                ],
                _ => vec![stroke(true), stroke(false)],
            });
        }
        self.harness.step();
        let editor = &mut self.harness.state_mut().editor;
        if let Some(pick) = &editor.dialogs.file_pick {
            let name = if pick.name.as_ref().is_some_and(|name| !name.ends_with(".ron")) {
                "export"
            } else {
                "work.ron"
            };
            editor.apply(DialogAction::Picked(Some(self.folder.path().join(name))));
        }
        if let Some(prompt) = editor.dialogs.prompt() {
            assert!(!prompt.title().starts_with(&tr!("prompt-job-failed")), "{}", prompt.body());
        }
        if rng.u8(..40) == 0 {
            editor.apply(TimelineCommand::Run);
        }
    }
}
