//! A save changes nothing in a level file that was not edited, and an edit loses no comment.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use rensa::formats::{Format, Source, read};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let Ok(opened) = read(bytes) else { return Corpus::Keep };
    if opened.format != Format::Ron || opened.is_text_uncertain {
        return Corpus::Reject;
    }
    let mut pack = opened.pack;
    let source = Source::new(bytes, &pack);
    let comments = source.comments().len();
    assert_eq!(read(&source.write(&pack)).expect("a saved pack opens").pack, pack);
    for level in &mut pack.levels {
        level.title = "edited".to_owned();
        level.solution.clear();
    }
    let saved = source.write(&pack);
    assert_eq!(read(&saved).expect("an edited pack opens").pack, pack);
    assert_eq!(Source::new(&saved, &pack).comments().len(), comments);
    Corpus::Keep
});
