//! Level files that the releases saved open whole, and are saved again byte for byte.

use crate::{program, saved_folder};
use rensa::formats::{self, Format};
use std::fs;

#[test]
fn saved_files_open_whole_and_are_saved_unchanged() {
    let mut levels = 0;
    for entry in [1, 2].into_iter().flat_map(|it| fs::read_dir(saved_folder(it)).unwrap()) {
        let path = entry.unwrap().path();
        let (name, saved) = (path.display(), fs::read_to_string(&path).unwrap());
        let opened = formats::read_file(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((opened.format, &*opened.warnings), (Format::Ron, &[][..]), "{name}");
        assert_eq!(formats::to_ron(&opened.pack), saved, "{name}");
        assert_eq!(program::rensa("convert - --to ron", &saved).fine(), saved, "{name}");
        levels += opened.pack.levels.len();
    }
    assert_eq!(levels, 126 + 14, "a sample file is missing");
}
