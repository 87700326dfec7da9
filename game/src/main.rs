#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    platform::windows::attach_to_console();
    grandpas_farm::run()
}
