//! The command line.

use std::process::ExitCode;

/// Runs the program on its own arguments.
pub fn run() -> ExitCode {
    #[cfg(feature = "gui")]
    match crate::ui::run(std::env::args_os().nth(1).map(Into::into)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) => eprintln!("rensa: {error}"),
    }
    ExitCode::from(2)
}
