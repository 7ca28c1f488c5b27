//! Runs the real program.
#![allow(dead_code, reason = "each test program uses its own part")]

use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_rensa");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The output, of a run that must have gone well.
    #[track_caller]
    pub fn fine(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    /// The message, of a run that must have been refused.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!((self.status, &*self.out), (2, ""), "{self:?}");
        self.err
    }

    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).expect("one object a line"))
            .collect()
    }
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).current_dir(folder).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().expect("the program starts");
    // It may rightly end without reading its input.
    let _ = child.stdin.take().expect("a pipe").write_all(input.as_bytes());
    let output = child.wait_with_output().expect("the program ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Ran {
        status: output.status.code().expect("no signal"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs in `folder`, with arguments that are split by blanks.
pub fn rensa_in(folder: &Path, arguments: &str, input: &str) -> Ran {
    run(&mut command(folder, &arguments.split_whitespace().collect::<Vec<_>>()), input)
}

/// Runs among the fixtures.
pub fn rensa(arguments: &str, input: &str) -> Ran {
    rensa_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"), arguments, input)
}
