//! The shape of the source itself.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A module may import only those after it.
const LAYERS: [&str; 12] = [
    "args", "reports", "terminal", "app", "menus", "games", "cabinet", "screen", "settings",
    "store", "sound", "ui",
];

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(files) => files.flat_map(|file| sources(&file.unwrap().path())).collect(),
        Err(_) => vec![(path.into(), fs::read_to_string(path).unwrap())],
    }
}

#[test]
fn every_import_points_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (path, text) in sources(&root) {
        let module = Path::new(path.strip_prefix(&root).unwrap().iter().next().unwrap());
        let module = module.file_stem().unwrap().to_str().unwrap();
        if matches!(module, "main" | "tests") {
            continue;
        }
        let below = &LAYERS[LAYERS.iter().position(|&layer| layer == module).unwrap()..];
        for import in text.split("crate::").skip(1) {
            let target = import.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
            assert!(below.contains(&target), "{} imports `{target}`", path.display());
        }
    }
}
