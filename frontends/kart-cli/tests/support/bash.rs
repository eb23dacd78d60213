//! Completing in a real bash. Each program has a copy, since a package holds only its own folder.

use std::process::Command;

/// Calls the function that the script registered for the program, as readline does on Tab.
const PRESS_TAB: &str = r#"
eval "$0"
COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
registered=$(complete -p "$1")
registered=${registered#*-F }
"${registered%% *}" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
echo "${COMPREPLY[*]}"
"#;

/// What bash offers at the end of `line`, once it has loaded `script`.
pub fn complete(script: &str, line: &str) -> String {
    let mut bash = Command::new("bash");
    let output = bash.args(["-c", PRESS_TAB, script]).args(line.split(' ')).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap().trim_end().into()
}
