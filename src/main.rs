//! The `joute` program. `lib.rs` is the map of the crate.

/// This replaces musl's allocator, which hands pages back to the system so eagerly that it slows the solvers.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    joute::run()
}
