//! Everything that touches a file. It all runs in jobs, never on the window's thread.

mod autosave;
mod binding;
mod companions;
mod disk;
mod export;
mod legend;
mod load;
mod merge;
mod picture;
mod recovery;
mod review;
mod save;
mod scope;
mod stored;
mod watcher;

pub(super) use autosave::Autosave;
pub(super) use binding::FileBinding;
pub(super) use companions::{inspect_sheet, load_attempts, load_sheet};
pub(super) use disk::{DiskFile, OnDisk, Target, file_name};
pub use export::{Destination, Exporter};
pub(super) use export::{ExportEvent, FileExport, Payload, PlannedExport};
pub(crate) use legend::LegendChoice;
pub(super) use load::{LoadEvent, Loaded, Loader};
pub(super) use merge::{Clash, LevelClash, Merge, Resolution, identify, merge};
pub(super) use picture::PictureSource;
pub use picture::{ImageSubject, PictureOrder, PicturePreview};
pub(super) use recovery::{RecoveredFile, Slot};
pub use review::{ExportReview, FittingFormat};
pub(super) use save::{Conflict, SaveError, SaveOrder, SaveRequest, SaveResult, Saver};
pub use scope::{Scope, Sharing};
pub(super) use stored::Stored;
pub(super) use watcher::FileEvent;
