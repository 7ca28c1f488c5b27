//! Large packs: their cost grows in step with them, and their output can be cut off.

use crate::Row;
use crate::program::command;
use rensa::formats::{self, Format};
use rensa::level::Pack;
use std::io::{self, Read};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

fn write_pack(folder: &Path, levels: usize, format: Format) -> io::Result<String> {
    let sample =
        formats::read(include_bytes!("../fixtures/vexed/rooms.ini")).map_err(io::Error::other)?;
    let pack = Pack::new(sample.pack.levels.into_iter().cycle().take(levels).collect());
    let name = format!("{levels}.{}", format.extension());
    std::fs::write(
        folder.join(&name),
        formats::write(&pack, format).map_err(io::Error::other)?.text,
    )?;
    Ok(name)
}

pub fn ten_times_the_levels(folder: &Path) -> io::Result<Vec<Row>> {
    let jobs: [(&str, Format, &[&str]); 3] = [
        ("open and check", Format::Ron, &["check"]),
        ("open and save", Format::Ron, &["convert", "-o", "saved.ron", "--force"]),
        ("import and export as Vexed", Format::VexedIni, &["convert", "-o", "saved.ini"]),
    ];
    let mut rows = Vec::new();
    for (what, format, arguments) in jobs {
        let best_of_five = |levels| {
            let name = write_pack(folder, levels, format)?;
            (0..5).try_fold(f32::MAX, |best, _| {
                let start = Instant::now();
                assert!(
                    command(folder, arguments).arg(&name).stdout(Stdio::null()).status()?.success()
                );
                io::Result::Ok(best.min(start.elapsed().as_secs_f32()))
            })
        };
        let (few, many) = (best_of_five(1000)?, best_of_five(10_000)?);
        rows.push(Row {
            what: format!("{what}, 1,000 and 10,000 levels"),
            figure: format!("{few:.3} s and {many:.3} s: {:.1} times", many / few),
            passed: many / few < 15.0,
        });
    }
    Ok(rows)
}

pub fn closed_pipes(folder: &Path) -> io::Result<Vec<Row>> {
    let pack = write_pack(folder, 10_000, Format::Ron)?;
    let commands: [&[&str]; 4] = [&["convert"], &["trace"], &["solve"], &["check", "--json"]];
    let cut_off = |arguments: &[&str]| {
        let mut child = command(folder, arguments).arg(&pack).spawn()?;
        child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?.read_exact(&mut [0])?;
        let output = child.wait_with_output()?;
        Ok(Row {
            what: format!("`{}` into a pipe that closes after one byte", arguments.join(" ")),
            figure: format!("{}, {} bytes on standard error", output.status, output.stderr.len()),
            passed: output.status.success() && output.stderr.is_empty(),
        })
    };
    commands.into_iter().map(cut_off).collect()
}
