//! `pack WASM PAGE_FOLDER OUT_FOLDER` writes arcade.html, and the bindings' types for the type checker.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [wasm, page, out] = &paths[..] else { bail!("usage: pack WASM PAGE_FOLDER OUT_FOLDER") };
    let bindings = out.join("bindings");
    Bindgen::new()
        .input_path(wasm)
        .out_name("arcade")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bindings)?;

    let mut script = fs::read_to_string(bindings.join("arcade.js"))?;
    script += "\nconst loadArcade = __wbg_init;\n";
    script += &join_modules(page, "main.js", &mut Vec::new())?;

    // A server's gzip finds few repeats in base64, so it is compressed first.
    let wasm = compress_to_vec_zlib(&fs::read(bindings.join("arcade_bg.wasm"))?, 10);
    let html = fs::read_to_string(page.join("page.html"))?
        .replace("/* style */", &fs::read_to_string(page.join("page.css"))?)
        .replace("/* script */", &script)
        .replace("/* wasm */", &BASE64_STANDARD.encode(wasm));
    Ok(fs::write(out.join("arcade.html"), html)?)
}

/// A module without its imports, after the modules that it imports. A name that two of them use
/// fails loudly.
fn join_modules(folder: &Path, name: &str, joined: &mut Vec<String>) -> Result<String> {
    joined.push(name.into());
    let mut script = String::new();
    for line in fs::read_to_string(folder.join(name))?.split_inclusive('\n') {
        if !line.starts_with("import ") {
            script += line;
        } else if let Some(other) = line.split('"').nth(1).and_then(|it| it.strip_prefix("./"))
            && !joined.iter().any(|it| it == other)
        {
            script += &join_modules(folder, other, joined)?;
        }
    }
    Ok(script)
}
