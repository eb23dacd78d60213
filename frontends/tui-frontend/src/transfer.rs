//! `arcade export` and `arcade import`.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use arcade_app::{Export, Reports};
use arcade_replay::MAX_BYTES;
use arcade_text::{FileError, TextFile, counted};
use frontend_common::report;

use crate::destination::Destination;
use crate::progress::wait_for;
use crate::reports::{fail_for, warn_of_the_settings};

fn read(name: &Path, opened: io::Result<impl Read>) -> Result<Export, FileError> {
    let file = TextFile::read(name.display(), opened, "export", MAX_BYTES)?;
    let help = "`arcade export` and the web page's Files make one";
    Export::parse(&file)?.ok_or_else(|| file.error(None, "this is not an export").with_help(help))
}

pub fn export(out: &mut impl Write, reports: &Reports, path: &Path) -> Result<ExitCode> {
    let file = Destination::new(path, "an export", |it| read(Path::new(""), Ok(it)).is_ok())?;
    warn_of_the_settings(reports);
    let exported = wait_for(reports.export()).map_err(|cause| anyhow!("cannot export: {cause}"))?;
    file.write(&exported.bytes)?;
    if !file.is_a_stream() {
        let (games, maps) = (counted(exported.games, "game"), counted(exported.maps, "map"));
        writeln!(out, "{}: {games}, {maps} and the settings", file.name())?;
    }
    Ok(fail_for(&exported.left_out))
}

pub fn import(out: &mut impl Write, reports: &mut Reports, path: &Path) -> Result<ExitCode> {
    let imported = reports.import(read(path, frontend_common::open(path))?, wait_for);
    imported.sentences().iter().try_for_each(|sentence| writeln!(out, "{sentence}"))?;
    let code = fail_for(&imported.problems);
    let problem = reports.settings_problem().inspect(|problem| report("error", problem));
    Ok(problem.map_or(code, |_| ExitCode::FAILURE))
}
