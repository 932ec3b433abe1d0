fn main() {
    // These folders are embedded whole, so a new file in one must start a new build.
    println!("cargo::rerun-if-changed=art");
    println!("cargo::rerun-if-changed=locales");
}
