//! The `rensa` program: the window, or one command.

// Windows opens a console for any program that is not marked like this.
#![cfg_attr(all(windows, feature = "gui"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    print_to_parent_console();
    rensa::cli::run()
}

/// Lets commands print to the console that started them, if one did.
#[cfg(all(windows, feature = "gui"))]
#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
fn print_to_parent_console() {
    const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
    // SAFETY: this is the function's documented signature, and it takes no pointers.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    // It fails when there is no console, and then there is nowhere to print anyway.
    AttachConsole(ATTACH_PARENT_PROCESS);
}
