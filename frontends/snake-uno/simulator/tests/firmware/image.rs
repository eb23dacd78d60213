//! Images made as a user makes them, by the `build` script.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default)]
pub struct Mounting {
    pub swap_axes: bool,
    pub reverse_x: bool,
    pub reverse_y: bool,
}

impl Mounting {
    pub fn nth(index: u8) -> Self {
        Self { swap_axes: index & 4 != 0, reverse_x: index & 2 != 0, reverse_y: index & 1 != 0 }
    }

    /// Where the player's `(x, y)` lies on the part's own axes, which run from 0 to `last`.
    pub fn on_the_part(self, (x, y): (u16, u16), last: u16) -> (u16, u16) {
        let x = if self.reverse_x { last - x } else { x };
        let y = if self.reverse_y { last - y } else { y };
        if self.swap_axes { (y, x) } else { (x, y) }
    }
}

/// It prints as a settings file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub matrix: Mounting,
    pub stick: Mounting,
    pub brightness: u8,
    pub wrap: bool,
    pub stages: bool,
}

pub struct Image {
    pub hex: PathBuf,
    pub elf: PathBuf,
    /// How the parts around it are mounted, and what it should play.
    pub settings: Settings,
}

pub static SHIPPED: LazyLock<Image> = LazyLock::new(|| {
    Image::of_file("shipped", "settings.rs", Settings { brightness: 4, ..Settings::default() })
});

pub static IN_STAGES: LazyLock<Image> =
    LazyLock::new(|| Image::with("stages", Settings { stages: true, ..Settings::default() }));

pub fn firmware_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

impl Image {
    pub fn with(name: &str, settings: Settings) -> Self {
        let file = scratch(&format!("{name}.rs"));
        fs::write(&file, format!("{settings:?}")).unwrap();
        Self::of_file(name, file, settings)
    }

    pub fn of_file(name: &str, file: impl AsRef<Path>, settings: Settings) -> Self {
        let output = build(name, &firmware_folder().join(file));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self {
            hex: scratch(&format!("{name}.hex")),
            elf: scratch(&format!("{name}.elf")),
            settings,
        }
    }
}

pub fn build(name: &str, settings: &Path) -> Output {
    // All builds write the same ELF file.
    let lock = File::create(scratch("build.lock")).unwrap();
    lock.lock().unwrap();
    let hex = scratch(&format!("{name}.hex"));
    let output = Command::new(firmware_folder().join("build")).args([settings, &hex]).output();
    let output = output.unwrap();
    if output.status.success() {
        let elf = firmware_folder().join("target/avr-none/release/snake-uno.elf");
        fs::copy(elf, hex.with_extension("elf")).unwrap();
    }
    output
}
