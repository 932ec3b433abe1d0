fn main() {
    // The folder is embedded whole, so a new file in it must start a new build.
    println!("cargo::rerun-if-changed=locales");
}
