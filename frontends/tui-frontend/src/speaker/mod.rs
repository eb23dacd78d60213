//! The device that plays the sounds, or none.

cfg_select! {
    // The targets that maudio builds for, as in Cargo.toml.
    all(feature = "sound", any(
        target_os = "macos",
        all(target_env = "msvc", any(target_arch = "x86_64", target_arch = "aarch64")),
        all(target_vendor = "unknown", target_os = "linux", target_env = "gnu", any(target_arch = "x86_64", target_arch = "x86")),
        all(target_vendor = "unknown", target_arch = "aarch64", any(target_os = "linux", target_os = "android")),
        all(target_arch = "x86_64", any(target_os = "freebsd", target_os = "netbsd", target_os = "openbsd", target_os = "dragonfly")),
    )) => {
        mod device;
        pub use device::Speaker;
    }
    _ => {
        mod silence;
        pub use silence::Speaker;
    }
}
