//! `pack WASM_FOLDER PAGE_FOLDER OUT_FOLDER` writes arcade.html, and the bindings' types for the type checker.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use miniz_oxide::deflate::compress_to_vec_zlib;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [built, page, out] = &paths[..] else {
        bail!("usage: pack WASM_FOLDER PAGE_FOLDER OUT_FOLDER")
    };
    let bindings = out.join("bindings");
    let (arcade_script, arcade) = bind(&built.join("web_frontend.wasm"), "Arcade", &bindings)?;
    let (unpack_script, unpack) = bind(&built.join("unpack.wasm"), "unpack", &bindings)?;
    let script = arcade_script + &unpack_script + &join_modules(page, "main.js", &mut Vec::new())?;
    let html = fs::read_to_string(page.join("page.html"))?
        .replace("/* style */", &tightened(&fs::read_to_string(page.join("page.css"))?))
        .replace("/* script */", &without_comments(&script))
        .replace("/* unpack */", &BASE64_STANDARD.encode(compress_to_vec_zlib(&unpack, 10)))
        .replace("/* wasm */", &BASE64_STANDARD.encode(compress(&arcade)?));
    Ok(fs::write(out.join("arcade.html"), html)?)
}

/// Drops the indents, and the lines that are only a comment.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &&str| {
        let has_code = line.split_once("*/").is_some_and(|(_, rest)| !rest.trim().is_empty());
        !has_code && ["//", "/**", "* ", "*/"].iter().any(|it| line.starts_with(it))
    };
    script.split_inclusive('\n').map(str::trim_start).filter(|line| !is_comment(line)).collect()
}

/// Without comments, and without the spaces that can never matter.
fn tightened(style: &str) -> String {
    let rules = style.lines().map(str::trim).filter(|line| !line.starts_with("/*"));
    let gaps = [(" { ", "{"), ("; }", "}"), ("; ", ";"), (", ", ",")];
    gaps.iter().fold(rules.collect(), |style: String, (wide, tight)| style.replace(wide, tight))
}

/// The WebAssembly as the page loads it, and a script that declares its one `export` and its loader,
/// such as `Arcade` and `loadArcade`.
fn bind(wasm: &Path, export: &str, folder: &Path) -> Result<(String, Vec<u8>)> {
    let name = export.to_lowercase();
    Bindgen::new()
        .input_path(wasm)
        .out_name(&name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let module = fs::read_to_string(folder.join(format!("{name}.js")))?;
    let body = module.replace("\nexport { ", "\n// ").replace("\nexport ", "\n");
    let loader = format!("load{}{}", export[..1].to_uppercase(), &export[1..]);
    let script = format!(
        "const [{loader}, {export}] = (() => {{\n{body}\nreturn [__wbg_init, {export}];\n}})();\n"
    );
    Ok((script, fs::read(folder.join(format!("{name}_bg.wasm")))?))
}

fn compress(wasm: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly is not aligned, so a byte's position says nothing about it.
    let options = LzmaOptions {
        lc: 4,
        pb: 0,
        nice_len: 273,
        dict_size: 1 << 21,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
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
