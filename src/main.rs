//! The `piao` executable.

fn main() -> std::process::ExitCode {
    piao::run(std::env::args_os())
}
