//! What the `flash` script asks of avrdude, which is played by a script that prints its arguments.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::image::{firmware_folder, scratch};

/// The exit code, and all that was printed.
fn flash(arguments: &[&str]) -> (i32, String) {
    let folder = scratch("flash");
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let output =
        Command::new("bash").arg(folder.join("flash")).args(arguments).env("PATH", path).output();
    let output = output.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn the_baud_rate_can_be_chosen_and_a_failure_suggests_that() {
    let folder = scratch("flash");
    fs::create_dir_all(folder.join("target")).unwrap();
    fs::write(folder.join("target/snake-uno.hex"), "").unwrap();
    fs::copy(firmware_folder().join("flash"), folder.join("flash")).unwrap();
    let avrdude = folder.join("avrdude");
    fs::write(&avrdude, "#!/bin/sh\necho \"$*\"\n[ \"$6\" = board ]\n").unwrap();
    fs::set_permissions(avrdude, fs::Permissions::from_mode(0o755)).unwrap();

    for (arguments, code, text) in [
        (&["board"][..], 0, "-P board -b 115200 "),
        (&["--baud", "57600", "board"], 0, "-P board -b 57600 "),
        (&["board", "--baud=57600"], 0, "-P board -b 57600 "),
        (&["silent-board"], 1, "an older Nano 57600"),
        (&["--baud", "57,600", "board"], 2, "takes a number, such as 57600, not '57,600'"),
        (&["board", "--baud"], 2, "Usage:"),
        (&["board", "57600"], 2, "[--baud RATE] [PORT]"),
    ] {
        let (exit_code, printed) = flash(arguments);
        assert!(exit_code == code && printed.contains(text), "{arguments:?}: {printed}");
    }
}
