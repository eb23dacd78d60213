//! `pack WASM PAGE_FOLDER OUT_FOLDER` writes arcade.html, and the bindings' types for the type checker.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use wasm_bindgen_cli_support::Bindgen;

/// It starts the page, so it comes last.
const MAIN: &str = "main.js";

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

    let mut modules = fs::read_dir(page)?.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    modules.retain(|path| path.extension().is_some_and(|it| it == "js"));
    modules.sort_by_key(|path| (path.ends_with(MAIN), path.clone()));
    // The modules become one, so their imports go. A name that two of them use fails loudly.
    let mut script = fs::read_to_string(bindings.join("arcade.js"))?;
    script += "\nconst loadArcade = __wbg_init;\n";
    for module in modules {
        let text = fs::read_to_string(module)?;
        script.extend(text.split_inclusive('\n').filter(|line| !line.starts_with("import ")));
    }

    // A server's gzip finds few repeats in base64, so it is compressed first.
    let wasm = compress_to_vec_zlib(&fs::read(bindings.join("arcade_bg.wasm"))?, 10);
    let html = fs::read_to_string(page.join("page.html"))?
        .replace("/* style */", &fs::read_to_string(page.join("page.css"))?)
        .replace("/* script */", &script)
        .replace("/* wasm */", &BASE64_STANDARD.encode(wasm));
    Ok(fs::write(out.join("arcade.html"), html)?)
}
