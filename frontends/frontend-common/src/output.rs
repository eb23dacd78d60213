use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};

/// A mistake on the command line that only shows once files are read. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadUsage(pub String);

/// Writes an error or a warning to standard error, which may be closed by now.
pub fn report(label: &str, message: impl Display) {
    let colour = if label == "error" { AnsiColor::Red } else { AnsiColor::Yellow };
    let style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message:#}");
}

/// Reports a program's error, and gives its exit code. A closed pipe is no error.
pub fn exit_code(result: anyhow::Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        report("error", &error);
        ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
    })
}

/// A table without borders. The columns of `text_columns` are aligned left, and the others right.
pub fn table(
    header: &[&str],
    text_columns: &[usize],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if !text_columns.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let (text, bold) = (table.trim_fmt(), Style::new().bold());
    let (header, body) = text.split_once('\n').unwrap_or((&text, ""));
    format!("{bold}{header}{bold:#}\n{body}")
}

/// Writes a shell's completion script.
pub fn write_completions(
    shell: clap_complete::Shell,
    mut command: clap::Command,
    out: &mut impl Write,
) -> io::Result<()> {
    // Through a buffer, because the generator panics on a closed pipe.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    if shell != clap_complete::Shell::Bash {
        clap_complete::generate(shell, &mut command, name, &mut script);
        return out.write_all(&script);
    }
    // The bash script spells a hyphen in the program's name in two ways, and then finds no
    // subcommand. So it is made for a name without one, which only `complete` needs back.
    let plain = name.replace('-', "_");
    clap_complete::generate(shell, &mut command, &plain, &mut script);
    let script = String::from_utf8_lossy(&script);
    out.write_all(script.replace(&format!(" {plain}\n"), &format!(" {name}\n")).as_bytes())
}
