fn main() -> std::process::ExitCode {
    ludus::main()
}
