fn main() -> std::process::ExitCode {
    satscope::cli::run()
}
