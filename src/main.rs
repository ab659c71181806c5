#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    satscope::cli::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    satscope::open_in_browser();
}
