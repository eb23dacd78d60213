//! A map or a puzzle as the command line names it, and `arcade edit`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf, absolute};
use std::rc::Rc;

use anyhow::{Context, Result};
use arcade_app::{LevelFile, Start, decode_level, fits_the_editor, name_of};
use arcade_text::{FileError, Level, TextFile, printable, read_map};

use crate::folder::{Folder, check_writable};

pub struct Named {
    /// For errors and reports.
    pub source: String,
    /// For tables.
    pub name: String,
    pub file: TextFile,
    pub is_a_code: bool,
}

/// A level's file, a level code, a link with one, or a file with such a message. A file comes first,
/// whatever its name.
pub fn read(argument: &Path) -> Result<Named, FileError> {
    let code =
        argument.to_str().filter(|_| !argument.exists()).map(|text| decode_level("code", text));
    if let Some(file) = code.transpose()?.flatten() {
        return Ok(Named {
            source: "code".into(),
            name: name_of("a friend's", file.text()),
            file,
            is_a_code: true,
        });
    }
    let (source, file) = (
        printable(argument.display()),
        read_map(argument.display(), frontend_common::open(argument))?,
    );
    let message =
        if Level::parse(&file).is_ok() { None } else { decode_level(&source, file.text())? };
    let (is_a_code, file) = (message.is_some(), message.unwrap_or(file));
    let name = name_of(&argument.file_name().unwrap_or_default().to_string_lossy(), file.text());
    Ok(Named { source, name, file, is_a_code })
}

/// A file that is not there is made when the level is saved.
pub fn edit(argument: Option<PathBuf>) -> Result<Start> {
    let Some(path) = argument else { return Ok(Start::Edit { file: None, text: String::new() }) };
    let is_missing = path.metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
    let text = match read(&path) {
        Ok(Named { file, is_a_code: true, .. }) => {
            return Ok(Start::Edit { file: None, text: file.text().into() });
        }
        Ok(Named { file, .. }) if fits_the_editor(file.text()) => file.text().into(),
        Ok(Named { file, .. }) => Level::parse(&file).map(|_| file.text().into())?,
        Err(_) if is_missing && decode_level("", &path.to_string_lossy()).is_ok() => {
            check_writable(&path)
                .with_context(|| format!("cannot write {}", printable(path.display())))?;
            String::new()
        }
        Err(error) => return Err(error.into()),
    };
    let path = absolute(path)?;
    let name =
        path.file_name().and_then(|name| name.to_str()).context("the file's name is not UTF-8")?;
    let storage = Rc::new(Folder(path.parent().unwrap_or(&path).into()));
    Ok(Start::Edit { file: Some(LevelFile { storage, name: name.into() }), text })
}
