//! What the image takes of the chip, and what the scripts say when something is wrong.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::image::{IN_STAGES, Image, SHIPPED, Settings, build, firmware_folder, scratch};
use crate::stack;

const RAM_BYTES: u32 = 2048;

fn binutil(program: &str, flags: &[&str], file: &Path) -> String {
    String::from_utf8(Command::new(program).args(flags).arg(file).output().unwrap().stdout).unwrap()
}

#[test]
fn it_takes_under_20_kb_of_flash_and_leaves_512_bytes_of_ram() {
    assert_fits("shipped", &SHIPPED);
    assert_fits("in stages", &IN_STAGES);
}

fn assert_fits(name: &str, image: &Image) {
    let sizes = binutil("avr-size", &[], &image.elf);
    let sizes: Vec<u32> = sizes.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let (flash, statics) = (sizes[0] + sizes[1], sizes[1] + sizes[2]);
    let stack = stack::deepest(&binutil("avr-objdump", &["-d", "--no-show-raw-insn"], &image.elf));
    println!("{name}: flash: {flash}, statics: {statics}, stack: {stack}");
    assert!(flash < 20_000 && statics + stack + 512 <= RAM_BYTES);
}

#[test]
fn a_brightness_out_of_range_stops_the_build() {
    let file = scratch("too-bright.rs");
    fs::write(&file, format!("{:?}", Settings { brightness: 16, ..Settings::default() })).unwrap();
    let output = build("too-bright", &file);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("brightness must be 0 to 15"));
}

#[test]
fn the_scripts_name_each_missing_tool_and_how_to_get_it() {
    let tools = scratch("only-a-shell");
    fs::create_dir_all(&tools).unwrap();
    let find = |tool: &str| {
        let path = std::env::var_os("PATH").unwrap();
        std::env::split_paths(&path).map(|folder| folder.join(tool)).find(|file| file.exists())
    };
    for tool in ["bash", "dirname"].into_iter().filter(|tool| !tools.join(tool).exists()) {
        std::os::unix::fs::symlink(find(tool).unwrap(), tools.join(tool)).unwrap();
    }
    for (script, advice) in [
        (
            "build",
            &["Rust is missing", "rustup.rs", "avr-gcc is missing", "apt install gcc-avr"][..],
        ),
        ("flash", &["avrdude is missing", "install the package"]),
    ] {
        let output = Command::new(firmware_folder().join(script)).env("PATH", &tools).output();
        let output = output.unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(advice.iter().all(|text| errors.contains(text)), "{errors}");
    }
}
