fn main() -> std::process::ExitCode {
    grandpas_farm::run()
}
