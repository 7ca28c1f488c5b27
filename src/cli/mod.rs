//! The command line.

/// Runs the program on its own arguments.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::from(2)
}
