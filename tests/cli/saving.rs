//! What a command may write over, and what it keeps.

use crate::PACK;
use crate::program::{Ran, rensa, rensa_in};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const COMMENTED: &str = include_str!("../fixtures/level_file/commented.ron");

/// A folder with `p.ron`.
struct Project(TempDir);

impl Project {
    fn new(bytes: impl AsRef<[u8]>) -> Self {
        let project = Self(tempfile::tempdir().expect("a scratch folder"));
        fs::write(project.path("p.ron"), bytes).expect("a scratch folder");
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("a file")
    }

    fn run(&self, arguments: &str) -> Ran {
        rensa_in(self.0.path(), arguments, "")
    }
}

#[test]
fn an_update_in_place_keeps_comments_line_ends_and_the_encoding() {
    let solved =
        COMMENTED.replace(r#"["BB.B."], tags"#, r#"["BB.B."], solution: [Left(3, 0)], tags"#);
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replacen('\n', "\r\n", 5).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for form in forms {
        let project = Project::new(form(COMMENTED));
        project.run("convert p.ron --level 2 --solve -o p.ron").fine();
        let saved = fs::read(project.path("p.ron")).unwrap();
        assert!(saved == form(&solved), "{}", String::from_utf8_lossy(&saved));
    }
}

#[test]
fn a_copy_keeps_the_comments_unless_it_is_to_hold_no_answer() {
    let project = Project::new(COMMENTED);
    project.run("convert p.ron -o copy.ron").fine();
    project.run("convert p.ron --no-solution -o bare.ron").fine();
    assert_eq!(project.read("copy.ron"), COMMENTED);
    assert!(!project.read("bare.ron").contains("the only way"));
}

#[test]
fn a_level_file_is_replaced_only_if_its_levels_live_on_or_by_force() {
    let (project, generate) = (Project::new(PACK), "generate --rules puyo --chain 2");
    fs::write(project.path("broken.ron"), "Pack(levels: [").unwrap();
    for target in ["p.ron", "p.ron --to text", "broken.ron"] {
        assert!(project.run(&format!("{generate} -o {target}")).refused().contains("--force"));
    }
    project.run("convert p.ron -o copy.ron").fine();
    assert_eq!(project.run("convert p.ron --solve -o copy.ron").status, 1);
    assert!(project.read("copy.ron").contains("solution"));
    project.run("convert p.ron --level 1 -o copy.ron").refused();
    assert_eq!(project.read("p.ron"), PACK);

    for flags in ["-o p.ron --force", "-o p.ron", "-o a.txt", "-o a.txt --seed 1"] {
        project.run(&format!("{generate} {flags}")).fine();
    }
    assert!(project.read("p.ron").contains("Generated"));
}

#[test]
fn without_the_answer_means_without_notes_marks_or_a_recording() {
    let project = Project::new(
        r#"Pack(notes: "SECRET", levels: [Level(notes: "SECRET", rules: Panel, moves: AtMost(1),
            properties: {"panel_attack.Solution": "SECRET", "par": 1}, board: ["RR.R.."],
            solution: [Left(3, 0)], variations: [(name: "SECRET", line: [Left(3, 0)])],
            annotations: [(caption: "SECRET", marks: [Arrow(3, 0, 2, 0)])])])"#,
    );
    let bare =
        r#"Level(rules: Panel, moves: AtMost(1), properties: {"par": 1}, board: ["RR.R.."])"#;
    assert_eq!(project.run("convert p.ron --no-solution").fine(), rensa("convert -", bare).fine());
    assert!(!project.run("convert p.ron --no-solution --to panel").fine().contains("SECRET"));
    project.run("render p.ron --no-solution --numbers -o a.html").fine();
    assert!(!["SECRET", "Move 1"].iter().any(|it| project.read("a.html").contains(it)));
    project.run("render p.ron --no-solution --sheet -o a.svg").fine();
    rensa_in(project.0.path(), "render - -o bare.svg", bare).fine();
    assert_eq!(project.read("a.svg"), project.read("bare.svg"));
}

#[test]
fn a_save_keeps_hard_links() {
    let project = Project::new(PACK);
    fs::hard_link(project.path("p.ron"), project.path("link.ron")).unwrap();
    project.run("convert p.ron --level 1 --solve -o p.ron").fine();
    assert!(project.read("link.ron").contains("solution"));
    assert_eq!(fs::read_dir(project.0.path()).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the acl and attr tools, and a file system that has both"]
fn tools_a_save_keeps_acls_and_extended_attributes() {
    let project = Project::new(PACK);
    let shell = |script: &str| {
        let mut command = std::process::Command::new("sh");
        let output = command.args(["-ec", script]).current_dir(project.0.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    let show = "getfacl -n p.ron; getfattr -d p.ron";
    for change in
        ["setfacl -d -m u:7:rw .", "setfacl -m u:1234:rw p.ron; setfattr -n user.a -v b p.ron"]
    {
        let before = shell(&format!("{change}; {show}"));
        project.run("convert p.ron --level 1 --solve -o p.ron").fine();
        assert_eq!(shell(show), before);
    }
}

/// Only root can make a file of one user and run as another.
#[cfg(unix)]
#[test]
#[ignore = "needs root"]
fn root_a_save_never_takes_over_the_file_of_another_user() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let project = Project::new(PACK);
    let set_mode =
        |name, mode| fs::set_permissions(project.path(name), PermissionsExt::from_mode(mode));
    fs::copy(crate::program::PROGRAM, project.path("rensa")).unwrap();
    set_mode("", 0o777).unwrap();
    for (mode, is_saved) in [(0o644, false), (0o666, true)] {
        set_mode("p.ron", mode).unwrap();
        let mut command = std::process::Command::new(project.path("rensa"));
        command.args("convert p.ron --level 1 --solve -o p.ron".split(' '));
        let output = command.current_dir(project.0.path()).uid(65534).gid(65534).output().unwrap();
        assert_eq!([output.status.success(), project.read("p.ron") != PACK], [is_saved; 2]);
        assert_eq!(fs::metadata(project.path("p.ron")).unwrap().uid(), 0);
    }
}
