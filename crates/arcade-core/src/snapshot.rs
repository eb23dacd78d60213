/// Why a snapshot could not become a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// The snapshot's format version is not one that this release reads.
    #[error("snapshot version {0} is unknown to this release; a newer release may read it")]
    UnknownVersion(u32),
    /// The snapshot was taken with another config.
    #[error("the snapshot was taken with another config")]
    OtherConfig,
    /// A value is one that the game cannot have.
    #[error("the snapshot's `{field}` {problem}")]
    Invalid {
        /// The snapshot's field.
        field: &'static str,
        /// What is wrong with it.
        problem: &'static str,
    },
}

/// [`RestoreError::Invalid`] unless `holds`.
pub fn check(holds: bool, field: &'static str, problem: &'static str) -> Result<(), RestoreError> {
    if holds { Ok(()) } else { Err(RestoreError::Invalid { field, problem }) }
}
