//! What the window is showing, whichever pack is active. None of it is undone or saved.

/// A page of the inspector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum InspectorTab {
    /// What the level is: title, rules, goal and size.
    Level,
    /// What the solver, the debugger and the assistant make of it.
    #[default]
    Findings,
}

impl InspectorTab {
    /// Left to right.
    pub const ALL: [Self; 2] = [Self::Level, Self::Findings];
}

/// One of the two boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BoardPane {
    /// The board as painted.
    #[default]
    Start,
    /// The frame under the scrubber.
    Frame,
}

/// What the assistant shows on the start board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    /// Nothing.
    #[default]
    None,
    /// In how many moves each move wins, also on the frame under the scrubber.
    MoveOutcomes,
    /// Which pieces are essential and which are decoys.
    Roles,
    /// What painting each cell with the current piece would do.
    Effects,
}

/// The playback speeds on offer.
pub(crate) const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// The state of the window that commands can change.
#[derive(Clone, Debug)]
pub struct View {
    /// The inspector's page.
    pub tab: InspectorTab,
    /// What the assistant shows on the start board.
    pub overlay: Overlay,
    /// The bot whose games are shown.
    pub bot: crate::simulate::Bot,
    /// Whether the start board shows how long each target lasts in them.
    pub heat_map: bool,
    /// The speed of playback, where 1 is normal.
    pub speed: f32,
    /// Whether playback starts again at the end.
    pub looping: bool,
    /// Whether the window has a place for each board, as it last reported.
    pub has_two_boards: bool,
    /// Whether the pack as a whole is on show, in place of the shown level.
    pub shows_pack: bool,
    /// Whether the refill is unfolded beyond its next rows.
    pub shows_whole_refill: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            tab: InspectorTab::default(),
            overlay: Overlay::None,
            bot: Default::default(),
            heat_map: false,
            speed: 1.0,
            looping: false,
            has_two_boards: false,
            shows_pack: false,
            shows_whole_refill: false,
        }
    }
}

impl View {
    /// The next of [`SPEEDS`], if there is one.
    pub(super) fn next_speed(&self, faster: bool) -> Option<f32> {
        let mut speeds = SPEEDS.into_iter();
        if faster {
            speeds.find(|&next| next > self.speed)
        } else {
            speeds.rfind(|&next| next < self.speed)
        }
    }
}
