//! Picture files of every kind, and sprite sheets made of them.
#![no_main]

use libfuzzer_sys::fuzz_target;
use rensa::picture::bitmap::Pixels;
use rensa::level::SpriteSheet;
use rensa::picture::Sheet;

fn cut_into_sprites(bytes: &[u8]) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    std::fs::write(folder.path().join("sheet"), bytes).expect("a scratch file");
    let named = SpriteSheet::new("sheet", bytes.len() % 40 + 1, bytes.len() % 7 + 1);
    let mut sheet = Sheet::load(&named, folder.path()).expect("a sheet");
    for _ in 0..2 {
        assert_eq!(sheet.sprite(sheet.count()), None);
        assert!(sheet.count().checked_sub(1).is_none_or(|last| sheet.sprite(last).is_some()));
        sheet.guess_tile();
    }
}

fuzz_target!(|bytes: &[u8]| {
    if let Ok(picture) = Pixels::decode(bytes) {
        assert_eq!(picture.rgba.len(), 4 * picture.width * picture.height);
        cut_into_sprites(bytes);
    }
});
