//! What the window is showing. None of it is undone or saved.

/// A page of the inspector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    /// Words, rules, goal and size.
    Level,
    /// The search, and the lines that can be shown.
    Solver,
    /// The links, and why they stop.
    #[default]
    Chain,
    /// The assistant.
    Design,
}

impl Tab {
    /// Left to right.
    pub const ALL: [Self; 4] = [Self::Level, Self::Solver, Self::Chain, Self::Design];
}

/// A page that covers the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Commands,
    Shortcuts,
    History,
    Export,
    Generate,
    Pack,
    About,
}

impl Sheet {
    pub(super) const ALL: [Self; 7] = [
        Self::Commands,
        Self::Shortcuts,
        Self::History,
        Self::Export,
        Self::Generate,
        Self::Pack,
        Self::About,
    ];
}

/// One of the two boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Surface {
    /// The board as painted.
    #[default]
    Start,
    /// The frame under the scrubber.
    Frame,
}

/// The state of the window that commands can change.
#[derive(Clone, Debug)]
pub struct View {
    /// The inspector's page.
    pub tab: Tab,
    /// The page that covers the window.
    pub sheet: Option<Sheet>,
    /// The board to show when there is room for only one.
    pub surface: Surface,
    /// 1 fits the board to its space.
    pub zoom: f32,
}

impl Default for View {
    fn default() -> Self {
        Self { tab: Tab::default(), sheet: None, surface: Surface::Start, zoom: 1.0 }
    }
}

impl View {
    /// The largest zoom.
    pub(crate) const CLOSEST: f32 = 8.0;

    pub(super) fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(1.0, Self::CLOSEST);
    }
}
