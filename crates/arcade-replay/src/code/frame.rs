//! What stands around a code's contents, so that it can be found in a message, and damage noticed.
//! Every version keeps this frame: that is how a newer code is told from an altered one.

use super::base62;
use crate::CodeError;

/// What each kind of code begins with.
pub(super) const GAME: &str = "SAgc";
pub(super) const LEVEL: &str = "SAlv";
pub(super) const MARKER_LENGTH: usize = 4;
const VERSION: u64 = 1;
const LENGTH_DIGITS: usize = 4;
/// The marker, the version, the body's length, and a check digit.
const HEAD: usize = MARKER_LENGTH + 1 + LENGTH_DIGITS + 1;
const CRC_DIGITS: usize = 6;

pub(super) fn wrap(marker: &str, contents: &[u8]) -> Result<String, CodeError> {
    wrap_in_version(marker, VERSION, &base62::encode(contents))
}

pub(super) fn wrap_in_version(marker: &str, version: u64, body: &str) -> Result<String, CodeError> {
    let length = base62::number(body.len() as u64, LENGTH_DIGITS);
    if length.len() > LENGTH_DIGITS {
        return Err(CodeError::TooManyBytes);
    }
    let fields = base62::number(version, 1) + &length;
    let check = base62::number(check_digit(&fields), 1);
    let code = format!("{marker}{fields}{check}{body}");
    let crc = crc(&code);
    Ok(code + &crc)
}

/// The contents of the code that `text` begins with, and its length. `text` is ASCII.
pub(super) fn unwrap(text: &str) -> Result<(Vec<u8>, usize), CodeError> {
    let (version, length) = read_head(text)?;
    let end = HEAD + length;
    if text.get(end..end + CRC_DIGITS).ok_or(CodeError::CutShort)? != crc(&text[..end]) {
        return Err(CodeError::Altered);
    }
    let contents = match version {
        VERSION => base62::decode(&text[HEAD..end]).ok_or(CodeError::Invalid),
        0 => Err(CodeError::Invalid),
        newer => Err(CodeError::NewerVersion(newer as u32)),
    };
    Ok((contents?, end + CRC_DIGITS))
}

/// The version, and the body's length.
pub(super) fn read_head(text: &str) -> Result<(u64, usize), CodeError> {
    let head = text.get(MARKER_LENGTH..HEAD).ok_or(CodeError::CutShort)?;
    let (fields, check) = head.split_at(head.len() - 1);
    if base62::value(check) != check_digit(fields) {
        return Err(CodeError::Altered);
    }
    let (version, length) = fields.split_at(1);
    Ok((base62::value(version), base62::value(length) as usize))
}

/// Without it, an altered length would pass for a cut.
fn check_digit(fields: &str) -> u64 {
    (0..fields.len()).map(|index| base62::value(&fields[index..=index])).sum::<u64>() % base62::BASE
}

fn crc(text: &str) -> String {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    base62::number(CRC.checksum(text.as_bytes()).into(), CRC_DIGITS)
}
