//! The `rensa` program: the window, or one command.

fn main() -> std::process::ExitCode {
    rensa::cli::run()
}
